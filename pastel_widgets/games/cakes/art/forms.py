"""The shapes of tiers: a side view, swept around an outline seen from above.

Every form is one unit in radius and one unit tall, so all the tiers of a shape share a geometry.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from ....scene.solids import Shape, shape

Numbers = NDArray[np.float64]
Profile = tuple[tuple[float, float], ...]
"""(radius, height) points, up the side and in across the top."""
Outline = Callable[[Numbers], Numbers]
"""The radius at each angle. An angle of 0 faces the player."""


def _arc(
    radius: float, y: float, wide: float, tall: float, start: float, end: float, steps: int = 5
) -> Profile:
    turns = np.radians(np.linspace(start, end, steps))
    return tuple((radius + wide * math.cos(t), y + tall * math.sin(t)) for t in turns)


def _circle(turn: Numbers) -> Numbers:
    return np.ones_like(turn)


def _fluted(flutes: int, depth: float) -> Outline:
    return lambda turn: 1 - depth + depth * np.abs(np.cos(turn * flutes / 2))


def _square(turn: Numbers) -> Numbers:
    return np.asarray((np.abs(np.sin(turn)) ** 8 + np.abs(np.cos(turn)) ** 8) ** (-1 / 8))


def _through(*points: tuple[float, float]) -> Outline:
    """A softened polygon, given as (degrees, radius) corners from the front round to the front."""
    turns, radii = np.radians([p[0] for p in points]), np.array([p[1] for p in points])
    share = np.linspace(0, 1, 24, endpoint=False)[:, None]
    corners = radii * np.exp(1j * turns)
    edge = (corners * (1 - share) + np.roll(corners, -1) * share).ravel()

    def outline(turn: Numbers) -> Numbers:
        near = [turn + nudge for nudge in (-0.06, 0, 0.06)]
        radii = [np.interp(each, np.angle(edge), np.abs(edge), period=math.tau) for each in near]
        return np.asarray(np.mean(radii, axis=0))

    return outline


_HALF_HEART = ((40, 0.8), (70, 0.88), (95, 1.08), (112, 1.2), (128, 1.24), (145, 1.15), (163, 0.85))
_HEART = _through((0, 1.08), *_HALF_HEART, (180, 0.3), *((-t, r) for t, r in _HALF_HEART[::-1]))
_STAR = _through(*((36 + 36 * step, 0.62 if step % 2 else 1.08) for step in range(10)))
_WEDGE = _through((-68, 1.08), (50, 0.95), (75, 0.93), (100, 0.95), (125, 1), (150, 1.08))

_SOFT = (
    *_arc(0.94, 0.08, 0.06, 0.08, -90, 0, 3),
    *_arc(0.87, 0.84, 0.13, 0.16, 0, 90),
    (0.8, 1),
    (0, 1),
)
_SHARP = ((1, 0), (1, 0.97), (1, 1), (0.97, 1), (0, 1))
_CUP = ((0.7, 0), (0.74, 0.04), (1, 0.94), (0.98, 1), (0.9, 1), (0, 1))
_TART = ((0.82, 0), (0.86, 0.05), (1, 0.8), (0.99, 0.94), (0.94, 1), (0.85, 1), (0, 1))
_PUDDING = ((0.95, 0), (1, 0.06), (0.99, 0.14), *_arc(0.56, 0.86, 0.17, 0.14, 15, 90), (0, 1))
_JELLY = ((0.94, 0), (1, 0.08), (0.93, 0.5), *_arc(0.4, 0.62, 0.5, 0.38, 10, 90, 6), (0, 1))
_BALL = _arc(0, 0.5, 1, 0.5, -90, 90, 19)
_DROP = (*_arc(0.3, 0.28, 0.7, 0.28, -90, 40, 9), (0.55, 0.62), (0.28, 0.78), (0.1, 0.93), (0, 1))
_SWIRL = (
    *_arc(0.72, 0.2, 0.28, 0.2, -90, 80, 7),
    *_arc(0.5, 0.52, 0.25, 0.17, -40, 80),
    *_arc(0.24, 0.79, 0.22, 0.14, -40, 70),
    (0.14, 0.97),
    (0, 1),
)


@dataclass(frozen=True, eq=False)
class Form:
    profile: Profile
    outline: Outline = _circle
    top: float = 0.87
    """The radius of the part of its top that things can stand on."""
    stacks: bool = False
    """Its layers are whole tiers, stacked, rather than bands of one."""

    @cached_property
    def side(self) -> Profile:
        summit = max(range(len(self.profile)), key=lambda point: self.profile[point][1])
        return self.profile[: summit + 1]

    def radius(self, up: float) -> float:
        """The side's distance from the middle, at a share of the height."""
        radii, heights = zip(*self.side, strict=True)
        return float(np.interp(up, heights, radii))

    def height(self, radius: float) -> float:
        """The top's share of the height, at a distance from the middle."""
        widest = self.side.index(max(self.side))
        radii, heights = zip(*reversed(self.side[widest:]), strict=True)
        return float(np.interp(radius, np.maximum.accumulate(radii), heights))


FORMS = {
    "cylinder": Form(_SHARP, top=1, stacks=True),
    "cube": Form(_SHARP, _through(*((45 + 90 * n, 2**0.5) for n in range(4))), 1, stacks=True),
    "round": Form(_SOFT, stacks=True),
    "square": Form(_SOFT, _square, stacks=True),
    "heart": Form(_SOFT, _HEART, stacks=True),
    "star": Form(_SOFT, _STAR, stacks=True),
    "flower": Form(_SOFT, _fluted(7, 0.16), 0.85, stacks=True),
    "slice": Form(_SHARP, _WEDGE, stacks=True),
    "cup": Form(_CUP, _fluted(15, 0.07)),
    "tart": Form(_TART, _fluted(15, 0.06)),
    "bowl": Form(((0.35, 0), *_arc(0.3, 0.9, 0.7, 0.9, -75, 0, 7), (0.98, 0.98), (0.9, 1), (0, 1))),
    "stand": Form(((1, 0), (0.95, 0.2), (0.4, 0.45), (0.35, 0.75), (0.6, 1), (0, 1))),
    "pudding": Form(_PUDDING, top=0.58),
    "jelly": Form(_JELLY, _fluted(7, 0.16), 0.6),
    "dome": Form(((0.92, 0), *_arc(0, 0.08, 1, 0.92, 0, 90, 11)), top=0.55),
    "ball": Form(_BALL, top=0.5),
    "egg": Form(tuple((r * (1.14 - 0.3 * y), y) for r, y in _BALL), top=0.45),
    "drop": Form(_DROP, top=0.2),
    "cone": Form(((0.9, 0), (1, 0.04), (0.97, 0.1), (0.08, 0.96), (0, 1)), top=0.1),
    "roof": Form(((0.9, 0), (1, 0.1), (0.95, 0.2), (0.5, 0.58), (0.05, 1), (0, 1)), _square, 0.1),
    "donut": Form(_arc(0.64, 0.5, 0.36, 0.5, -90, 200, 18), top=0.8),
    "macaron": Form((*_arc(0.7, 0.5, 0.3, 0.5, -90, 90, 11), (0, 1)), top=0.7),
    "swirl": Form(_SWIRL, _fluted(10, 0.07), 0.2),
}


@cache
def skin(name: str, low: float = 0, high: float = 1) -> Shape:
    """A form's surface, or the band of it between two heights."""
    form = FORMS[name]
    profile = _band(form, low, high)
    if form.outline is _circle:
        points = tuple((round(r, 3), round(y, 3), 0) for r, y in profile)
        return shape("LatheBufferGeometry", points=points, segments=36)
    turns = np.linspace(0, math.tau, 70 if name in ("flower", "jelly") else 60, endpoint=False)
    return _sweep(form, turns, np.array([profile] * len(turns)))


@cache
def coat(name: str) -> Shape:
    """Icing poured over a form, which runs down its side in drips."""
    form = FORMS[name]
    turns = np.linspace(0, math.tau, 90, endpoint=False)
    # Shortest at the front, to keep clear of the face.
    drips = (0.5 - 0.5 * np.cos(turns * 9)) ** 1.2 * (0.2 + 0.06 * np.cos(turns * 4 + 2.6))
    over = [point for point in form.profile if point[1] > 0.93 or point not in form.side]
    columns = []
    for edge in 0.8 - drips:
        down = np.linspace(edge + 0.02, 0.92, 4)
        wall = [(form.radius(up) + 0.045, up) for up in down]
        lid = [(radius + 0.03 * (radius > 0.3), up + 0.03) for radius, up in over]
        columns.append([(form.radius(edge), edge - 0.015), *wall, *lid])
    return _sweep(form, turns, np.array(columns))


def _band(form: Form, low: float, high: float) -> Profile:
    start = [(form.radius(low), low)] if low else []
    if high == 1:
        return (*start, *(p for p in form.profile if p[1] >= low or p not in form.side))
    return (*start, *(p for p in form.side if low <= p[1] < high), (form.radius(high), high))


def _sweep(form: Form, turns: Numbers, columns: Numbers) -> Shape:
    """A mesh from one profile for each angle."""
    radii = columns[..., 0] * form.outline(turns)[:, None]
    x, z = radii * np.sin(turns)[:, None], radii * np.cos(turns)[:, None]
    points = np.stack([x, columns[..., 1], z], axis=-1)
    around = np.roll(points, -1, axis=0) - np.roll(points, 1, axis=0)
    normals = np.cross(around, np.gradient(points, axis=1)) + np.array([0, 1e-9, 0])
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
    here = np.arange(radii.size).reshape(radii.shape)
    beside = np.roll(here, -1, axis=0)
    quads = [here[:, :-1], beside[:, :-1], beside[:, 1:], here[:, :-1], beside[:, 1:], here[:, 1:]]
    return shape(
        "BufferGeometry",
        position=tuple(map(tuple, points.reshape(-1, 3).tolist())),
        normal=tuple(map(tuple, normals.reshape(-1, 3).tolist())),
        index=tuple(np.stack(quads, axis=-1).ravel().tolist()),
    )
