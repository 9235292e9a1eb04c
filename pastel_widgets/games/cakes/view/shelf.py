"""The top of the stall: its sign, and the shelf with the map, awards, secrets, gift and till."""

from functools import cache, partial
from typing import TYPE_CHECKING

from ....scene import (
    Animate,
    Burst,
    Counter,
    Drop,
    Group,
    Motion,
    Node,
    Play,
    Row,
    Say,
    Sprite,
    Tap,
    Text,
    picture,
)
from ....scene.motion import POP_IN, POP_OUT, SQUASH
from ....scene.palette import MAUVE, PLUM, WHITE
from ....scene.sound import CLICK, COIN
from ..art import cake, props, stall
from ..art.sounds import UNWRAP
from ..content.bakeries import FIRST
from ..content.recipe import Secret
from . import book, menus

if TYPE_CHECKING:
    from .view import CakesView, Menu

_PRESS = (Play(CLICK), Animate(SQUASH))
_WIGGLE = Motion(2, angle=(0, -9, 9, -7, 7, 0, 0, 0, 0, 0, 0), pivot=(0.5, 1))


def shelf(view: "CakesView") -> list[Node]:
    """Treats stand in for the things that a beginner has no use for yet."""
    game, state = view.game, view.game.state
    best = state.shops[FIRST].best
    first, second = game.bakery.secrets
    unvisited = any(not shop.best for shop in state.shops.values() if shop is not game.shop)
    return [
        _sign(view),
        _door(view, 0, "Map", "world-map", menus.bakeries, unvisited)
        if best >= 5
        else _treat(0, "teapot"),
        _door(view, 1, "Awards", "trophy", menus.awards, bool(state.prizes))
        if game.awards
        else _treat(1, "croissant"),
        _secret(view, 2, first) if best >= 4 else _treat(2, "honey-pot"),
        _secret(view, 3, second) if best >= 4 else _treat(3, "pie"),
        _treat(4, "potted-plant"),
        _gift(view),
        _till(view) if best >= 2 or 0 not in game.board else _treat(5, "doughnut"),
    ]


@cache
def _treat(slot: int, name: str) -> Node:
    return Sprite(picture(name), id=name, x=_x(slot), y=91, width=40, exit=POP_OUT)


def _x(slot: int) -> float:
    return 30 + slot * 60


def _door(view: "CakesView", slot: int, label: str, art: str, menu: "Menu", news: bool) -> Node:
    return _item(slot, label, _picture(art), Tap(partial(view.open, menu), _PRESS), news)


def _till(view: "CakesView") -> Node:
    sell = partial(view.by_hand, view.game.sell)
    drop = Drop("*", sell, (Play(COIN), Animate(SQUASH)), then="vanish", wanted=True)
    advice = Say("Drag a cake to the piggy to sell it.", props.piggy_bank())
    return _item(
        5,
        "Sell",
        Sprite(props.piggy_bank(), x=-3, y=-6, width=48),
        Tap(partial(view.play, advice), _PRESS),
        drop=drop,
    )


def _sign(view: "CakesView") -> Node:
    title = Text(view.game.bakery.title, size=18, color=PLUM, bold=True)
    income = Counter(
        view.game.shop.income,
        picture("coin"),
        "+{}/s",
        size=15,
        color=MAUVE,
        pill=False,
        id="income",
        name="Coins a second here",
    )
    return Row([title, income], look="pill", color=WHITE, x=180, y=27, id="sign")


def _picture(name: str) -> Sprite:
    return Sprite(picture(name), y=-5, width=42)


def _item(
    slot: int,
    label: str,
    thing: Node,
    tap: Tap,
    news: bool = False,
    drop: Drop | None = None,
    name: str = "",
) -> Group:
    return Group(
        [
            Sprite(stall.glow(), y=-6, width=76, when="wanted") if drop else None,
            thing,
            Text(label, y=31, size=14, color=PLUM, bold=True),
            Sprite(props.alert(), x=19, y=-24, enter=POP_IN, exit=POP_OUT) if news else None,
        ],
        id=f"shelf-{slot}",
        name=name or label,
        x=_x(slot),
        enter=POP_IN,
        exit=POP_OUT,
        y=94,
        width=60,
        height=80,
        tap=tap,
        drops=[drop] if drop else (),
    )


def _secret(view: "CakesView", slot: int, secret: Secret) -> Node:
    if secret.recipe.name in view.game.shop.secrets:
        thing = Sprite(cake.cake(secret.recipe), y=-13, width=58, enter=POP_IN, id=f"secret-{slot}")
    else:
        thing = Sprite(props.cloche(), y=-5, width=50)
    tap = Tap(partial(view.open, partial(book.riddle, secret=secret)), _PRESS)
    return _item(slot, "Secret", thing, tap, name=f"Secret recipe {slot - 1}")


def _gift(view: "CakesView") -> Node:
    """It arrives in front of the plant, with no message from Python."""
    game = view.game
    box = Sprite(props.gift(), width=52, loop=_WIGGLE)
    tap = Tap(partial(view.by_hand, game.open_gift), (Play(UNWRAP), Burst()))
    gift = _item(
        4, "Gift", Group([Sprite(stall.glow(), width=70), box], y=-8), tap, name="Open gift"
    )
    gift.id, gift.appears_at = f"gift-{game.state.gift_at}", game.state.gift_at / 1000
    return gift
