"""The bakery's furniture: awning, shelf, table and plates."""

from ....engine import Chance
from ....scene import Pen, art
from ....scene.palette import PLUM, WHITE, fade, mix

_GRAIN = "#7a4420"


@art(360, 152)
def front(pen: Pen, awning: str, wall: str, wood: str) -> None:
    """The wall, with its awning and its shelf."""
    pen.rect(10, 20, 340, 160, wall)
    for x in range(22, 340, 28):
        pen.rect(x, 20, 9, 160, fade(awning, 0.1))
    for x in (6, 346):
        pen.rect(x, 20, 8, 160, mix(wood, _GRAIN, 0.15))
    for color, drop in ((fade(PLUM, 0.1), 5), ("", 0)):
        for stripe in range(10):
            paint = color or (WHITE if stripe % 2 else awning)
            left, top = stripe * 36, 12 + stripe * 33.6
            scallop = f"C{left + 36} {52 + drop} {left} {52 + drop} {left} 30"
            pen.path(f"M{top} 4 L{top + 33.6} 4 L{left + 36} 30 {scallop} Z", paint)
    pen.polygon([(12, 4), (348, 4), (360, 30), (0, 30)], fade(WHITE, 0.22))
    pen.rect(8, 0, 344, 8, mix(awning, PLUM, 0.18), radius=4)
    pen.rect(10, 134, 340, 8, fade(PLUM, 0.1))
    pen.rect(0, 104, 360, 14, mix(wood, WHITE, 0.3), radius=5)
    pen.rect(0.8, 114, 358.4, 23, mix(wood, WHITE, 0.62), mix(wood, _GRAIN, 0.12), 1.5, radius=7)


@art(360, 442)
def table(pen: Pen, wood: str) -> None:
    pen.rect(2, 20, 356, 422, fade(PLUM, 0.13), radius=22)
    pen.rect(0, 20, 360, 416, mix(wood, _GRAIN, 0.62), radius=20)
    with pen.moved():
        pen.rect(0, 0, 360, 408, wood, radius=20)
        pen.canvas.clip()
        chance = Chance.seeded("grain")
        for plank in range(7):
            top = plank * 58.5
            pen.rect(0, top, 360, 58.5, mix(wood, WHITE, chance.between(0, 0.16)))
            for line in range(4):
                x, y = chance.between(-60, 260), top + 9 + line * 12
                bend = chance.between(-5, 5)
                grain = f"M{x} {y} C{x + 50} {y + bend} {x + 100} {y - bend} {x + 170} {y}"
                pen.path(grain, stroke=fade(_GRAIN, 0.11), line=1.3)
            knot = chance.between(10, 350)
            pen.ellipse(knot, top + 28, 9, 3.5, stroke=fade(_GRAIN, 0.14), line=1.3)
            pen.rect(0, top - 1, 360, 1.6, fade(_GRAIN, 0.24))
            pen.rect(0, top + 0.6, 360, 1.4, fade(WHITE, 0.25))
    pen.rect(1.5, 1.5, 357, 405, stroke=fade(WHITE, 0.4), line=3, radius=19)


@art(104, 76)
def plate(pen: Pen, rim: str) -> None:
    pen.rect(3, 10, 98, 65, fade(_GRAIN, 0.2), radius=22)
    pen.rect(2, 6, 100, 65, mix(rim, PLUM, 0.12), radius=21)
    pen.rect(2, 1, 100, 65, WHITE, radius=21)
    pen.rect(7, 5.5, 90, 56, stroke=rim, line=2.5, radius=17)
    pen.rect(15, 12, 74, 43, mix(rim, WHITE, 0.72), radius=13)
    pen.rect(15, 14.5, 74, 40.5, mix(rim, WHITE, 0.84), radius=13)
    pen.heart(52, 35, 20, mix(rim, WHITE, 0.55))


@art(84, 40)
def shadow(pen: Pen) -> None:
    for step in range(4):
        pen.ellipse(42, 20, 42 - step * 3, 19 - step * 1.6, fade(PLUM, 0.055))


@art(124, 124)
def glow(pen: Pen) -> None:
    pen.circle(62, 62, 62, pen.glow(62, 62, 62, "#fff7b8", "#fff07a", "#ffdd33dd", "#ffd21f00"))
    for x, y, size in ((16, 34, 9), (106, 24, 11), (112, 76, 7), (10, 80, 6)):
        pen.star(x, y, size, WHITE, points=4, inner=0.35)


@art(26, 26)
def badge(pen: Pen, color: str) -> None:
    pen.circle(13, 14, 12, fade(PLUM, 0.25))
    pen.circle(13, 12.5, 11.3, WHITE, color, 2.4)


@art(200, 190)
def ground(pen: Pen, color: str) -> None:
    """A stretch of rolling ground that joins up with the next."""
    for top, paint in ((16, mix(color, WHITE, 0.45)), (40, color)):
        rise = 22 if top == 16 else -14
        hill = f"C50 {top} 50 {top + rise} 100 {top + rise} C150 {top + rise} 150 {top} 200 {top}"
        pen.path(f"M0 {top} {hill} L200 190 L0 190 Z", paint)
    for x, y in ((30, 80), (120, 66), (80, 126), (168, 110), (24, 160), (140, 168)):
        pen.ellipse(x, y, 9, 3.5, mix(color, PLUM, 0.07))
