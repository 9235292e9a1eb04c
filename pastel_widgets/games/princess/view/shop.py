"""The Royal Shop."""

from functools import partial

from ....scene import Board, Button, Column, Grid, Node, Row, Sprite, motion
from ....scene.palette import PINK, WHITE
from .. import PrincessGame
from ..art import portraits, toys
from ..art.colors import COLORS
from ..content import ITEMS, PRINCESSES, WARES
from . import parts
from .visit import Visit


def _price(name: str) -> Row:
    ware = WARES[name]
    art = parts.PRESENT if ware.presents else parts.COIN
    return parts.amount(art, str(ware.presents or ware.coins), 15)


def _tick() -> Sprite:
    return Sprite(toys.tick(), width=22, name="Owned", enter=motion.POP_IN)


def _princess(game: PrincessGame, name: str) -> Column:
    owned, selected = game.owns(name), game.selected == name
    preview = Sprite(
        portraits.portrait(name),
        id=f"preview-{name}",
        x=65,
        y=84,
        width=92,
        opacity=1 if owned else 0.55,
        loop=motion.BOB if selected else None,
    )
    stand = Board(
        [Sprite(toys.alcove(COLORS[name].dress), x=65, y=90), preview], width=130, height=180
    )
    button = Button(
        PRINCESSES[name].title,
        partial(game.select if owned else game.buy, name),
        id=f"ware-{name}",
        size=16,
        pressed=selected if owned else None,
        children=[_tick() if selected else None, None if owned else _price(name)],
    )
    return Column([stand, button], gap=2, grow=1)


def _item(game: PrincessGame, name: str) -> Button:
    owned = game.owns(name)
    return Button(
        ITEMS[name].title,
        partial(game.buy, name),
        portraits.item(name),
        id=f"ware-{name}",
        size=13,
        stacked=True,
        color=WHITE if owned else PINK,
        children=[_tick() if owned else _price(name)],
    )


def royal_shop(visit: Visit) -> list[Node]:
    game = visit.game
    princesses = [_princess(game, name) for name in PRINCESSES]
    return [
        parts.title("Royal Shop"),
        Grid(princesses, columns=2, wide_columns=4, grow=1, max_width=760),
        Grid([_item(game, name) for name in ITEMS], columns=3, max_width=parts.MENU_WIDTH),
        Row([parts.back_to_room(visit, width=160)]),
    ]
