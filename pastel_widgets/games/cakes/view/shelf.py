"""The top of the stall: its sign, and the shelf with the map, awards, secrets, gift and till."""

from functools import partial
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
from ..content.recipe import Secret
from . import book, menus
from .sounds import UNWRAP

if TYPE_CHECKING:
    from .screen import CakesView

_PRESS = (Play(CLICK), Animate(SQUASH))
_WIGGLE = Motion(2, angle=(0, -9, 9, -7, 7, 0, 0, 0, 0, 0, 0), pivot=(0.5, 1))


def shelf(view: "CakesView") -> list[Node]:
    game = view.game
    first, second = game.bakery.secrets
    unvisited = any(not shop.best for shop in game.state.shops.values() if shop is not game.shop)
    sell = Drop(
        "*", partial(view.by_hand, game.sell), (Play(COIN), Animate(SQUASH)), "vanish", True
    )
    how_to_sell = Say("Drag a cake to the piggy to sell it.", picture("pig-face"))
    return [
        _sign(view),
        _item(
            0,
            "Map",
            _picture("world-map"),
            Tap(partial(view.open, menus.bakeries), _PRESS),
            unvisited,
        ),
        _item(
            1,
            "Awards",
            _picture("trophy"),
            Tap(partial(view.open, menus.awards), _PRESS),
            bool(game.state.prizes),
        ),
        _secret(view, 2, first),
        _secret(view, 3, second),
        *_gift(view),
        _item(
            5, "Sell", _picture("pig-face"), Tap(partial(view.play, how_to_sell), _PRESS), drop=sell
        ),
    ]


def _sign(view: "CakesView") -> Node:
    title = Text(view.game.bakery.title, size=18, color=PLUM, bold=True)
    income = Counter(
        view.game.income,
        picture("coin"),
        "+{}/s",
        size=15,
        color=MAUVE,
        pill=False,
        id="income",
        name="Coins a second",
    )
    return Row([title, income], look="pill", color=WHITE, x=180, y=30, id="sign")


def _picture(name: str) -> Sprite:
    return Sprite(picture(name), y=-6, width=44)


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
        x=35 + slot * 58,
        y=110,
        width=58,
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


def _gift(view: "CakesView") -> list[Node]:
    """A faint gift that is still being wrapped, which the real one covers when its time comes."""
    game = view.game
    wrapping = Say("A surprise is being wrapped. Keep baking!", picture("ribbon"))
    faint = Sprite(picture("wrapped-gift"), y=0, width=32, opacity=0.35)
    waiting = _item(4, "Gift", faint, Tap(partial(view.play, wrapping), _PRESS), name="Next gift")
    ready = Group(
        [
            Sprite(stall.glow(), y=-6, width=72),
            Sprite(picture("wrapped-gift"), y=-8, width=48, loop=_WIGGLE),
        ],
        id=f"gift-{game.state.gift_at}",
        name="Open gift",
        x=waiting.x,
        y=waiting.y,
        width=waiting.width,
        height=waiting.height,
        appears_at=game.state.gift_at / 1000,
        enter=POP_IN,
        exit=POP_OUT,
        tap=Tap(partial(view.by_hand, game.open_gift), (Play(UNWRAP), Burst())),
    )
    return [waiting, ready]
