"""Solved groups, and the results of a cleared board."""

from collections.abc import Callable
from functools import cache

from ....scene import Art, Group, Motion, Node, Sprite, Text
from ....scene.palette import WHITE
from ..art import scenery, tiles
from ..art.colors import GROUP_COLORS, NAVY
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
        nodes.append(socket(f"shelf {order}", WIDTH / 2, y, INNER_WIDTH, height))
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
    praise = Text(_PRAISE[board.stars], 30, WHITE, bold=True, outline=NAVY, live=True)
    nodes.append(
        Group([praise], id="praise", x=WIDTH / 2, y=top + 98, enter=pop_in(0.6), exit=FADE_OUT)
    )
    for order in range(len(board.solved)):
        y = top + _HEADING_HEIGHT + (order + 0.5) * row
        nodes.append(_banner(f"result {order}", board, order, face, y, row - 7, 0.4 + order * 0.08))
    return nodes


def socket(id: str, x: float, y: float, width: float, height: float) -> Sprite:
    return Sprite(tiles.socket(width, height), id=id, x=x, y=y, exit=FADE_OUT)


def _banner(
    id: str, board: Board, order: int, face: Faces, y: float, height: float, delay: float
) -> Group:
    name = board.solved[order]
    four = board.answers[name]
    faces = [face(tile) for tile in four]
    if height < 62 and all(faces):
        # Too thin for two lines, so the name goes beside the pictures.
        title = Text(name, 18, NAVY, True, align="start", x=-76, y=-2, width=164, height=height - 8)
        places, size = [(32.0 + 39 * place, -2.0) for place in range(4)], (34.0, 34.0)
    else:
        line = min(24, height * 0.38)
        title = Text(name, 18, NAVY, True, y=(line - height) / 2 + 3, width=324, height=line)
        step = 54 if all(faces) else 83
        places = [((place - 1.5) * step, line / 2 - 2) for place in range(4)]
        size = (step - 5, min(46, height - line - 11))
    members: list[Node] = [
        Sprite(art, name=tile, x=x, y=y, width=min(size))
        if art
        else Text(tile, 15, NAVY, x=x, y=y, width=size[0], height=size[1])
        for tile, art, (x, y) in zip(four, faces, places, strict=True)
    ]
    plate = Sprite(tiles.plate(INNER_WIDTH, height, GROUP_COLORS[order]))
    return Group(
        [plate, title, *members], id=id, x=WIDTH / 2, y=y, enter=pop_in(delay, 0.6), exit=FADE_OUT
    )
