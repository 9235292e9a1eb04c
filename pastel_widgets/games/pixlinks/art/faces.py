"""The step from a tile's name to the picture on it."""

from ....scene import Art, Pen, art, find_picture, picture
from ..content import library
from ..puzzle import Puzzle


def library_face(tile: str) -> Art | None:
    """The picture for a tile of the levels or the daily puzzle."""
    if tile in _DRAWN:
        return _DRAWN[tile]()
    name = library().pictures.get(tile)
    return picture(name) if name else None


def puzzle_face(tile: str, puzzle: Puzzle | None) -> Art | None:
    """The picture for a teacher's tile, or None for one that shows as words."""
    if puzzle and (image := puzzle.images.get(tile)):
        return Art(32, 32, lambda pen: _photo(pen, image), puzzle.key, tile)
    # Pictures also have plain names, but a teacher who types "cat" means the word.
    return picture(tile) if not tile.isascii() and find_picture(tile) else None


def _photo(pen: Pen, image: bytes) -> None:
    with pen.moved():
        pen.rect(0, 0, 32, 32, radius=4)
        pen.canvas.clip()
        pen.image(image, 0, 0, 32, 32, "webp")


@art(32, 32)
def plum(pen: Pen) -> None:
    pen.path("M16 10 Q15.5 6 13.5 3.5", stroke="#7d4533", line=1.8)
    pen.path("M16 7 C17 2 23 1.5 26.5 3 C25 8 20 9.5 16 7 Z", "#86d72f")
    pen.path(
        "M16 9.5 C24 6 29 13 27.5 20 C26 27 20 30 16 30 C12 30 6 27 4.5 20 C3 13 8 6 16 9.5 Z",
        "#7b3fb0",
    )
    pen.path("M16 10 C21 14 21.5 24 16.5 29.3", stroke="#542a85", line=1.3)
    pen.ellipse(9.6, 15.5, 1.7, 3.4, "#b584e0", angle=22)


@art(32, 32)
def fig(pen: Pen) -> None:
    outline = "M0 -13 C1 -7 10 -4 10 4 C10 10 5 13 0 13 C-5 13 -10 10 -10 4 C-10 -4 -1 -7 0 -13 Z"
    with pen.moved(12, 16, angle=-8):
        pen.path("M0 -10 L0.5 -14", stroke="#6aa82a", line=2.4)
        pen.path(outline, "#63348f")
        pen.path("M-1 -6 C-7 -1 -7 6 -4 10", stroke="#8f5cc0", line=1.1)
    with pen.moved(21.5, 19.5, angle=10, scale=0.84):
        pen.path(outline, "#fff1d6", "#7b3fb0", 2.2)
        with pen.moved(0, 2, scale=0.66):
            pen.path(outline, "#e8476f")
        for x, y in ((0, 0), (-3, 3), (3, 3), (0, 4.5), (-2.4, 7), (2.4, 7)):
            pen.circle(x, y, 0.8, "#ffe08a")


@art(32, 32)
def table(pen: Pen) -> None:
    for x in (8, 21.5):
        pen.rect(x, 14, 2.5, 9.5, "#7d4533", radius=1)
    for x in (3.5, 25.5):
        pen.rect(x, 14, 3, 13.5, "#a56953", radius=1)
    pen.rect(3.5, 13, 25, 4.5, "#a56953")
    pen.polygon([(6, 7), (26, 7), (30, 12), (2, 12)], "#f3ad61", "#f3ad61", 1)
    pen.rect(1.5, 12, 29, 2.6, "#d3883e", radius=1)


@art(32, 32)
def triangle(pen: Pen) -> None:
    pen.polygon([(16, 4), (29, 27), (3, 27)], "#00d26a", "#00d26a", 2)


_DRAWN = {"plum": plum, "fig": fig, "table": table, "triangle": triangle}
