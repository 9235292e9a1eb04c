"""The glossy tiles, and the light and shade around them."""

from collections.abc import Iterator

from ....scene import Art, Model, Part, Pen
from ....scene.camera import Photo
from ....scene.palette import GOLD, LEMON, WHITE, fade, mix
from ....scene.solids import decal, slab
from .colors import NAVY

_TILT = 66
_FORESHORTENING = 0.914
_SIDE_SHOWN = 6
_BASE_COLOR = "#b4d0fa"
_TOP_COLOR = "#f3f8ff"
_HALO = 10

CARD_PLACES = ((-16, -29), (16, -29), (-16, 0), (16, 0))
FACE_LIFT = 4.5
"""How far above a tile's centre the middle of its top face shows."""


def tile(width: float, height: float, face: Art | None, captioned: bool = False) -> Model:
    """A tile that looks `width` by `height`. A `captioned` face leaves room for a word."""

    def parts() -> Iterator[Part]:
        depth = (height - _SIDE_SHOWN) / _FORESHORTENING
        yield slab((width, 14, depth), _BASE_COLOR, (0, -5, 0), corner=18, edge=5)
        yield slab((width, 12, depth), _TOP_COLOR, (0, 5, 0), corner=18, edge=4)
        top: Art
        if isinstance(face, Photo):
            # Only the browser has the photo, so it cannot be drawn into the glaze.
            side = min(width, height) * (0.58 if captioned else 0.82)
            top, size, back = face, (side, side / _FORESHORTENING, 1), depth * 0.13 * captioned
        else:
            top = _glazed(width, depth * _FORESHORTENING, face, captioned)
            size, back = (width, depth, 1), 0
        # Stretched from front to back, so that the tilt does not squash the picture.
        yield decal(top, width, (0, 11.2, -back), (-90, 0, 0))._replace(size=size)

    return Model(width + 4, height + 4, parts, "tile", face, captioned, tilt=_TILT, glossy=True)


def _glazed(width: float, height: float, face: Art | None, captioned: bool) -> Art:
    """The shine and the picture are one decal, which keeps a tile to two draw calls."""

    def draw(pen: Pen) -> None:
        with pen.moved():
            pen.rect(3, 3, width - 6, height - 6, radius=15, stroke=WHITE, line=2)
            pen.canvas.clip()
            for reach in (0.62, 0.56, 0.5):
                pen.ellipse(width * 0.3, 0, width, height * reach, fade(WHITE, 0.6), angle=-14)
        if face:
            size = height * (0.62 if captioned else 0.78)
            top = height * 0.07 if captioned else (height - size) / 2
            with pen.moved((width - size) / 2, top, scale=size / face.width):
                face.draw(pen)

    return Art(width, height, draw, "glazed", face, captioned)


def shadow(width: float, height: float) -> Art:
    return _halo(width, height, fade(NAVY, 0.035), None)


def glow(width: float, height: float) -> Art:
    return _halo(width, height, fade(LEMON, 0.22), GOLD)


def _halo(width: float, height: float, haze: str, rim: str | None) -> Art:
    def ring(pen: Pen, spread: float, color: str) -> None:
        corner = _HALO - spread
        pen.rect(corner, corner, width + 2 * spread, height + 2 * spread, color, radius=18 + spread)

    def draw(pen: Pen) -> None:
        for spread in range(_HALO - 1, 2, -1) if rim else range(4, -4, -1):
            ring(pen, spread, haze)
        if rim:
            ring(pen, 4.5, rim)

    return Art(width + 2 * _HALO, height + 2 * _HALO, draw, "halo", haze, rim)


def socket(width: float, height: float) -> Art:
    """The hollow that shows where something was, or will be."""
    return Art(
        width,
        height,
        lambda pen: pen.rect(1, 1, width - 2, height - 2, "#ffffff1f", "#ffffff47", 1.5, 17),
        "socket",
    )


def empty_card(width: float, height: float) -> Art:
    """A hollow that promises four pictures and a name."""

    def draw(pen: Pen) -> None:
        socket(width, height).draw(pen)
        for x, y in CARD_PLACES:
            pen.circle(width / 2 + x, height / 2 + y, 10, fade(WHITE, 0.22))
        pen.text("?", width / 2, height - 19, 24, fade(WHITE, 0.6))

    return Art(width, height, draw, "empty card")


def plate(width: float, height: float, color: str) -> Art:
    """The coloured plate under a solved group."""

    def draw(pen: Pen) -> None:
        pen.rect(0, 3, width, height - 3, mix(color, NAVY, 0.16), radius=17)
        sheen = pen.gradient(0, 0, 0, height, mix(color, WHITE, 0.62), mix(color, WHITE, 0.22))
        pen.rect(0, 0, width, height - 4, sheen, radius=17)

    return Art(width, height, draw, "plate", color)
