"""Her room and its furniture."""

from ....scene import Pen, art
from ....scene.palette import CONFETTI, CREAM, GOLD, LEMON, LILAC, MINT, PINK, SKY, WHITE
from .colors import EYE, FLOOR, dark, light
from .shapes import both_sides, bow, cloud, flower, glossy_heart


@art(32, 32)
def faint_heart(pen: Pen) -> None:
    pen.heart(16, 16, 32, "#ff8fc040")


@art(240, 64)
def scallops(pen: Pen) -> None:
    """A length of the floor's edging, which joins up with the next."""
    for x in range(20, 240, 40):
        pen.path(f"M{x - 20} 0 C{x - 20} 24 {x + 20} 24 {x + 20} 0 Z", "#ffffff8c")
        pen.circle(x, 8, 2.5, FLOOR)
    for x in range(40, 240, 80):
        pen.ellipse(x, 48, 24, 7, "#ffffff47")


@art(280, 76)
def rug(pen: Pen) -> None:
    pen.ellipse(140, 40, 138, 34, dark(FLOOR, 0.07))
    pen.ellipse(140, 37, 136, 33, "#fff4fa")
    pen.ellipse(140, 37, 122, 27, "#ebdcff")
    pen.ellipse(140, 37, 108, 22, stroke=WHITE, line=2.5)


@art(150, 30)
def shadow(pen: Pen) -> None:
    for step in range(4):
        pen.ellipse(75, 15, 74 - step * 9, 14 - step * 2, "#57284f0d")


@art(200, 50)
def bunting(pen: Pen) -> None:
    for place, color in enumerate(CONFETTI):
        x = 17 + place * 33.2
        with pen.moved(x, 3 + 72 * x / 200 * (1 - x / 200), angle=(100 - x) / 5.5):
            pen.path("M-12 0 L12 0 L0 24 Z", light(color, 0.2), light(color, 0.2), 3)
            pen.circle(0, 8, 2.6, WHITE)
    pen.path("M0 3 Q100 39 200 3", stroke=WHITE, line=2.5)


def castle(pen: Pen) -> None:
    """About 64 wide and 90 tall, standing on the origin."""
    wall, line = "#fff8fd", "#d9bfe8"
    for x, height, width, roof in ((0, 56, 22, PINK), (-22, 38, 16, LILAC), (22, 38, 16, LILAC)):
        half = width / 2
        pen.rect(x - half, -height, width, height, wall, line, 1)
        pen.polygon([(x - half - 3, -height), (x, -height - 24), (x + half + 3, -height)], roof)
        pen.rect(x - 2.5, 6 - height, 5, 9, SKY, radius=2.5)
    pen.path("M0 -79 L0 -91 L10 -87.5 L0 -84", GOLD, GOLD, 1.2)
    pen.path("M-6 0 L-6 -12 C-6 -21 6 -21 6 -12 L6 0 Z", PINK)


@art(124, 184)
def window(pen: Pen) -> None:
    arch = "M18 164 L18 66 C18 6 106 6 106 66 L106 164 Z"
    with pen.moved():
        pen.path(arch, pen.gradient(0, 20, 0, 150, "#a5d8ff", "#eaf7ff"))
        pen.canvas.clip()
        pen.circle(78, 54, 11, LEMON)
        cloud(pen, 52, 62, 34)
        pen.ellipse(30, 166, 50, 28, light(MINT, 0.35))
        with pen.moved(62, 148, scale=0.72):
            castle(pen)
        pen.ellipse(74, 170, 64, 24, MINT)
    pen.path(arch, stroke="#f0c3dc", line=9)
    pen.path(arch, stroke=WHITE, line=6)
    for _ in both_sides(pen, 62):
        drape = "M4 12 L56 12 C58 50 56 90 53 112 C58 130 60 150 59 168 Q48 174 38 168"
        pen.path(f"{drape} C38 146 42 128 44 112 C40 70 22 50 4 12 Z", "#d9c4ff", LILAC, 1.5)
        pen.path("M26 18 Q42 56 47 100 M44 18 Q50 56 50 96 M49 124 L49 164", stroke=LILAC, line=1.5)
        pen.rect(41, 108, 15, 7, GOLD, radius=3.5)
    pen.rect(22, 162, 80, 9, WHITE, "#f0c3dc", 1.5, radius=4.5)
    pen.rect(2, 8, 120, 7, GOLD, dark(GOLD, 0.12), 1, radius=3.5)
    bow(pen, 62, 13, 30, PINK)


@art(80, 112)
def roses(pen: Pen) -> None:
    blooms = ((18, 36, PINK), (62, 34, LILAC), (40, 17, "#ff6f9f"), (40, 48, WHITE))
    for x, y, _color in blooms:
        pen.path(f"M40 74 Q{x} 60 {x} {y}", stroke=dark(MINT, 0.2), line=2.5)
    for _ in both_sides(pen, 40):
        pen.ellipse(20, 58, 13, 6, MINT, dark(MINT, 0.2), 1.2, angle=-25)
    for x, y, color in blooms:
        flower(pen, x, y, 14, color)
    pen.ellipse(40, 106, 24, 5, "#57284f14")
    vase = "M28 68 L52 68 C48 78 68 88 54 106 L26 106 C12 88 32 78 28 68 Z"
    pen.path(vase, light(SKY, 0.35), dark(SKY, 0.12), 1.5)
    pen.rect(25, 65, 30, 6, WHITE, dark(SKY, 0.12), 1.2, radius=3)
    pen.heart(40, 91, 16, WHITE)


@art(92, 96)
def kitten(pen: Pen) -> None:
    line = "#d9b3cc"
    pen.rect(4, 72, 84, 21, LILAC, dark(LILAC, 0.14), 1.5, radius=11)
    pen.ellipse(46, 78, 34, 5, light(LILAC, 0.35))
    for color, width in ((line, 11), (WHITE, 8)):
        pen.path("M60 74 C82 76 84 60 78 50", stroke=color, line=width)
    pen.path("M30 48 C20 66 24 80 34 80 L56 80 C66 80 70 66 60 48 Z", WHITE, line, 1.5)
    for _ in both_sides(pen, 45):
        pen.ellipse(7, 78, 7, 4.5, WHITE, line, 1.3)
        pen.path("M6 16 L22 4 Q27 14 24 28 Z", WHITE, line, 1.5)
        pen.path("M12 16 L20.5 10 Q23 16 21.5 22 Z", light(PINK))
    pen.ellipse(45, 34, 27, 21, WHITE, line, 1.5)
    for _ in both_sides(pen, 45):
        pen.ellipse(11, 33, 3.4, 4.2, EYE)
        pen.circle(10, 31.5, 1.3, WHITE)
        pen.ellipse(18, 41, 4.5, 2.8, light(PINK))
        pen.path("M0 39 Q2 45 6 41.5", stroke=EYE, line=1.2)
        pen.path("M24 36 L33 34 M24 40 L33 42", stroke=line, line=1.1)
    pen.heart(45, 38, 6, PINK)
    bow(pen, 45, 57, 22, PINK)


@art(220, 270)
def bed(pen: Pen) -> None:
    line = dark(PINK, 0.1)
    pen.ellipse(110, 258, 106, 10, "#57284f14")
    pen.path("M70 44 L150 44 C186 100 204 170 206 240 L14 240 C16 170 34 100 70 44 Z", "#ffe9f4")
    for _ in both_sides(pen, 110):
        veil = "M0 44 L40 44 C76 100 96 170 102 246 Q90 252 78 246 C84 170 40 120 0 44 Z"
        pen.path(veil, "#ffc6e0", light(line, 0.3), 1.5)
        pen.path("M26 56 C60 112 86 170 90 238", stroke=WHITE, line=2)
    board = (
        "M46 210 L46 166 C46 140 78 146 86 138 Q110 116 134 138 C142 146 174 140 174 166 L174 210"
    )
    pen.path(board, light(LILAC, 0.4), GOLD, 4)
    glossy_heart(pen, 110, 152, 24, PINK)
    for _ in both_sides(pen, 110):
        pen.rect(58, 240, 11, 20, GOLD, radius=4)
        pen.rect(3, 172, 54, 28, WHITE, light(line), 1.5, radius=13)
    pen.rect(34, 194, 152, 54, PINK, line, 1.5, radius=16)
    pen.rect(32, 192, 156, 16, WHITE, light(line), 1.5, radius=8)
    for step in range(6):
        pen.heart(55 + step * 22, 223 + step % 2 * 10, 12, light(PINK, 0.6))
    for step in range(5):
        pen.circle(74 + step * 18, 47, 10, PINK, line, 1.2)
    pen.path("M63 46 Q70 22 110 12 Q150 22 157 46 Z", PINK, line, 1.5)
    pen.rect(61, 41, 98, 7, GOLD, radius=3.5)
    pen.star(110, 11, 10, GOLD)


@art(150, 230)
def vanity(pen: Pen) -> None:
    line = "#e6bcd5"
    pen.ellipse(75, 220, 70, 8, "#57284f14")
    pen.rect(67, 116, 16, 26, GOLD)
    pen.ellipse(75, 70, 46, 56, GOLD, dark(GOLD, 0.14), 1.5)
    pen.ellipse(75, 70, 38, 48, "#e0f3ff", WHITE)
    pen.path("M54 70 L78 40 M58 84 L92 44", stroke=WHITE, line=5)
    pen.twinkle(92, 90, 8)
    bow(pen, 75, 15, 38, PINK)
    for _ in both_sides(pen, 75):
        pen.path("M46 170 L62 170 C68 190 52 204 60 221 L52 221 C44 204 54 190 46 170", WHITE, line)
    pen.rect(11, 144, 128, 36, WHITE, line, radius=8)
    pen.rect(4, 138, 142, 10, light(PINK, 0.3), line, 1.5, radius=5)
    for _ in both_sides(pen, 75):
        pen.rect(5, 154, 50, 19, CREAM, line, 1.2, radius=5)
        pen.circle(30, 163.5, 3.4, GOLD)
    for x, radius, color in ((24, 10, LILAC), (124, 8, MINT)):
        pen.rect(x - 3, 130 - radius * 2, 6, 10, GOLD, radius=2)
        pen.circle(x, 138 - radius, radius, color, dark(color, 0.14), 1.2)
