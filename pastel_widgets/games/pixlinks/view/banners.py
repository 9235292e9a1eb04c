"""Solved groups, and the results of a cleared board."""

from collections.abc import Callable, Iterator
from functools import cache

from ....scene import Art, Group, Motion, Node, Sprite, Text, stickers
from ....scene.palette import PLUM, WHITE
from ..art import tiles
from ..art.colors import GROUP_COLORS
from ..rules import Board
from .layout import INNER_WIDTH, MARGIN, WIDTH, Layout, Spot

Faces = Callable[[str], Art | None]

FADE_OUT = Motion(0.25, opacity=(1, 0))
STAR_DELAYS = (0.75, 0.95, 1.15)
_PRAISE = {3: "Perfect!", 2: "Great job!", 1: "You did it!"}
_HEADING_HEIGHT = 124


@cache
def pop_in(delay: float, start: float = 0) -> Motion:
    return Motion(0.42, "spring", round(delay, 3), scale=(start, 1), opacity=(0, 1))


def solved_groups(layout: Layout, face: Faces) -> list[Node]:
    board = layout.board
    nodes: list[Node] = []
    for order in range(len(board.answers) if board.easy else 0):
        x, y, width, height = layout.solved(order)
        shelf = tiles.empty_card(width, height)
        nodes.append(Sprite(shelf, id=f"shelf {order}", x=x, y=y, exit=FADE_OUT))
    for order in range(len(board.solved)):
        nodes.append(_group(f"solved {order}", board, order, face, layout.solved(order), 0.3))
    return nodes


def results(layout: Layout, face: Faces) -> list[Node]:
    """The stars, and every group once more: the moment to talk about what linked them."""
    board = layout.board
    row = min(100, (layout.height - _HEADING_HEIGHT - MARGIN) // len(board.solved))
    top = (layout.height - _HEADING_HEIGHT - row * len(board.solved)) / 2
    nodes: list[Node] = [
        Sprite(
            stickers.star(place < board.stars),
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
        spot = Spot(WIDTH / 2, top + _HEADING_HEIGHT + (order + 0.5) * row, INNER_WIDTH, row - 7)
        nodes.append(_group(f"result {order}", board, order, face, spot, 0.4 + order * 0.08))
    return nodes


def _group(id: str, board: Board, order: int, face: Faces, spot: Spot, delay: float) -> Group:
    name = board.solved[order]
    faces = {tile: face(tile) for tile in board.answers[name]}
    content = _banner if spot.width == INNER_WIDTH else _card
    plate = Sprite(tiles.plate(spot.width, spot.height, GROUP_COLORS[order]))
    children = [plate, *content(name, faces, spot)]
    return Group(children, id=id, x=spot.x, y=spot.y, enter=pop_in(delay, 0.6), exit=FADE_OUT)


def _card(name: str, faces: dict[str, Art | None], spot: Spot) -> Iterator[Node]:
    """Two pictures over two, and the name beneath."""
    for (tile, art), (x, y) in zip(faces.items(), tiles.CARD_PLACES, strict=True):
        yield _member(tile, art, Spot(x, y, 28, 28))
    yield Text(name, 15, bold=True, y=29, width=spot.width - 8, height=29)


def _banner(name: str, faces: dict[str, Art | None], spot: Spot) -> Iterator[Node]:
    """The name, over a line of pictures or words."""
    line = min(24, spot.height * 0.36)
    yield Text(name, 18, bold=True, y=(line - spot.height) / 2 + 4, width=320, height=line)
    y, room = line / 2 - 1, min(54, spot.height - line - 12)
    if not any(faces.values()):
        yield Text(" · ".join(faces), 17, y=y, width=324, height=room)
        return
    step = 62 if all(faces.values()) else 82
    for place, (tile, art) in enumerate(faces.items()):
        yield _member(tile, art, Spot((place - 1.5) * step, y, step - 5, room))


def _member(tile: str, art: Art | None, spot: Spot) -> Node:
    x, y, width, height = spot
    if art:
        return Sprite(art, name=tile, x=x, y=y, width=min(width, height))
    return Text(tile, 16, x=x, y=y, width=width, height=height)
