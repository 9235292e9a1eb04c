"""What stays still: the stall, and the land around it."""

from functools import cache

from ....scene import Board, Node, Sprite, picture
from ..art import stall
from ..art.themes import THEMES

_DRIFTERS = ((100, 220, 60), (230, 330, 46), (290, 170, 70), (140, 400, 40))


@cache
def furniture(bakery: str) -> tuple[Node, ...]:
    theme = THEMES[bakery]
    return (
        Sprite(stall.front(theme.awning, theme.wall, theme.wood), x=180, y=76),
        Sprite(stall.table(theme.wood), x=180, y=144 + 221),
    )


@cache
def backdrop(bakery: str) -> Board:
    theme = THEMES[bakery]
    tall, small = map(picture, theme.landmarks)
    nodes = [Sprite(stall.ground(theme.ground), x=100 + 199.5 * n, y=705) for n in range(7)]
    for side in (-1, 1):
        nodes += [
            Sprite(
                picture(theme.drifters[n % 2]),
                x=600 + side * (600 - x),
                y=y + side * 24,
                width=size,
                opacity=0.85,
            )
            for n, (x, y, size) in enumerate(_DRIFTERS)
        ]
        nodes += [
            Sprite(tall, x=600 + side * 430, y=575, width=190),
            Sprite(small, x=600 + side * 322, y=660, width=72),
            Sprite(small, x=600 + side * 530, y=720, width=56),
        ]
    return Board(nodes, fit="cover", anchor="bottom", width=1200, height=800, id=f"land-{bakery}")
