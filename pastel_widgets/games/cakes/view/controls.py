"""The buttons under the thumb."""

from functools import partial
from typing import TYPE_CHECKING

from ....scene import Button, Node, Play, Row, Tap, Text, picture
from ....scene.motion import PULSE
from ....scene.palette import MINT, PLUM, WHITE
from ....scene.sound import POP
from ..rules.shop import UPGRADES
from . import book, menus
from .pieces import coins

if TYPE_CHECKING:
    from .view import CakesView, Menu


def buttons(view: "CakesView") -> Node:
    def opener(label: str, art: str, menu: "Menu", color: str = WHITE) -> Node:
        return Button(label, partial(view.open, menu), picture(art), color, size=13, stacked=True)

    affordable = any(map(view.game.can_buy, UPGRADES))
    row = [
        opener("Upgrades", "sparkles", menus.upgrades, MINT if affordable else WHITE),
        _serve(view),
        opener("Recipes", "open-book", book.recipes),
    ]
    return Row([Row(row, grow=1, max_width=380, align="stretch", gap=6)])


def _serve(view: "CakesView") -> Node:
    game = view.game
    price, board = game.shop.serve_price, game.board
    # While other bakeries earn, the coins may be enough by the time that the finger lands.
    free = not game.price and not game.income
    return Button(
        "Serve",
        size=22,
        children=[Text("Free", color=PLUM, bold=True) if free else coins(price, size=17)],
        id="serve",
        name="Serve",
        grow=1,
        dimmed=0 not in board,
        needs=("coins", str(price)) if any(board) else None,
        loop=None if any(board) else PULSE,
        tap=Tap(partial(view.by_hand, game.serve), [Play(POP)] if 0 in board else [], ("s",)),
    )
