"""The whole princess as one picture, for where she is small or stands still."""

from ....scene import Pen, art
from ....scene.palette import GOLD, PINK, WHITE
from ..content import NAILS
from . import body, head
from .colors import COLORS, FLOOR, STRONG_GOLD, dark, light
from .piece import Piece
from .room import castle
from .shapes import bow, cloud, glossy_heart


def _draw_princess(pen: Pen, who: str, items: tuple[str, ...], wave: float = 0) -> None:
    sleeve, bare = COLORS[who].dress, (None,) * NAILS
    behind: list[Piece] = [head.back_hair(who), body.shoes("shoes" in items), body.gown(who)]
    for each in (*behind, body.left_arm(sleeve, bare)):
        each.draw(pen)
    for each in (head.smiling_face(), head.eyes(who), head.fringe(who)):
        each.draw(pen)
    head.crown("tiara" in items).draw(pen)
    with pen.moved(27, 3, angle=-wave), pen.moved(-27, -3):
        body.right_arm(sleeve, bare).draw(pen)


@art(100, 176)
def portrait(pen: Pen, who: str, items: tuple[str, ...] = ()) -> None:
    with pen.moved(50, 89, scale=0.5):
        _draw_princess(pen, who, items)


@art(200, 150)
def cover(pen: Pen) -> None:
    pen.rect(0, 0, 200, 150, pen.gradient(0, 0, 0, 150, "#ffc2df", "#fff1f7", "#d5ecff"))
    for radius, color in ((92, "#ffb0d2"), (85, "#ffeaa8"), (78, "#c2f0dc"), (71, "#c5e2ff")):
        pen.circle(100, 118, radius, stroke=color, line=7)
    with pen.moved(166, 130, scale=0.8):
        castle(pen)
    cloud(pen, 22, 108, 62)
    pen.ellipse(100, 162, 150, 36, FLOOR)
    for x, y, size in ((24, 30, 24), (44, 70, 15), (176, 24, 18)):
        glossy_heart(pen, x, y, size, PINK)
    for x, y, size in ((52, 16, 6), (152, 44, 7), (14, 66, 5)):
        pen.twinkle(x, y, size, GOLD)
    with pen.moved(96, 101, scale=0.6):
        _draw_princess(pen, "rose", (), wave=42)


@art(104, 60)
def basket(pen: Pen) -> None:
    wicker = "#f7c783"
    line = dark(wicker, 0.3)
    pen.path("M8 14 C10 46 24 57 52 57 C80 57 94 46 96 14 Z", wicker, line)
    pen.path("M13 32 Q52 42 91 32 M22 46 Q52 54 82 46", stroke=dark(wicker, 0.14))
    for x in (26, 43, 61, 78):
        pen.path(f"M{x} 18 Q{x} 40 {x + (52 - x) * 0.25} 54", stroke=dark(wicker, 0.14))
    pen.rect(2, 6, 100, 13, light(wicker, 0.4), line, radius=7)
    bow(pen, 52, 22, 36, PINK)


@art(48, 48)
def item(pen: Pen, name: str) -> None:
    if name == "tiara":
        with pen.moved(24, 97, scale=0.5):
            head.crown(True).draw(pen)
    elif name == "shoes":
        pen.path("M6 24 L14 28 L12 42 L8 42 Z", STRONG_GOLD, "#c67c00", 1.4)
        slipper = (
            "M8 11 C16 18 20 30 31 30 C40 30 47 36 45 40 C44 43 26 43 23 40 C18 30 4 32 4 20 Z"
        )
        pen.path(slipper, "#ffe21f", "#c67c00", 1.4)
        pen.path("M8 18 Q8 24 13 26", stroke=WHITE)
        pen.star(33, 31, 8, WHITE, "#c67c00", 1)
        pen.twinkle(27, 14, 7)
        pen.twinkle(41, 18, 4.5)
    else:
        with pen.moved(24, 24, angle=40, scale=0.5):
            draw_brush(pen, PINK, magic=True)


def draw_brush(pen: Pen, color: str, magic: bool) -> None:
    """A nail brush about 110 long, upright around the origin, with its tip at the bottom."""
    handle = "#b18cff" if magic else WHITE
    pen.path("M-7 24 C-12 38 -6 48 0 55 C6 48 12 38 7 24 Z", color, dark(color), 1.6)
    pen.path("M-3 32 Q-4 39 -1 45", stroke=light(color, 0.6))
    pen.rect(-7.5, -38, 15, 54, handle, dark(handle, 0.3), 1.6, radius=7)
    pen.rect(-8.5, 12, 17, 13, GOLD, dark(GOLD), 1.6, radius=3)
    if magic:
        pen.path("M-6 4 L6 -2 M-6 -8 L6 -14", stroke=WHITE, line=3)
        pen.star(0, -37, 20, GOLD, "#d39a00")
        pen.twinkle(0, -37, 9)
    else:
        pen.heart(0, -20, 11, PINK)
