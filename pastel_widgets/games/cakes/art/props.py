"""Smaller art: for the shelf, the cards and the arcade."""

from ....scene import Pen, art
from ....scene.palette import BERRY, GOLD, LILAC, MAUVE, PINK, PLUM, WHITE, fade, mix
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


@art(200, 150)
def cover(pen: Pen) -> None:
    for x, y, size in ((24, 30, 9), (172, 22, 11), (150, 52, 6), (48, 58, 5)):
        pen.star(x, y, size, GOLD, WHITE, 1.5, points=4, inner=0.42)
    pen.ellipse(100, 137, 68, 11, fade(PLUM, 0.14))
    pen.ellipse(100, 131, 66, 12, WHITE)
    _tier(pen, 100, 134, 100, 54, PINK, f.CREAM)
    _tier(pen, 100, 84, 66, 40, f.MINT, f.CHOCOLATE)
    pen.path("M100 32 Q102 18 111 14", stroke=f.LEAF, line=2.5)
    pen.circle(100, 36, 11, f.CHERRY)
    pen.circle(96, 32, 3, fade(WHITE, 0.8))
    _face(pen, 100, 114, 1)
    for x, color, icing in ((25, f.LILAC, f.LEMON), (175, f.SKY, f.ROSE)):
        pen.ellipse(x, 140, 24, 5, WHITE)
        _tier(pen, x, 141, 38, 32, color, icing)
        pen.circle(x, 105, 5.5, f.CHERRY)
        _face(pen, x, 130, 0.48)


def _tier(pen: Pen, x: float, foot: float, wide: float, tall: float, cake: str, icing: str) -> None:
    left, top, drip = x - wide / 2, foot - tall, wide / 7
    pen.rect(left, top, wide, tall, cake, radius=wide / 8)
    pen.rect(left - 1, top - 1, wide + 2, tall * 0.3, icing, radius=wide / 8)
    for step, share in enumerate((0.5, 0.36, 0.44, 0.34, 0.42, 0.36, 0.52)):
        pen.rect(left + step * drip - 0.5, top + 2, drip + 1, tall * share - 2, icing, radius=drip)


def _face(pen: Pen, x: float, y: float, scale: float) -> None:
    with pen.moved(x, y, scale=scale):
        for side in (-1, 1):
            pen.ellipse(side * 17, 0, 4.5, 5.5, PLUM)
            pen.circle(side * 17 + 1.5, -2, 1.7, WHITE)
            pen.ellipse(side * 29, 7, 6.5, 4, fade(BERRY, 0.4))
        pen.path("M-6 4 Q0 12 6 4", stroke=mix(PLUM, MAUVE, 0.2), line=2.6)
