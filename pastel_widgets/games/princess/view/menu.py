"""The choice of mini-games."""

from functools import partial

from ....scene import Board, Button, Grid, Motion, Node, Sprite
from ....scene.palette import BLUSH, PINK
from .. import PrincessGame
from ..art import room, toys
from ..content import MINI_GAMES, SPARKLE_TOTAL
from . import parts
from .figure import princess
from .visit import Visit

_TOYS = [
    Sprite(art, x=x, y=y, angle=angle, loop=Motion(2.8, delay=-place * 0.6, y=(0, -10, 0)))
    for place, (art, x, y, angle) in enumerate(
        [
            (toys.heart(), 58, 70, -14),
            (toys.sparkle(), 308, 84, 10),
            (toys.card_face("crown"), 44, 196, -12),
            (toys.card_back(), 318, 214, 12),
        ]
    )
]


def _progress(game: PrincessGame, name: str) -> str:
    if name == "sparkles":
        return f"{game.care + game.fun + game.style}/{SPARKLE_TOTAL}"
    return f"{len(game.princesses)}/2"


def _choice(game: PrincessGame, name: str) -> Button:
    locked, best = name not in game.mini_games, game.bests.get(name)
    return Button(
        MINI_GAMES[name].title,
        partial(game.start, name),
        parts.PICTURES[name],
        id=f"start-{name}",
        color=BLUSH if locked else PINK,
        dimmed=locked,
        children=[
            parts.amount(parts.LOCK, _progress(game, name), 13) if locked else None,
            None if best is None else parts.amount(parts.TROPHY, str(best)),
        ],
    )


def mini_games(visit: Visit) -> list[Node]:
    stage = [
        *parts.scenery(180, 296),
        Sprite(room.rug(), x=180, y=344),
        *_TOYS,
        princess(visit, x=180, y=184),
    ]
    choices = [_choice(visit.game, name) for name in MINI_GAMES]
    return [
        parts.title("Mini Games"),
        Board(stage, width=360, height=390),
        Grid([*choices, parts.back_to_room(visit)], columns=1, wide_columns=2, max_width=620),
    ]
