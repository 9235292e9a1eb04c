"""Small parts that cakes are made of, and a way to move a handful of them together."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from ....scene import Part
from ....scene.solids import ZERO, Vector, cylinder, shape
from .forms import Numbers, skin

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


def turned(parts: Iterable[Part], degrees: float) -> Parts:
    """Turn parts together about the upright axis."""
    yaw = _rotation((0, degrees, 0))
    for part in parts:
        x, y, z = (yaw @ part.at).tolist()
        both = yaw @ _rotation(part.turn)
        about_x, about_z = math.atan2(-both[1, 2], both[2, 2]), math.atan2(-both[0, 1], both[0, 0])
        tip, spin, roll = map(math.degrees, (about_x, math.asin(both[0, 2] * 0.999999), about_z))
        yield part._replace(at=(x, y, z), turn=(tip, spin, roll))


def _rotation(turn: Vector) -> Numbers:
    """The matrix for a part's turn, in three.js's order of axes."""
    (sx, sy, sz), (cx, cy, cz) = np.sin(np.radians(turn)), np.cos(np.radians(turn))
    about_x = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    return np.asarray(about_x @ about_y @ np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]]))
