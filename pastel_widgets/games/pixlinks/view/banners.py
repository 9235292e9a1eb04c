"""Solved groups, and the results of a cleared board."""

from collections.abc import Callable, Sequence
from functools import cache

from ....scene import Art, Group, Motion, Node, Sprite, Text
from ....scene.palette import PLUM, WHITE
from ..art import scenery, tiles
from ..art.colors import GROUP_COLORS
from ..rules import Board
from .layout import INNER_WIDTH, MARGIN, WIDTH, Layout

Faces = Callable[[str], Art | None]

FADE_OUT = Motion(0.25, opacity=(1, 0))
STAR_DELAYS = (0.75, 0.95, 1.15)
_PRAISE = {3: "Perfect!", 2: "Great job!", 1: "You did it!"}
_HEADING_HEIGHT = 124


@cache
def pop_in(delay: float, start: float = 0) -> Motion:
    return Motion(0.42, "spring", round(delay, 3), scale=(start, 1), opacity=(0, 1))


def solved_banners(layout: Layout, face: Faces) -> list[Node]:
    board = layout.board
    nodes: list[Node] = []
    for order in range(len(board.answers) if board.easy else 0):
        y, height = layout.banner_place(order)
        shelf = tiles.empty_shelf(INNER_WIDTH, height)
        nodes.append(Sprite(shelf, id=f"shelf {order}", x=WIDTH / 2, y=y, exit=FADE_OUT))
    for order in range(len(board.solved)):
        y, height = layout.banner_place(order)
        nodes.append(_banner(f"solved {order}", board, order, face, y, height, delay=0.3))
    return nodes


def results(layout: Layout, face: Faces) -> list[Node]:
    """The stars, and every group once more: the moment to talk about what linked them."""
    board = layout.board
    row = min(88, (layout.height - _HEADING_HEIGHT - MARGIN) // len(board.solved))
    top = (layout.height - _HEADING_HEIGHT - row * len(board.solved)) / 2
    nodes: list[Node] = [
        Sprite(
            scenery.star(place < board.stars),
            id=f"star {place}",
            x=WIDTH / 2 + (place - 1) * 72,
            y=top + (36 if place == 1 else 46),
            width=76 if place == 1 else 60,
            angle=(place - 1) * 14,
            enter=pop_in(delay),
            exit=FADE_OUT,
        )
        for place, delay in enumerate(STAR_DELAYS)
    ]
    praise = Text(_PRAISE[board.stars], 30, WHITE, bold=True, outline=PLUM, live=True)
    nodes.append(
        Group([praise], id="praise", x=WIDTH / 2, y=top + 98, enter=pop_in(0.6), exit=FADE_OUT)
    )
    for order in range(len(board.solved)):
        y = top + _HEADING_HEIGHT + (order + 0.5) * row
        nodes.append(_banner(f"result {order}", board, order, face, y, row - 7, 0.4 + order * 0.08))
    return nodes


def _banner(
    id: str, board: Board, order: int, face: Faces, y: float, height: float, delay: float
) -> Group:
    name = board.solved[order]
    four = board.answers[name]
    faces = [face(tile) for tile in four]
    if height < 62 and all(faces):
        # Too thin for two lines, so the name goes beside the pictures.
        title = Text(name, 18, bold=True, align="start", x=-78, y=-2, width=160, height=height - 8)
        members = _members(four, faces, tiles.SHELF_PLACES, -2, 34, 34)
    else:
        line = min(24, height * 0.36)
        title = Text(name, 18, bold=True, y=(line - height) / 2 + 4, width=320, height=line)
        middle, room = line / 2 - 1, min(46, height - line - 12)
        step = 54 if all(faces) else 82
        places = [(place - 1.5) * step for place in range(len(four))]
        members = _members(four, faces, places, middle, step - 5, room)
        if not any(faces):
            members = [Text(" · ".join(four), 17, y=middle, width=324, height=room)]
    plate = Sprite(tiles.plate(INNER_WIDTH, height, GROUP_COLORS[order]))
    return Group(
        [plate, title, *members], id=id, x=WIDTH / 2, y=y, enter=pop_in(delay, 0.6), exit=FADE_OUT
    )


def _members(
    four: list[str],
    faces: list[Art | None],
    xs: Sequence[float],
    y: float,
    width: float,
    height: float,
) -> list[Node]:
    return [
        Sprite(art, name=tile, x=x, y=y, width=min(width, height))
        if art
        else Text(tile, 16, x=x, y=y, width=width, height=height)
        for tile, art, x in zip(four, faces, xs, strict=True)
    ]
