"""The nail salon: her hand, the nails, the polishes and the brush."""

from typing import NamedTuple

from ....scene import Pen, art
from ....scene.palette import GOLD, LILAC, PINK, WHITE
from .colors import POLISH, SKIN, SKIN_LINE, SKIN_SHADE, dark, light, nail_color
from .portraits import draw_brush
from .shapes import both_sides, bow, glossy_heart

WIDTH, HEIGHT = 360, 400


class Finger(NamedTuple):
    """Where its nail is, and how it leans."""

    name: str
    x: float
    y: float
    angle: float
    length: float
    width: float


FINGERS = (
    Finger("Thumb", 48, 204, -44, 130, 56),
    Finger("Pointer", 110, 84, -13, 160, 53),
    Finger("Middle", 182, 56, -1, 180, 54),
    Finger("Ring", 251, 78, 11, 160, 52),
    Finger("Little", 312, 140, 27, 130, 47),
)


@art(WIDTH, HEIGHT)
def hand(pen: Pen) -> None:
    _cushion(pen)
    palm = "M118 200 Q190 170 262 214 C286 260 256 310 240 350 L140 350 C120 322 96 280 118 200 Z"
    # Shadow, outline and skin each go down whole, so that the parts join with no seams.
    for color, extra, drop in (("#57284f12", 6, 7), (SKIN_LINE, 4, 0), (SKIN, 0, 0)):
        with pen.moved(y=drop):
            pen.path(palm, color, color, 1 + extra)
            pen.path("M104 230 Q122 228 122 196", stroke=color, line=10 + extra)
            for finger in FINGERS:
                with pen.moved(finger.x, finger.y, finger.angle):
                    pen.path(f"M0 0 L0 {finger.length}", stroke=color, line=finger.width + extra)
    for finger in FINGERS:
        with pen.moved(finger.x, finger.y, finger.angle):
            pen.path("M-10 52 Q0 47 10 52 M-7 59 Q0 56 7 59", stroke=SKIN_SHADE, line=2.2)
    for x, y in ((140, 226), (182, 216), (222, 224)):
        pen.ellipse(x, y, 10, 6, "#ffb9a533")
    ring = FINGERS[3]
    with pen.moved(ring.x, ring.y, ring.angle):
        pen.rect(-28, 82, 56, 10, GOLD, dark(GOLD, 0.2), 1.4, radius=5)
        glossy_heart(pen, 0, 86, 30, PINK)
    for step in range(9):
        pen.circle(134 + step * 14.2, 324 - (step - 4) ** 2 * 0.6, 7.5, WHITE, "#e3c7dc", 1.3)


@art(260, 330)
def sleeve(pen: Pen, color: str) -> None:
    cloth, line = light(color, 0.35), dark(color, 0.12)
    pen.path("M66 30 L194 30 C214 44 206 170 212 330 L48 330 C54 170 46 44 66 30 Z", cloth, line)
    for row in range(8):
        for column in range(4 - row % 2):
            pen.circle(82 + column * 32 + row % 2 * 16, 66 + row * 34, 3.5, light(color, 0.8))
    for step in range(7):
        pen.circle(74 + step * 18.7, 14, 11, WHITE, light(line, 0.5), 1.3)
    pen.rect(59, 14, 142, 30, color, line, radius=15)
    bow(pen, 130, 28, 48, light(color, 0.7))


@art(190, 190)
def shelves(pen: Pen) -> None:
    colors = list(POLISH)
    for row, y in enumerate((70, 160)):
        for place in range(4):
            with pen.moved(12 + place * 42, y - 50):
                bottle(colors[(place + row * 3) % len(colors)]).draw(pen)
        for x in (30, 160):
            pen.circle(x, y + 13, 7, GOLD)
        pen.rect(2, y, 186, 11, WHITE, "#e6bcd5", 1.5, radius=5.5)


def _cushion(pen: Pen) -> None:
    velvet = light(LILAC, 0.35)
    for _ in both_sides(pen, 184):
        pen.circle(158, 378, 8, GOLD, dark(GOLD, 0.15), 1.4)
    shape = "M48 262 Q184 236 320 262 Q346 316 340 374 Q184 404 28 374 Q22 316 48 262 Z"
    pen.path(shape, velvet, LILAC, 4)
    pen.path("M40 362 Q184 390 328 362", stroke=WHITE, line=2.5)
    for x, y in ((72, 318), (100, 346), (296, 300), (300, 342)):
        pen.twinkle(x, y, 7)


@art(46, 70)
def nail(pen: Pen, polish: str | None) -> None:
    color = nail_color(polish)
    shape = "M23 3 C38 6 42 22 41 44 C41 72 5 72 5 44 C4 22 8 6 23 3 Z"
    pen.path(shape, color, dark(color, 0.18) if polish else "#eab5a3", 1.8)
    if polish is None:
        pen.path("M23 4 C33 6 37 13 39 22 Q23 13 7 22 C9 13 13 6 23 4 Z", WHITE)
        pen.path("M13 60 Q23 49 33 60 Q23 68 13 60 Z", "#ffffffb0")
        return
    pen.path("M36 22 C40 44 38 62 22 64 C34 56 36 42 36 22 Z", dark(color, 0.1))
    pen.path("M12 36 Q11 20 19 12", stroke="#ffffffb8", line=3.6)
    match polish:
        case "pink":
            pen.heart(24, 44, 19, WHITE)
        case "blue":
            pen.twinkle(24, 43, 11)
        case "purple":
            pen.star(24, 44, 10, WHITE)
        case "yellow":
            pen.circle(24, 44, 7, stroke=WHITE, line=3.5)
        case _:
            pen.path("M17 52 C14 40 22 35 31 35 C33 46 27 54 17 52 Z", WHITE)
    pen.twinkle(29, 23, 3.5)


@art(40, 52)
def bottle(pen: Pen, polish: str) -> None:
    color = POLISH[polish]
    pen.rect(14, 1.5, 12, 20, WHITE, "#c99bbd", 1.3, radius=4)
    pen.rect(12, 18, 16, 6, GOLD, dark(GOLD, 0.2), 1, radius=2)
    pen.rect(4, 23, 32, 27, color, dark(color), 1.5, radius=11)
    pen.path("M9.5 38 Q9 30 14 28.5", stroke="#ffffffb8", line=2.6)
    pen.heart(22, 38, 13, WHITE)


@art(44, 116)
def brush(pen: Pen, polish: str, magic: bool) -> None:
    with pen.moved(22, 59):
        draw_brush(pen, POLISH[polish], magic)
