"""Turns a recipe into a 3D model."""

import math
from functools import lru_cache
from itertools import cycle
from typing import Any

from ....scene import Art, Model, Part, model
from ....scene.solids import cylinder, decal
from ..content import flavours as f
from ..content.recipe import Face, Icing, Recipe, Tier, Topping
from .faces import face
from .icings import ICINGS
from .ornaments import TOPPINGS
from .pieces import Parts, around, blob, placed, turned
from .tiers import Placed, colors_of

UNIT = 36
"""The radius on screen of a tier that fills a plate."""
WIDTH, HEIGHT = 104, 124
FOOT = 36
"""How far the middle of a cake's base is below the middle of its picture."""
_TILT = 24
_TALLEST = 2.52
_TALLEST_UNDER_PICTURE = 1.6
_FLAT_FRONTED = ("cube", "square", "roll")


@lru_cache(maxsize=256)
def cake(recipe: Recipe | Any, top: Art | None = None) -> Model:
    """The model of a recipe, or of a pythreejs mesh one unit in radius that stands on y=0.

    `top` is a round picture to stand on a recipe's top tier, in place of the toppings there.
    """
    # A widget's repr lists its traits, which two different meshes may share.
    return _model(recipe if isinstance(recipe, Recipe) else _Mesh(recipe), top)


class _Mesh:
    def __init__(self, widget: Any) -> None:
        if not hasattr(widget, "quaternion"):
            raise TypeError(f"A cake is a Recipe or a pythreejs mesh or group, not {widget!r}.")
        self.widget = widget

    def __repr__(self) -> str:
        return f"Mesh({self.widget.model_id})"


@model(WIDTH, HEIGHT, tilt=_TILT, look_at=FOOT / math.cos(math.radians(_TILT)), glossy=True)
def _model(source: Recipe | _Mesh, top: Art | None) -> Parts:
    parts = [Part(source.widget)] if isinstance(source, _Mesh) else bake(source, top)
    return placed(parts, scale=UNIT)


def bake(recipe: Recipe, top: Art | None = None) -> list[Part]:
    """A recipe's parts, standing on y=0, and shrunk if the cake would be too tall for a plate."""
    parts: list[Part] = []
    tiers = [step for step in recipe.steps if isinstance(step, Tier)]
    on, floor = Placed(tiers[0], 0), 0.0
    for step in recipe.steps:
        match step:
            case Tier():
                on = Placed(step, floor - step.sink)
                floor = on.top
                parts += on.parts()
            case Icing():
                parts += ICINGS[step.kind](on, colors_of(step.color))
            case Face():
                parts += face(on, step)
            case Topping() if not (top and on.tier is tiers[-1]):
                parts += _arrange(on, step)
    if tiers[0].shape in _FLAT_FRONTED:  # Seen head on, these would look like flat cards.
        parts = list(turned(parts, -16))
    if top:
        scale = min(1, _TALLEST_UNDER_PICTURE / on.top)
        return [*placed(parts, scale=scale), *placed(_medallion(top), (0, on.top * scale, 0))]
    height = max(on.top + 0.15, *(part.at[1] + 0.15 for part in parts))
    return list(placed(parts, scale=min(1, _TALLEST / height)))


def _medallion(picture: Art) -> Parts:
    """Propped up to face the player: lying flat, it would be too squashed to recognise."""
    radius, middle, near = 0.56, 0.5, 0.4
    yield cylinder(radius + 0.04, 0.06, f.CREAM, (0, middle, near), (90 - _TILT, 0, 0))
    yield decal(picture, 2 * radius, (0, middle + 0.02, near + 0.045), (-_TILT, 0, 0))
    up, back = math.cos(math.radians(_TILT)), math.sin(math.radians(_TILT))
    for bead, turn in enumerate(around(26)):
        x, y = (radius + 0.04) * math.sin(turn), (radius + 0.04) * math.cos(turn)
        yield blob(
            0.08, f.HONEY if bead % 2 else f.CREAM, (x, middle + y * up, near + 0.03 - y * back)
        )


def _arrange(on: Placed, topping: Topping) -> Parts:
    build, usual = TOPPINGS[topping.kind]
    colors = cycle(colors_of(topping.color or usual))
    if topping.count == 1:
        _, y, _ = on.on_top(0, abs(topping.x) / on.tier.radius / on.form.top)
        spots = [(topping.x, y, abs(topping.x) * 0.4)]
    else:
        turns = around(topping.count)
        spots = [on.on_top(turn, 0.85) for turn in turns]
    for spot in spots:
        yield from placed(build(next(colors)), spot, topping.size)
