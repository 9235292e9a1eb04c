"""3D models: lists of coloured parts, which pythreejs builds and renders.

Y is up and Z comes towards the player. A part is placed by its centre, and turned in degrees.
"""

import math
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple, ParamSpec

from .art import Art, Look

P = ParamSpec("P")
Vector = tuple[float, float, float]
ZERO: Vector = (0, 0, 0)


class Shape(NamedTuple):
    """A pythreejs geometry class and its options. Parts with equal shapes share one widget."""

    kind: str
    options: tuple[tuple[str, Any], ...]


class Part(NamedTuple):
    shape: Shape | Any
    """A `Shape`, or any pythreejs mesh or group, which keeps its own materials."""
    color: str = "#ffffff"
    at: Vector = ZERO
    turn: Vector = ZERO
    size: Vector = (1, 1, 1)
    art: Art | None = None


class Model(Look):
    def __init__(
        self,
        width: float,
        height: float,
        parts: Callable[[], Iterable[Part]],
        *recipe: object,
        tilt: float = 30,
        look_at: float = 0,
        glossy: bool = False,
    ) -> None:
        super().__init__(width, height, tilt, look_at, glossy, *(recipe or [parts]))
        self.parts, self.tilt, self.look_at, self.glossy = parts, tilt, look_at, glossy


def model(
    width: float, height: float, tilt: float = 30, look_at: float = 0, glossy: bool = False
) -> Callable[[Callable[P, Iterable[Part]]], Callable[P, Model]]:
    """Turn a function that yields parts into one that gives a `Model`.

    An orthographic camera sees `width` by `height` units around the point `look_at` units above
    the origin, looking down by `tilt` degrees: 0 is from the front, 90 from above.
    """

    def decorate(build: Callable[P, Iterable[Part]]) -> Callable[P, Model]:
        def make(*args: P.args, **keywords: P.kwargs) -> Model:
            return Model(
                width,
                height,
                lambda: build(*args, **keywords),
                build,
                args,
                keywords,
                tilt=tilt,
                look_at=look_at,
                glossy=glossy,
            )

        return make

    return decorate


def shape(kind: str, **options: Any) -> Shape:
    return Shape(kind, tuple(options.items()))


def box(size: Vector, color: str, at: Vector = ZERO, turn: Vector = ZERO) -> Part:
    return Part(shape("BoxBufferGeometry"), color, at, turn, size)


def sphere(radius: float | Vector, color: str, at: Vector = ZERO, turn: Vector = ZERO) -> Part:
    """Three radii make an egg or a pebble."""
    size = radius if isinstance(radius, tuple) else (radius, radius, radius)
    rings = 20 if max(size) > 8 else 8
    ball = shape("SphereBufferGeometry", widthSegments=rings * 3 // 2, heightSegments=rings)
    return Part(ball, color, at, turn, size)


def cylinder(
    radius: float,
    height: float,
    color: str,
    at: Vector = ZERO,
    turn: Vector = ZERO,
    taper: float = 1,
    sides: int = 40,
) -> Part:
    """`taper` is the top's radius as a share of the bottom's: 0 makes a cone."""
    tube = shape("CylinderBufferGeometry", radiusTop=taper, radialSegments=sides)
    return Part(tube, color, at, turn, (radius, height, radius))


def ring(
    radius: float,
    thickness: float,
    color: str,
    at: Vector = ZERO,
    turn: Vector = (90, 0, 0),
    arc: float = 360,
) -> Part:
    """A torus. It lies flat unless it is turned otherwise; with no turn it faces the player."""
    torus = shape(
        "TorusBufferGeometry",
        tube=round(thickness / radius, 2),
        radialSegments=12,
        tubularSegments=40,
        arc=math.radians(arc),
    )
    return Part(torus, color, at, turn, (radius, radius, radius))


def lathe(
    outline: Iterable[tuple[float, float]],
    color: str,
    at: Vector = ZERO,
    turn: Vector = ZERO,
    size: Vector = (1, 1, 1),
    sides: int = 40,
) -> Part:
    """An outline of (radius, y) points, from the bottom up, spun around the Y axis."""
    points = tuple((radius, y, 0) for radius, y in outline)
    return Part(shape("LatheBufferGeometry", points=points, segments=sides), color, at, turn, size)


def slab(
    size: Vector,
    color: str,
    at: Vector = ZERO,
    turn: Vector = ZERO,
    corner: float = 8,
    edge: float = 3,
) -> Part:
    """A box with `corner` rounding seen from above, and `edge` rounding at its top and bottom."""
    return Part(_slab_shape(size, corner, edge), color, at, turn)


def decal(art: Art, width: float, at: Vector = ZERO, turn: Vector = ZERO) -> Part:
    """Flat, unlit 2D art. It faces the player; a turn of (-90, 0, 0) lays it on a top face."""
    size = (width, width * art.height / art.width, 1)
    return Part(shape("PlaneBufferGeometry"), at=at, turn=turn, size=size, art=art)


@cache
def _slab_shape(size: Vector, corner: float, edge: float) -> Shape:
    """A sphere cut into eighths, with each piece pulled out to its own corner."""
    half_x, half_y, half_z = size[0] / 2 - corner, size[1] / 2 - edge, size[2] / 2 - corner
    around = [(90 * quarter + 15 * step, quarter) for quarter in range(4) for step in range(7)]
    upwards = [(-90 + 22.5 * step, -1) for step in range(5)] + [(22.5 * s, 1) for s in range(5)]
    positions: list[Vector] = []
    normals: list[Vector] = []
    for latitude, side in upwards:
        out, up = math.cos(math.radians(latitude)), math.sin(math.radians(latitude))
        reach = corner - edge + edge * out
        for longitude, quarter in around:
            x, z = math.sin(math.radians(longitude)), math.cos(math.radians(longitude))
            centre_x = half_x if quarter < 2 else -half_x
            centre_z = half_z if quarter in (0, 3) else -half_z
            positions.append(
                (centre_x + x * reach, side * half_y + up * edge, centre_z + z * reach)
            )
            normals.append((x * out, up, z * out))
    count, top = len(around), len(positions) - len(around)
    index: list[int] = []
    for here in range(top):
        beside = here - here % count + (here + 1) % count
        index += [here, beside, beside + count, here, beside + count, here + count]
    for step in range(1, count - 1):
        index += [0, step + 1, step, top, top + step, top + step + 1]
    return shape(
        "BufferGeometry", position=tuple(positions), normal=tuple(normals), index=tuple(index)
    )
