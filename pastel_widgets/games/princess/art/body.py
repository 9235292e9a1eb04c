"""Her dress, arms and shoes."""

from ....scene import Art, Pen
from ....scene.palette import BERRY, WHITE
from .colors import COLORS, SKIN, SKIN_LINE, SKIN_SHADE, dark, light, nail_color
from .piece import piece
from .shapes import both_sides, bow

_DRESS = (-96, -20, 96, 148)
_OUTLINE = (
    "M-23 -7 Q-12 4 0 4 Q12 4 23 -7 Q25 16 18 34 C52 46 80 90 90 126"
    " Q60 143 0 143 Q-60 143 -90 126 C-80 90 -52 46 -18 34 Q-25 16 -23 -7 Z"
)


def _neck(pen: Pen) -> None:
    pen.path("M-8 -18 L-8 -10 L-23 -6 L-18 12 L18 12 L23 -6 L8 -10 L8 -18 Z", SKIN, SKIN_LINE, 1.4)
    pen.ellipse(0, -12, 8, 5, SKIN_SHADE)


@piece(*_DRESS)
def gown(pen: Pen, who: str) -> None:
    dress, trim = COLORS[who].dress, COLORS[who].trim
    line = dark(dress, 0.28)
    _neck(pen)
    for step in range(-6, 7):
        pen.circle(step * 14, 138 - step * step * 0.34, 8.5, WHITE, light(line, 0.5), 1.2)
    with pen.moved(y=-0.5):
        pen.path(_OUTLINE.replace("143", "139"), dress, line, 1.8)
    pen.path("M0 36 C-20 60 -40 100 -46 135 Q0 141 46 135 C40 100 20 60 0 36 Z", trim)
    for y, half in ((82, 22), (104, 33), (126, 42)):
        third = half * 2 / 3
        for x in (-half, -half + third, half - third):
            swag = f"M{x} {y} Q{x + third / 2} {y + 10} {x + third} {y}"
            pen.path(swag, stroke=light(dress, 0.2), line=2.2)
    for _ in both_sides(pen):
        pen.path("M0 36 C20 60 40 100 46 135", stroke=WHITE, line=3.5)
        pen.path("M48 84 Q62 108 66 130 Q70 108 58 82 Z", dark(dress, 0.1))
        pen.path(
            "M0 36 L18 33 C42 42 58 60 67 76 C44 92 12 72 0 36 Z", light(dress, 0.3), line, 1.5
        )
        pen.path("M24 44 Q40 52 49 66", stroke=light(dress, 0.7), line=3)
        for x, y, size in ((74, 114, 4.5), (55, 118, 3), (63, 96, 3)):
            pen.twinkle(x, y, size)
        pen.path("M22 -6 Q12 5 0 5", stroke=WHITE, line=4)
    pen.rect(-20, 29, 40, 8, dark(dress, 0.14), radius=4)
    pen.heart(0, 16, 13, WHITE)
    bow(pen, 0, 35, 30, trim)


@piece(*_DRESS)
def drawn_gown(pen: Pen, drawing: Art) -> None:
    """Any drawing as her dress: it is scaled to cover the outline, and cut to it."""
    _neck(pen)
    with pen.moved():
        pen.path(_OUTLINE, WHITE)
        pen.canvas.clip()
        scale = max(180 / drawing.width, 150 / drawing.height)
        with pen.moved(-drawing.width * scale / 2, 68 - drawing.height * scale / 2, scale=scale):
            drawing.draw(pen)
    pen.path(_OUTLINE, stroke="#57284f66", line=1.8)


SHOULDER = (0.16, 0.26)
"""Where a right arm turns, as a share of its size."""


def _arm(pen: Pen, sleeve: str, nails: tuple[str | None, ...]) -> None:
    fingers = ((-78, 14), (-32, 18), (-6, 19.5), (20, 18.5), (47, 15.5))
    # The outline goes down first and the skin over it, so that the parts join with no seams.
    for color, extra in ((SKIN_LINE, 2.8), (SKIN, 0)):
        pen.path("M26 2 Q42 24 64 32", stroke=color, line=11 + extra)
        pen.circle(68, 33, 9 + extra / 2, color)
        for turn, length in fingers:
            with pen.moved(68, 33, angle=18 + turn):
                pen.path(f"M0 0 L{length - 2} 0", stroke=color, line=6 + extra)
    for (turn, length), polish in zip(fingers, nails, strict=True):
        with pen.moved(68, 33, angle=18 + turn):
            pen.ellipse(
                length - 2, 0, 3.7 if polish else 2.4, 3 if polish else 2, nail_color(polish)
            )
    pen.ellipse(36, 13, 10.5, 4.5, WHITE, light(dark(sleeve), 0.5), 1, angle=-36)
    pen.circle(29, 2, 13, light(sleeve, 0.3), dark(sleeve, 0.28), 1.6)
    pen.path("M26 -6 Q34 -6 37 1", stroke=light(sleeve, 0.75), line=2.6)


@piece(14, -14, 94, 56)
def right_arm(pen: Pen, sleeve: str, nails: tuple[str | None, ...]) -> None:
    _arm(pen, sleeve, nails)


@piece(-94, -14, -14, 56)
def left_arm(pen: Pen, sleeve: str, nails: tuple[str | None, ...]) -> None:
    with pen.moved(mirror=True):
        _arm(pen, sleeve, nails)


@piece(-40, 132, 40, 170)
def shoes(pen: Pen, sparkly: bool) -> None:
    color = "#ffe21f" if sparkly else BERRY
    line = "#d39a00" if sparkly else dark(color)
    for _ in both_sides(pen):
        pen.rect(9, 134, 14, 22, SKIN, SKIN_LINE, 1.4, radius=5)
        pen.path(
            "M7 152 Q16 158 25 151 C38 158 35 167 21 167 C8 167 4 162 7 152 Z", color, line, 1.5
        )
        pen.path("M24 162.5 Q29 162 29.5 159", stroke=light(color, 0.6), line=1.8)
        if sparkly:
            pen.star(17, 156.5, 6, WHITE, line, 0.8)
        else:
            pen.circle(16.5, 156, 2.6, WHITE)
