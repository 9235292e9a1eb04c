"""The things in the mini-games and the shop."""

from ....scene import Pen, art
from ....scene.palette import MINT, PINK, WHITE
from .colors import EYE, STRONG_GOLD, dark, light
from .shapes import both_sides, glossy_heart


@art(48, 44)
def heart(pen: Pen, color: str = "#ff6fae") -> None:
    glossy_heart(pen, 24, 20, 48, color)


@art(28, 28)
def note(pen: Pen) -> None:
    for color, extra in ((WHITE, 3), ("#a97bff", 0)):
        pen.path("M10 21 L10 7 L23 4 L23 18", stroke=color, line=3 + extra)
        for x, y in ((7, 21), (20, 18)):
            pen.circle(x, y, 4.5 + extra / 2, color)


@art(74, 74)
def sparkle(pen: Pen) -> None:
    pen.circle(37, 37, 37, pen.glow(37, 37, 37, "#fff3a0", "#fff3a0cc", "#fff3a000"))
    pen.star(37, 39, 29, STRONG_GOLD, "#eb9d00", 9, inner=0.56)
    pen.star(37, 39, 29, "#ffdb3d", "#ffdb3d", 5.5, inner=0.56)
    pen.path("M32 24 L36.5 15", stroke="#fff8c9", line=3.5)
    for _ in both_sides(pen, 37):
        pen.ellipse(7.5, 38, 2.4, 3.2, EYE)
        pen.ellipse(13, 44, 3.6, 2.4, "#ff9d7a")
    pen.path("M33.5 44 Q37 48.5 40.5 44", stroke=EYE, line=1.8)
    pen.twinkle(63, 13, 8)


def _card(pen: Pen, fill: str, line: str) -> None:
    pen.rect(2, 6, 78, 108, "#57284f22", radius=14)
    pen.rect(2, 2, 78, 108, fill, line, 3, radius=14)


@art(82, 116)
def card_back(pen: Pen) -> None:
    _card(pen, PINK, WHITE)
    pen.rect(9.5, 9.5, 63, 93, stroke=light(PINK, 0.55), line=1.5, radius=8)
    for _ in both_sides(pen, 41):
        pen.twinkle(21, 21, 5)
        pen.twinkle(21, 91, 5)
    pen.circle(41, 56, 22, light(PINK, 0.3))
    pen.heart(41, 56, 32, WHITE)


@art(82, 116)
def card_face(pen: Pen, picture: str) -> None:
    _card(pen, WHITE, PINK)
    pen.circle(41, 56, 32, "#fff0f7")
    pen.picture(picture, 41, 56, 54)


@art(28, 28)
def tick(pen: Pen) -> None:
    pen.circle(14, 14, 12.5, dark(MINT, 0.12), WHITE)
    pen.circle(14, 14, 11.5, "#2fb380")
    pen.path("M8.5 14.5 L12.5 18.5 L19.5 10", stroke=WHITE, line=3)


@art(130, 180)
def alcove(pen: Pen, color: str) -> None:
    """Where a princess stands in the shop."""
    pen.path("M6 160 L6 66 C6 -16 124 -16 124 66 L124 160 Z", light(color, 0.72), WHITE, 4)
    for x, y, size in ((22, 56, 6), (108, 70, 5), (102, 38, 4), (18, 104, 4)):
        pen.twinkle(x, y, size)
    pen.ellipse(65, 165, 63, 13, color)
    pen.ellipse(65, 160, 63, 13, light(color, 0.5), WHITE)


@art(120, 120)
def numeral(pen: Pen, number: int) -> None:
    pen.circle(60, 60, 55, WHITE, PINK, 8)
    pen.text(str(number), 60, 64, 76)
