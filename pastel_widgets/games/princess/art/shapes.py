"""Little shapes that turn up in many drawings."""

import math
from collections.abc import Iterator

from ....scene import Pen
from ....scene.palette import GOLD, WHITE
from .colors import dark, light


def both_sides(pen: Pen, x: float = 0, y: float = 0) -> Iterator[None]:
    """Loop over this to draw the right half of something, and get the left half too."""
    for mirror in (False, True):
        with pen.moved(x, y, mirror=mirror):
            yield


def flower(pen: Pen, x: float, y: float, radius: float, color: str) -> None:
    turns = [math.tau * petal / 5 for petal in range(5)]
    for fill, size in ((dark(color, 0.18), 0.52), (color, 0.44)):
        for turn in turns:
            pen.circle(
                x + radius * 0.56 * math.sin(turn),
                y - radius * 0.56 * math.cos(turn),
                radius * size,
                fill,
            )
    pen.circle(x, y, radius * 0.3, GOLD)


def bow(pen: Pen, x: float, y: float, size: float, color: str) -> None:
    """A ribbon bow, `size` wide."""
    line = dark(color, 0.2)
    with pen.moved(x, y, scale=size / 40):
        for _ in both_sides(pen):
            pen.path("M1 1 L12 17 L7 16 L4 20 L-1 3 Z", color, line, 1.2)
            pen.path("M0 0 C10 -14 21 -12 20 -1 C21 10 10 11 0 0 Z", color, line, 1.2)
            pen.path("M5 -1 Q9 -4 13 -3", stroke=line, line=1.2)
        pen.circle(0, 0, 4.2, light(color, 0.3), line, 1.2)


def glossy_heart(pen: Pen, x: float, y: float, size: float, color: str) -> None:
    pen.heart(x, y, size, color, dark(color, 0.16), size / 24)
    pen.ellipse(x - size * 0.22, y - size * 0.17, size * 0.11, size * 0.06, "#ffffffcc", angle=-40)


def cloud(pen: Pen, x: float, y: float, width: float, color: str = WHITE) -> None:
    with pen.moved(x, y, scale=width / 60):
        pen.rect(-30, -2, 60, 16, color, radius=8)
        pen.circle(-10, -2, 12, color)
        pen.circle(8, -4, 15, color)
