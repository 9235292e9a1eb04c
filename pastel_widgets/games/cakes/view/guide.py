"""What to do next: a tip along the table's edge, and a baker and a hand for the first moves."""

from ....scene import Group, Motion, Node, Row, Sprite, Text, picture
from ....scene.motion import BOB, POP_IN, POP_OUT, RISE_IN
from ....scene.palette import PLUM, WHITE
from ..content.bakeries import BAKERIES
from ..rules.game import CakesGame
from ..rules.shop import PLATES
from .table import spot

_POINT = Motion(0.9, y=(0, 12, 0))


def guide(game: CakesGame) -> list[Node | None]:
    words = _advice(game)
    tip = Text(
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
    return [tip, _welcome(game) if not game.shop.best else _first_merge(game)]


def _welcome(game: CakesGame) -> Node:
    hello = Text(f"Welcome to\n{game.bakery.title}!", size=21, color=PLUM, bold=True)
    baker = Sprite(picture("cook"), width=84, loop=BOB)
    card = Row([baker, hello], look="panel", color=WHITE, gap=12, width=290)
    hand = Sprite(picture("backhand-index-pointing-down"), y=148, width=60, loop=_POINT)
    return Group([card, hand], id="welcome", x=180, y=356, enter=POP_IN, exit=POP_OUT)


def _first_merge(game: CakesGame) -> Node | None:
    board = game.board
    twins = [spot(plate, len(board) > PLATES) for plate, level in enumerate(board) if level == 1]
    if game.tally("merged") or len(twins) < 2:
        return None
    (x, y), (to_x, to_y) = twins[:2]
    across, down = to_x - x, to_y - y
    swipe = Motion(2, x=(0, 0, across, across), y=(0, 0, down, down), opacity=(0, 1, 1, 0))
    hand = picture("backhand-index-pointing-up")
    return Sprite(hand, id="swipe", x=x, y=y + 36, width=50, loop=swipe)


def _advice(game: CakesGame) -> str:
    shop, board = game.shop, game.board
    if not any(board) or (shop.best == 1 and board.count(1) == 1):
        return "Tap Serve to bake a cake!"
    if shop.best == 1:
        return "Drag a cake onto its twin!"
    if 0 not in board:
        twins = len(set(board)) < len(board)
        return "Merge twins to make room." if twins else "Sell a cake to make room."
    if shop.oven == 1 and game.can_buy("oven"):
        return "A better oven is waiting in Upgrades!"
    for bakery in BAKERIES.values():
        tally, goal = bakery.key
        if tally == shop.name and bakery.name not in game.state.shops:
            return f"Bake level {goal} to open {bakery.title}."
    return f"What will level {shop.best + 1} be?"
