"""Her hair, face and crown."""

from ....scene import Pen
from ....scene.palette import BERRY, MINT, PINK, SKY, WHITE
from .colors import (
    COLORS,
    EYE,
    PALE_GOLD,
    SKIN,
    SKIN_LINE,
    STRONG_GOLD,
    dark,
    light,
)
from .piece import piece
from .shapes import both_sides, flower, glossy_heart

FACE = (-60, -112, 60, -8)


@piece(-86, -134, 86, 52)
def back_hair(pen: Pen, who: str) -> None:
    hair = COLORS[who].hair
    outline = (
        "M0 -130 C44 -130 72 -102 71 -64 C70 -44 82 -34 78 -14 C76 -4 86 6 80 22"
        " C76 34 66 38 58 36 C54 48 36 52 26 42 L0 40"
    )
    for _ in both_sides(pen):
        pen.path(f"{outline} L-1 40 L-1 -130", hair)
    for _ in both_sides(pen):
        pen.path("M-1 -40 L52 -40 C58 -10 50 20 30 40 L-1 40 Z", dark(hair, 0.35))
        pen.path(outline, stroke=dark(hair, 0.45))
        pen.path("M66 -36 C74 -20 64 -8 71 6 Q74 18 66 26", stroke=light(hair, 0.22), line=2.5)
        pen.path("M58 36 Q62 26 60 16", stroke=dark(hair, 0.45))


def _skin(pen: Pen) -> None:
    pen.path(
        "M0 -110 C36 -110 57 -88 57 -56 C57 -24 30 -11 0 -11"
        " C-30 -11 -57 -24 -57 -56 C-57 -88 -36 -110 0 -110 Z",
        SKIN,
        SKIN_LINE,
        1.6,
    )
    for _ in both_sides(pen):
        pen.ellipse(36, -35, 12, 8, "#ff9db03d")
        pen.ellipse(36, -35, 9, 5.5, "#ff8fa866")
        pen.circle(39, -37, 1.4, "#ffffffcc")
    pen.ellipse(0, -41, 2.2, 1.5, "#eda78c")


@piece(*FACE)
def smiling_face(pen: Pen) -> None:
    """Her eyes are a piece of their own, so that they can blink."""
    _skin(pen)
    pen.path("M-9 -32 Q0 -29 9 -32 C8 -20 -8 -20 -9 -32 Z", "#c4416b", "#a83059", 1.2)
    pen.ellipse(0, -25.4, 4.4, 2.1, "#ff9bb3")


@piece(*FACE)
def laughing_face(pen: Pen) -> None:
    _skin(pen)
    for _ in both_sides(pen):
        pen.path("M13 -51 Q24 -67 35 -51 M33 -54 L39 -57", stroke=EYE, line=3.6)
    pen.path("M-13 -35 Q0 -32 13 -35 C13 -13 -13 -13 -13 -35 Z", "#b53560", "#a83059", 1.2)
    pen.path("M-10 -33.6 Q0 -31.6 10 -33.6 L9 -30 Q0 -28 -9 -30 Z", WHITE)
    pen.ellipse(0, -22.6, 6.5, 3.4, "#ff9bb3")


@piece(-44, -73, 44, -37)
def eyes(pen: Pen, who: str) -> None:
    for _ in both_sides(pen):
        pen.ellipse(24, -54, 12.5, 13.5, WHITE)
        pen.ellipse(23.5, -54, 10.5, 13, EYE)
        pen.ellipse(23.5, -48.5, 7.5, 6, COLORS[who].iris)
        pen.ellipse(23.5, -54.5, 5.6, 7, EYE)
        pen.path("M12 -59 C16 -70 31 -71 36.5 -58", stroke=EYE, line=3)
        pen.path("M35 -61 Q39 -61 41.5 -64 M32 -65 Q36 -66 37.5 -69.5", stroke=EYE, line=2)
    for x in (-23.5, 23.5):
        pen.circle(x - 3.6, -59.5, 4, WHITE)
        pen.circle(x + 4.2, -49.5, 1.9, WHITE)


@piece(-72, -130, 76, -14)
def fringe(pen: Pen, who: str) -> None:
    colors = COLORS[who]
    edge = (
        "M-52 -20 C-60 -40 -54 -56 -50 -68 C-30 -70 -6 -80 8 -100"
        " C16 -82 34 -72 50 -68 C54 -56 60 -40 52 -20"
    )
    with pen.moved(y=3.5):
        pen.path("M-50 -68 C-30 -70 -6 -80 8 -100 C16 -82 34 -72 50 -68 L10 -108 Z", "#f0ab8c66")
    crown_of_head = "C66 -30 69 -50 67 -68 C64 -108 36 -126 0 -126 C-36 -126 -64 -108 -67 -68"
    pen.path(f"{edge} {crown_of_head} C-69 -50 -66 -30 -52 -20 Z", colors.hair)
    line = dark(colors.hair, 0.45)
    pen.path(f"M-63 -34 Q-59 -25 -52 -20 {edge} Q59 -25 63 -34", stroke=line, line=1.8)
    pen.path("M8 -100 Q10 -108 9 -114 M-30 -76 Q-14 -86 -7 -100", stroke=line, line=1.5)
    shine = light(colors.hair, 0.32)
    pen.path("M-54 -84 Q-48 -100 -34 -106 M-26 -108 L-22 -109", stroke=shine, line=4.5)
    pen.path("M26 -103 Q33 -100 37 -95", stroke=shine, line=4)
    pen.ellipse(65, -76, 9, 4.5, MINT, dark(MINT), 1, angle=45)
    flower(pen, 54, -88, 13, colors.flower)


@piece(-50, -176, 50, -108)
def crown(pen: Pen, tiara: bool) -> None:
    if tiara:
        _tiara(pen)
        return
    line = "#dba63a"
    points = "M-25 -115 L-32 -143 L-15 -132 L0 -153 L15 -132 L32 -143 L25 -115 Q0 -121 -25 -115 Z"
    pen.path(points, PALE_GOLD, line)
    pen.path("M-24 -120 Q0 -126 24 -120", stroke=light(PALE_GOLD, 0.6), line=2.5)
    for x, y in ((-32, -144), (0, -154), (32, -144)):
        pen.circle(x, y, 4, light(PALE_GOLD, 0.3), line, 1.6)
    pen.polygon([(0, -142), (6, -134), (0, -126), (-6, -134)], WHITE, line, 1.4)


def _tiara(pen: Pen) -> None:
    line = "#c67c00"
    pen.path(
        "M-33 -112 L-43 -139 Q-32 -128 -28 -134 L-23 -153 Q-15 -138 -10 -146 L0 -163"
        " L10 -146 Q15 -138 23 -153 L28 -134 Q32 -128 43 -139 L33 -112 Q0 -122 -33 -112 Z",
        STRONG_GOLD,
        line,
    )
    pen.path("M-32 -117 Q0 -127 32 -117", stroke="#ffe58a", line=3)
    for _ in both_sides(pen):
        pen.circle(43, -141, 4, WHITE, line, 1.4)
        pen.circle(23, -155, 4, WHITE, line, 1.4)
        pen.circle(20, -131, 4, SKY, WHITE, 1.4)
        pen.circle(32, -124, 2.4, BERRY)
    glossy_heart(pen, 0, -166, 17, PINK)
    pen.polygon([(0, -149), (8, -138), (0, -127), (-8, -138)], WHITE, line, 1.4)
    pen.twinkle(9, -148, 6)
