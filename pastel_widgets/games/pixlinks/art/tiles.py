"""The glossy tiles, and the light and shade around them."""

from collections.abc import Iterator

from ....scene import Art, Model, Part, Pen
from ....scene.palette import GOLD, LEMON, WHITE, fade, mix
from ....scene.solids import decal, slab
from .colors import NAVY

_THICKNESS = 20
_TILT = 70
_FORESHORTENING = 0.94
_HALO = 10

FACE_LIFT = 3.4
"""How far above a tile's centre the middle of its top face shows."""


def tile(width: float, height: float, face: Art | None, captioned: bool = False) -> Model:
    """A white tile that looks `width` by `height`. A `captioned` face leaves room for a word."""

    def parts() -> Iterator[Part]:
        depth = (height - 4) / _FORESHORTENING
        yield slab((width, _THICKNESS, depth), WHITE, corner=17, edge=5)
        if face:
            size = min(width, depth) * (0.58 if captioned else 0.74)
            at = (0, _THICKNESS / 2 + 0.5, -depth * 0.11 if captioned else 0)
            yield decal(face, size, at, turn=(-90, 0, 0))

    return Model(width + 4, height + 4, parts, "tile", face, captioned, tilt=_TILT, glossy=True)


def shadow(width: float, height: float) -> Art:
    return _halo(width, height, fade(NAVY, 0.035), None)


def glow(width: float, height: float) -> Art:
    return _halo(width, height, fade(LEMON, 0.16), GOLD)


def _halo(width: float, height: float, haze: str, rim: str | None) -> Art:
    def ring(pen: Pen, spread: float, color: str) -> None:
        corner = _HALO - spread
        pen.rect(corner, corner, width + 2 * spread, height + 2 * spread, color, radius=18 + spread)

    def draw(pen: Pen) -> None:
        for spread in range(_HALO - 1, 2, -1) if rim else range(4, -4, -1):
            ring(pen, spread, haze)
        if rim:
            ring(pen, 3.5, rim)

    return Art(width + 2 * _HALO, height + 2 * _HALO, draw, "halo", haze, rim)


def socket(width: float, height: float) -> Art:
    """The hollow that shows where something was, or will be."""
    return Art(
        width,
        height,
        lambda pen: pen.rect(1, 1, width - 2, height - 2, "#ffffff1f", "#ffffff47", 1.5, 17),
        "socket",
    )


def plate(width: float, height: float, color: str) -> Art:
    """The coloured bar under a solved group."""

    def draw(pen: Pen) -> None:
        pen.rect(0, 3, width, height - 3, mix(color, NAVY, 0.16), radius=17)
        sheen = pen.gradient(0, 0, 0, height, mix(color, WHITE, 0.62), mix(color, WHITE, 0.22))
        pen.rect(0, 0, width, height - 4, sheen, radius=17)

    return Art(width, height, draw, "plate", color)
