"""Small art that every game rewards a player with."""

from .art import art
from .palette import GOLD, LEMON, WHITE, mix
from .pen import Pen


@art(64, 64)
def star(pen: Pen, earned: bool = True) -> None:
    rim, fill = ("#e79a12", GOLD) if earned else ("#c3bfe0", "#e6e4f6")
    pen.star(32, 35.5, 26, rim, rim, 8, inner=0.52)
    pen.star(32, 33.5, 25, fill, fill, 6, inner=0.52)
    if earned:
        pen.star(32, 33, 15, mix(GOLD, LEMON, 0.6), mix(GOLD, LEMON, 0.6), 4, inner=0.52)
        pen.ellipse(28.5, 19, 1.8, 3.8, WHITE, angle=25)


@art(24, 24)
def glint(pen: Pen, color: str = GOLD) -> None:
    pen.twinkle(12, 12, 12, color)
