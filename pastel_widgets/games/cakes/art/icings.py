"""What is poured, piped and sprinkled on a tier."""

import math
from collections.abc import Callable
from itertools import cycle

from ....engine import Chance
from ....scene import Part
from ....scene.solids import cylinder, ring
from ..content.recipe import IcingKind
from .forms import coat, skin
from .pieces import Parts, around, blob, mould
from .tiers import Placed

Colors = tuple[str, ...]


def _drip(on: Placed, colors: Colors) -> Parts:
    size = (on.tier.radius, on.tier.height, on.tier.radius)
    yield Part(coat(on.kind), colors[0], (0, on.floor, 0), size=size)


def _glaze(on: Placed, colors: Colors) -> Parts:
    radius = on.tier.radius * on.form.top
    yield mould(
        on.kind if on.form.stacks else "round", radius, 0.05, colors[0], (0, on.top - 0.02, 0)
    )


def _beads(on: Placed, colors: Colors, up: float, size: float) -> Parts:
    """Evenly spaced along the tier's edge, whatever its outline."""
    edge = on.edge(around(180, 0), up)
    last, color = edge[0], cycle(colors)
    yield blob(size, next(color), last)
    for spot in edge:
        if math.dist(spot, last) > size * 1.5 and math.dist(spot, edge[0]) > size * 0.8:
            last = spot
            yield blob(size, next(color), spot)


def _pearls(on: Placed, colors: Colors) -> Parts:
    return _beads(on, colors, 0.98, 0.085)


def _frill(on: Placed, colors: Colors) -> Parts:
    return _beads(on, colors, 0.08 / on.tier.height, 0.1)


def _ribbon(on: Placed, colors: Colors) -> Parts:
    radius = on.tier.radius + 0.02
    size = (radius, on.tier.height, radius)
    yield Part(skin(on.kind, 0.12, 0.3), colors[0], (0, on.floor, 0), size=size)


def _dots(on: Placed, colors: Colors) -> Parts:
    color = cycle(colors)
    for row, up in enumerate((0.25, 0.55, 0.82)):
        for turn in around(max(4, round(10 * on.tier.radius * on.form.radius(up))), row / 2):
            # A tall tier is likely to have a face, which needs the front to itself.
            if math.cos(turn) < 0.6 or up > 0.8 or on.tier.height < 1:
                yield blob(0.1, next(color), on.edge([turn], up, -0.045)[0])


def _sprinkles(on: Placed, colors: Colors) -> Parts:
    chance = Chance.seeded("sprinkles")
    for number in range(26):
        # The golden angle spreads them evenly, with no rows.
        turn, share = number * 2.4, math.sqrt((number + 1) / 27)
        if on.kind in ("swirl", "drop", "donut"):
            low = {"swirl": 0.25, "drop": 0.55, "donut": 0.8}[on.kind]
            x, y, z = on.edge([turn], 1 - (1 - low) * share**2, 0.02)[0]
        else:
            x, y, z = on.on_top(turn, share * 0.88)
        tumble = (0, chance.between(0, 180), 78)
        yield cylinder(
            0.034, 0.16, colors[number % len(colors)], (x, y + 0.045, z), tumble, sides=6
        )


def _fingers(on: Placed, colors: Colors) -> Parts:
    for turn, color in zip(around(18), cycle(colors)):
        tall = on.tier.height * (0.56 if math.cos(turn) < 0.7 else 0.16)
        x, _, z = on.edge([turn], 0.5)[0]
        yield blob((0.17, tall, 0.15), color, (x, on.floor + tall, z))


def _orbit(on: Placed, colors: Colors) -> Parts:
    middle = (0, on.floor + on.tier.height * 0.46, 0)
    yield ring(on.tier.radius * 1.36, 0.075, colors[0], middle, (88, 12, 0))


ICINGS: dict[IcingKind, Callable[[Placed, Colors], Parts]] = {
    "drip": _drip,
    "glaze": _glaze,
    "pearls": _pearls,
    "frill": _frill,
    "ribbon": _ribbon,
    "dots": _dots,
    "sprinkles": _sprinkles,
    "fingers": _fingers,
    "orbit": _orbit,
}
