"""Each princess's colours, and the shades that the drawings share."""

from typing import NamedTuple

from ....scene.palette import PLUM, WHITE, mix

SKIN, SKIN_SHADE, SKIN_LINE = "#ffdfc6", "#fac7a8", "#e3a086"
EYE = "#3b1c3a"
PALE_GOLD, STRONG_GOLD = "#ffdf7e", "#ffb400"
FLOOR = "#ffcde3"

POLISH = {
    "pink": "#ff6fb0",
    "blue": "#5db4ff",
    "purple": "#a97bff",
    "yellow": "#ffd83d",
    "green": "#55d69c",
}
BARE_NAIL = "#fff1ea"


class Colors(NamedTuple):
    dress: str
    trim: str
    hair: str
    iris: str
    flower: str


COLORS = {
    "rose": Colors("#ff8fc0", "#ffe3f0", "#96583c", "#a8643f", "#ff5f93"),
    "luna": Colors("#7cbcff", "#e2f2ff", "#9a6fdd", "#5b84dd", "#fff0a3"),
    "peach": Colors("#ffab54", "#fff0a3", "#cf7238", "#58975f", "#ffffff"),
    "violet": Colors("#c3a5ff", "#f3eaff", "#55307f", "#8c5ad0", "#ff9fd2"),
}


def light(color: str, share: float = 0.4) -> str:
    return mix(color, WHITE, share)


def dark(color: str, share: float = 0.25) -> str:
    return mix(color, PLUM, share)


def nail_color(polish: str | None) -> str:
    return POLISH[polish] if polish else BARE_NAIL
