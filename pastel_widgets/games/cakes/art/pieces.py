"""Small parts that cakes are made of, and a way to move a handful of them together."""

import math
from collections.abc import Iterable, Iterator

from ....scene import Part
from ....scene.solids import ZERO, Vector, cylinder, shape
from .forms import skin

Parts = Iterator[Part]

_GLOBE = shape("SphereBufferGeometry", widthSegments=18, heightSegments=12)
_BEAD = shape("SphereBufferGeometry", widthSegments=9, heightSegments=6)


def blob(radius: float | Vector, color: str, at: Vector = ZERO, turn: Vector = ZERO) -> Part:
    size = radius if isinstance(radius, tuple) else (radius, radius, radius)
    return Part(_GLOBE if max(size) > 0.13 else _BEAD, color, at, turn, size)


def mould(
    form: str, radius: float, height: float, color: str, at: Vector = ZERO, turn: Vector = ZERO
) -> Part:
    """One of the tiers' forms, with the middle of its base at `at`."""
    return Part(skin(form), color, at, turn, (radius, height, radius))


def rod(radius: float, length: float, color: str, at: Vector = ZERO, lean: float = 0) -> Part:
    """A stick that stands on `at`, and leans to the right by `lean` degrees."""
    x, y, z = at
    across, up = math.sin(math.radians(lean)), math.cos(math.radians(lean))
    middle = (x + across * length / 2, y + up * length / 2, z)
    return cylinder(radius, length, color, middle, (0, 0, -lean), sides=12)


def around(count: int, start: float = 0.5) -> list[float]:
    """Angles in radians, evenly spread from the front."""
    return [math.tau * (step + start) / count for step in range(count)]


def placed(parts: Iterable[Part], at: Vector = ZERO, scale: float = 1) -> Parts:
    for part in parts:
        (x, y, z), (wide, tall, deep) = part.at, part.size
        yield part._replace(
            at=(at[0] + x * scale, at[1] + y * scale, at[2] + z * scale),
            size=(wide * scale, tall * scale, deep * scale),
        )
