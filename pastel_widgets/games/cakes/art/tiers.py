"""A tier in its place in a cake: its own parts, and where things can be stuck on it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import ImageColor

from ....scene import Part
from ....scene.solids import Vector, box, cylinder, ring
from ..content.recipe import Tier
from .forms import FORMS, Form, skin
from .pieces import Parts, around, blob, mould, rod

# Tiers made of several pieces are decorated as if they had the nearest plain form.
_NEAREST = {"roll": "ball", "puffs": "dome", "cloud": "ball", "pillars": "cylinder"}
_FRONT = [step / 15 for step in range(-18, 19)]


def colors_of(color: str | tuple[str, ...]) -> tuple[str, ...]:
    """As `#rrggbb`, which is what blending needs, though a recipe may say "pink"."""
    names = (color,) if isinstance(color, str) else color
    return tuple("#" + bytes(ImageColor.getrgb(name)[:3]).hex() for name in names)


@dataclass(frozen=True)
class Placed:
    tier: Tier
    floor: float

    @property
    def kind(self) -> str:
        return _NEAREST.get(self.tier.shape, self.tier.shape)

    @property
    def form(self) -> Form:
        return FORMS[self.kind]

    @property
    def top(self) -> float:
        return self.floor + self.tier.height

    def edge(self, turns: Sequence[float], up: float, out: float = 0) -> list[Vector]:
        """The points at some angles from the front, a share of the way up the side."""
        return self._ring(turns, self.tier.radius * self.form.radius(up) + out, up)

    def on_top(self, turn: float, share: float) -> Vector:
        """The point at an angle from the front, and a share of the way out to the top's edge."""
        spread = self.form.top * share
        return self._ring([turn], self.tier.radius * spread, self.form.height(spread))[0]

    def on_front(self, x: float, y: float) -> Vector:
        """The point on the side that is at (x, y) when seen from the front."""
        if self.tier.shape == "roll":
            return x, y, _ROLL_LENGTH / 2 + 0.03
        across, _, near = np.transpose(self.edge(_FRONT, (y - self.floor) / self.tier.height))
        return x, y, float(np.interp(x, across, near))

    def _ring(self, turns: Sequence[float], radius: float, up: float) -> list[Vector]:
        radii = (radius * self.form.outline(np.array(turns))).tolist()
        y = self.floor + up * self.tier.height
        return [(r * math.sin(t), y, r * math.cos(t)) for r, t in zip(radii, turns, strict=True)]

    def parts(self) -> Parts:
        tier, colors = self.tier, colors_of(self.tier.color)
        if special := _SPECIAL.get(tier.shape):
            yield from special(self, colors)
            return
        radius, step = tier.radius, tier.height / len(colors)
        for layer, color in enumerate(colors):
            low = self.floor + layer * step
            if tier.shape == "cylinder":
                yield cylinder(radius, step, color, (0, low + step / 2, 0))
            elif tier.shape == "cube":
                yield box((2 * radius, step, 2 * radius), color, (0, low + step / 2, 0))
            elif self.form.stacks:
                yield mould(tier.shape, radius, step, color, (0, low, 0))
            else:
                band = skin(tier.shape, layer / len(colors), (layer + 1) / len(colors))
                yield Part(band, color, (0, self.floor, 0), size=(radius, tier.height, radius))


_ROLL_LENGTH = 1.15


def _roll(at: Placed, colors: tuple[str, ...]) -> Parts:
    """A Swiss roll that lies with its cut end towards the player."""
    sponge, filling, middle = (colors * 3)[:3]
    wide, tall = at.tier.radius, at.tier.height / 2
    rings = ((1, sponge), (0.84, filling), (0.72, middle))
    for depth, (share, color) in enumerate(rings):
        size = (wide * share, _ROLL_LENGTH + 0.02 * depth, tall * share)
        yield Part(
            skin("cylinder"), color, (0, at.floor + tall, -_ROLL_LENGTH / 2), (90, 0, 0), size
        )


def _macaron(at: Placed, colors: tuple[str, ...]) -> Parts:
    radius, height, floor = at.tier.radius, at.tier.height, at.floor
    yield mould("macaron", radius, height * 0.3, colors[0], (0, floor, 0))
    yield mould("macaron", radius * 0.95, height * 0.24, colors[-1], (0, floor + height * 0.22, 0))
    yield mould("macaron", radius, height * 0.6, colors[0], (0, floor + height * 0.4, 0))


def _puffs(at: Placed, colors: tuple[str, ...]) -> Parts:
    radius, size = at.tier.radius, at.tier.radius * 0.46
    for puff, turn in enumerate(around(5, 0)):
        spot = (
            0.58 * radius * math.sin(turn),
            at.floor + size * 0.7,
            0.58 * radius * math.cos(turn),
        )
        yield blob(size, colors[puff % len(colors)], spot)
    yield blob(size * 1.15, colors[-1], (0, at.top - size * 1.15, 0))


def _cloud(at: Placed, colors: tuple[str, ...]) -> Parts:
    radius, half = at.tier.radius, at.tier.height / 2
    yield blob((radius * 0.72, half, radius * 0.97), colors[0], (0, at.floor + half, 0))
    for turn in around(8):
        if half < 0.35 or abs(math.sin(turn)) > 0.5:
            size = radius * 0.38
            tall = min(size, half)
            spot = (0.7 * radius * math.sin(turn), at.floor + tall, 0.7 * radius * math.cos(turn))
            yield blob((size, tall, size), colors[-1], spot)


def _pillars(at: Placed, colors: tuple[str, ...]) -> Parts:
    for x, y, z in at.edge(around(4), 0):
        yield rod(0.06, at.tier.height, colors[0], (x, y, z))
        yield ring(0.08, 0.04, colors[0], (x, y + 0.04, z))


_SPECIAL = {
    "roll": _roll,
    "macaron": _macaron,
    "puffs": _puffs,
    "cloud": _cloud,
    "pillars": _pillars,
}
