"""Bits that the menus and the cards share."""

from ....scene import (
    Button,
    Column,
    Counter,
    Group,
    Look,
    Model,
    Motion,
    Node,
    Row,
    Sprite,
    Text,
    picture,
)
from ....scene.gestures import Handler
from ....scene.motion import POP_IN
from ....scene.palette import BERRY, MAUVE, PLUM
from ..art import props

_TURNING = Motion(24, "linear", angle=(0, 360))
_TWIRL = Motion(1.1, "out", spin=(-360, 0), scale=(0.2, 1))


def heading(text: str) -> Text:
    return Text(text, size=25, color=BERRY, bold=True)


def remark(text: str) -> Text:
    return Text(text, size=15, color=MAUVE)


def caption(title: str, *below: str | Node) -> Column:
    """A bold line with smaller ones under it, to fill the middle of a row."""
    lines = [
        Text(x, size=13, color=MAUVE, align="start") if isinstance(x, str) else x for x in below
    ]
    return Column(
        [Text(title, size=16, color=PLUM, bold=True, align="start"), *lines], gap=2, grow=1
    )


def coins(amount: int, text: str = "{}", size: float = 16) -> Counter:
    return Counter(amount, picture("coin"), text, size=size, color=PLUM, pill=False)


def price_button(name: str, price: int, do: Handler, color: str) -> Button:
    return Button(
        do=do, name=name, color=color, children=[coins(price)], needs=("coins", str(price))
    )


def spotlight(look: Look) -> Node:
    """Something to celebrate, in front of turning rays."""
    if isinstance(look, Model):
        star = Sprite(look, y=-12, width=184, enter=_TWIRL)
    else:
        star = Sprite(look, width=124, enter=POP_IN)
    rays = Sprite(props.rays(), width=220, loop=_TURNING)
    return Row([Group([rays, star], width=220, height=214)])
