"""The palace garden."""

from ....scene import Pen, art
from ....scene.palette import LILAC, MINT, WHITE
from .colors import dark, light
from .room import castle
from .shapes import both_sides, cloud, flower


@art(440, 190)
def horizon(pen: Pen) -> None:
    for step, color in enumerate(("#ffd9ea", "#fff3cf", "#dcf6ea", "#dceeff")):
        pen.circle(220, 196, 186 - step * 11, stroke=color, line=11)
    with pen.moved(220, 172, scale=1.25, opacity=0.75):
        castle(pen)
    pen.path("M0 190 C60 130 130 150 220 190 Z", light(LILAC, 0.6))
    pen.path("M220 190 C310 140 380 136 440 190 Z", light(LILAC, 0.6))
    pen.path("M60 190 C150 156 290 156 380 190 Z", light(MINT, 0.5))
    for _ in both_sides(pen, 220):
        cloud(pen, 168, 136, 80)


@art(130, 190)
def tree(pen: Pen, color: str) -> None:
    pen.ellipse(65, 182, 40, 7, "#57284f14")
    pen.path("M59 100 L71 100 Q70 160 78 182 L52 182 Q60 160 59 100 Z", "#d9a58f")
    puffs = ((65, 40, 36), (34, 70, 31), (96, 70, 31), (48, 98, 27), (82, 98, 27))
    for shade, drop in ((light(dark(color, 0.06), 0.15), 3), (light(color, 0.42), -2)):
        for x, y, radius in puffs:
            pen.circle(x, y + drop, radius, shade)
    for x, y in ((52, 30), (92, 56), (28, 70), (62, 72), (84, 100)):
        flower(pen, x, y, 8, WHITE)


@art(400, 76)
def clouds(pen: Pen) -> None:
    """The hearts come out from behind these."""
    for color, drop in (("#f6cfe4", 4), (WHITE, 0)):
        pen.rect(4, 18 + drop, 392, 36, color, radius=18)
        for step in range(9):
            pen.circle(40 + step * 40, 32 + step % 2 * 8 + drop, 30, color)
