"""The picture on the game's card in the arcade."""

from ....scene import Pen, art
from ....scene.palette import BERRY, GOLD, MAUVE, PINK, PLUM, WHITE, fade, mix
from ..content import flavours as f


@art(200, 150)
def cover(pen: Pen) -> None:
    pen.rect(0, 0, 200, 150, pen.gradient(0, 0, 0, 120, "#ffd9c2", "#fff3e4"))
    pen.rect(0, 118, 200, 32, "#e9b887")
    for stripe in range(8):
        pen.rect(stripe * 25, -20, 25, 34, WHITE if stripe % 2 else PINK, radius=12)
    for x, y, size in ((24, 40, 9), (174, 38, 11), (152, 66, 6), (46, 68, 5)):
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
