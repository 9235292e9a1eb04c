"""The buttons under the thumb, and the tip along the table's edge."""

from functools import partial
from typing import TYPE_CHECKING

from ....scene import Button, Node, Play, Row, Tap, Text, picture
from ....scene.motion import PULSE, RISE_IN
from ....scene.palette import PLUM, WHITE
from ....scene.sound import POP
from ..content.bakeries import BAKERIES
from ..rules.game import CakesGame
from . import book, menus
from .pieces import coins

if TYPE_CHECKING:
    from .screen import CakesView, Menu


def buttons(view: "CakesView") -> Node:
    def opener(label: str, art: str, menu: "Menu") -> Node:
        return Button(label, partial(view.open, menu), picture(art), WHITE, size=13, stacked=True)

    row = [
        opener("Upgrades", "sparkles", menus.upgrades),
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


def tip(game: CakesGame) -> Node:
    words = _advice(game)
    return Text(
        words,
        14,
        WHITE,
        bold=True,
        id=f"tip-{words}",
        x=180,
        y=566,
        width=340,
        height=22,
        enter=RISE_IN,
    )


def _advice(game: CakesGame) -> str:
    shop, board = game.shop, game.board
    if not any(board) or (shop.best == 1 and board.count(1) == 1):
        return "Tap Serve to bake a cake!"
    if shop.best == 1:
        return "Drag a cake onto its twin!"
    if 0 not in board:
        twins = len(set(board)) < len(board)
        return "Merge twins to make room." if twins else "Sell a cake to make room."
    if shop.oven == 1 and not shop.upgrade_obstacle("oven"):
        return "A better oven is waiting in Upgrades!"
    for bakery in BAKERIES.values():
        tally, goal = bakery.key
        if tally == shop.name and bakery.name not in game.state.shops:
            return f"Bake level {goal} to open {bakery.title}."
    return f"What will level {shop.best + 1} be?"
