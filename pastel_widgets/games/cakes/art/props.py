"""Smaller art: for the shelf and the cards."""

from ....scene import Pen, art
from ....scene.palette import BERRY, GOLD, LILAC, PINK, PLUM, WHITE, fade, mix
from ..content import flavours as f
from ..rules.patterns import cells


@art(60, 56)
def cloche(pen: Pen, color: str = LILAC) -> None:
    """A dish cover, over a recipe that is still to be found."""
    dark = mix(color, PLUM, 0.22)
    pen.circle(30, 9, 5, dark)
    pen.path("M6 47 C4 0 56 0 54 47 Z", color)
    pen.path("M13 34 Q14 22 23 18", stroke=fade(WHITE, 0.75), line=3)
    pen.rect(2, 45, 56, 7, dark, radius=3.5)
    pen.text("?", 31, 32, 24, WHITE)


@art(52, 52)
def gift(pen: Pen) -> None:
    for side in (-1, 1):
        pen.ellipse(26 + side * 9, 9, 9, 5.5, f.MINT, f.LAGOON, 2.5, angle=-side * 28)
    pen.rect(6, 22, 40, 29, f.JAM, radius=5)
    pen.rect(6, 24, 40, 5, fade(PLUM, 0.2))
    pen.rect(3, 14, 46, 12, PINK, radius=4)
    pen.rect(21, 13, 10, 38, f.MINT, radius=2)
    for x, y in ((12, 35), (16, 44), (39, 35), (36, 44)):
        pen.circle(x, y, 1.8, WHITE)


@art(54, 50)
def piggy_bank(pen: Pen) -> None:
    dark = mix(PINK, BERRY, 0.35)
    pen.circle(30, 9, 7.5, GOLD, f.MANGO, 1.5)
    for x in (15, 34):
        pen.rect(x, 38, 8, 11, dark, radius=3)
    pen.path("M47 27 C56 28 53 18 49 22", stroke=dark, line=2)
    pen.ellipse(28, 29, 21, 17, PINK)
    pen.path("M12 19 Q8 6 22 14 Z", dark)
    pen.rect(1, 25, 11, 11, dark, radius=4.5)
    pen.path("M25 17 Q31 15.5 37 18", stroke=PLUM, line=2.2)
    pen.circle(17, 26, 2.3, PLUM)
    pen.ellipse(21, 33, 4, 2.6, fade(BERRY, 0.4))


@art(120, 100)
def coin_pile(pen: Pen) -> None:
    pen.ellipse(60, 88, 58, 10, fade(PLUM, 0.1))
    for x, foot, count in ((62, 72, 7), (28, 80, 4), (92, 82, 3), (56, 88, 2)):
        for coin in range(count):
            middle, y = x + (coin % 2) * 2, foot - coin * 8.5
            pen.ellipse(middle, y, 22, 10, "#e8962a")
            pen.rect(middle - 22, y - 6, 44, 6, "#e8962a")
            pen.ellipse(middle, y - 6, 22, 10, GOLD)
        pen.ellipse(middle, y - 6, 15, 6, stroke=f.VANILLA, line=2)
    for x, y, size in ((20, 22, 10), (102, 32, 8)):
        pen.star(x, y, size, WHITE, GOLD, 1.5, points=4, inner=0.38)


@art(240, 240)
def rays(pen: Pen, color: str = GOLD) -> None:
    light = pen.glow(0, 0, 120, fade(color, 0.9), fade(color, 0.5), fade(color, 0))
    for ray in range(12):
        with pen.moved(120, 120, angle=ray * 30):
            pen.polygon([(0, 0), (-17, -120), (17, -120)], light)


@art(22, 22)
def alert(pen: Pen) -> None:
    pen.circle(11, 11, 9.5, BERRY, WHITE, 2)
    pen.text("!", 11, 11.5, 14, WHITE)


@art(64, 72)
def pattern_hint(pen: Pen, pattern: str) -> None:
    """A secret's pattern, on a tiny table. Higher levels are bigger."""
    pen.rect(0, 0, 64, 72, f.SPONGE, radius=10)
    for row in range(4):
        for column in range(3):
            pen.rect(6 + column * 18, 5 + row * 16, 16, 14, fade(WHITE, 0.8), radius=4)
    for column, row, step in cells(pattern):
        color = (BERRY, f.GRAPE, f.BLUEBERRY, f.LEAF)[step]
        pen.circle(14 + column * 18, 12 + row * 16, 4.4 + step * 0.8, color)


@art(260, 190)
def television(pen: Pen) -> None:
    pen.rect(0, 0, 260, 190, LILAC, radius=26)
    pen.rect(12, 12, 236, 166, f.ICE, radius=16)
    with pen.moved():
        pen.canvas.clip()
        for x in range(12, 248, 24):
            pen.rect(x, 12, 12, 166, fade(WHITE, 0.55))
        pen.rect(12, 142, 236, 40, f.SPONGE)
        pen.rect(12, 140, 236, 6, f.CRUST)
        for flag in range(9):
            x = 16 + flag * 26
            pen.polygon([(x, 12), (x + 22, 12), (x + 11, 32)], f.RAINBOW[flag % 6])


@art(214, 214)
def doily(pen: Pen) -> None:
    """A ring of piped icing, round the camera's preview."""
    pen.circle(107, 107, 96, f.ROSE)
    for bead in range(28):
        with pen.moved(107, 107, angle=bead * 360 / 28):
            pen.circle(0, -96, 10.5, PINK if bead % 2 else f.ROSE)


@art(120, 120)
def portrait(pen: Pen) -> None:
    """Stands in for a photo that has not been taken yet."""
    pen.circle(60, 60, 60, f.ICE)
    pen.picture("camera", 60, 55, 74)
