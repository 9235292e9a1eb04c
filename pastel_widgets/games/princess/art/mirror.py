"""The Magic Mirror, which is also the frame of a royal portrait."""

import math

from ....scene import Pen, art
from ....scene.palette import GOLD, LEMON, LILAC, PINK, WHITE
from .colors import light
from .shapes import both_sides, bow, glossy_heart

GLASS = 200, 250
_LINE = "#dba032"


def _frame(pen: Pen) -> None:
    """Around the origin, with a hole for the glass."""
    across, down = GLASS[0] / 2, GLASS[1] / 2
    turns = [math.tau * step / 28 for step in range(28)]
    for turn in turns:
        x, y = (across + 19) * math.sin(turn), (down + 19) * math.cos(turn)
        pen.circle(x, y, 13, light(GOLD, 0.25), _LINE, 1.6)
    for color, width in ((_LINE, 23), (GOLD, 19), (LEMON, 3)):
        pen.ellipse(0, 0, across + 8, down + 8, stroke=color, line=width)
    for turn in turns:
        pen.circle((across + 23) * math.sin(turn), (down + 23) * math.cos(turn), 3.6, WHITE)
    for _ in both_sides(pen):
        glossy_heart(pen, across + 12, 0, 30, LILAC)
    bow(pen, 0, down + 8, 70, PINK)


@art(280, 340)
def frame(pen: Pen) -> None:
    with pen.moved(140, 165):
        _frame(pen)


@art(*GLASS)
def glass(pen: Pen) -> None:
    pen.ellipse(100, 125, 100, 125, "#dff1ff")
    pen.path("M28 96 L84 28 M30 128 L112 28", stroke="#ffffffb0", line=9)
    pen.twinkle(164, 170, 14)


@art(300, 380)
def canvas(pen: Pen) -> None:
    """What the portrait is mounted on."""
    pen.rect(2, 2, 296, 376, "#f3e9ff", WHITE, 4, radius=28)
    for row in range(9):
        for column in range(7 - row % 2):
            pen.heart(30 + column * 40 + row % 2 * 20, 30 + row * 40, 14, light(LILAC, 0.5))


@art(84, 140)
def standing_mirror(pen: Pen) -> None:
    pen.ellipse(42, 133, 32, 6, "#57284f14")
    pen.path("M38 96 L46 96 Q46 122 64 132 L20 132 Q38 122 38 96 Z", GOLD, _LINE, 1.4)
    with pen.moved(42, 52, scale=0.3):
        with pen.moved(-GLASS[0] / 2, -GLASS[1] / 2):
            glass().draw(pen)
        _frame(pen)
    pen.picture("camera", 42, 48, 32)
