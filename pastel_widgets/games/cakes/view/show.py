"""The baking show: five seconds of television that double a gift."""

from typing import TYPE_CHECKING

from ....scene import Burst, Dialog, Motion, Node, Play, Row, Sprite, Timer, picture
from ..art import props
from ..art.sounds import SHOW_TUNE
from ..rules.state import SHOW_SECONDS
from .pieces import heading, remark

if TYPE_CHECKING:
    from .view import CakesView

_STIR = Motion(0.5, angle=(-5, 5, -5), pivot=(0.5, 1))
_DANCE = Motion(0.76, y=(0, -8, 0), angle=(-4, 4, -4))
_INGREDIENTS = ("egg", "butter", "glass-of-milk", "strawberry")


def baking_show(view: "CakesView") -> Dialog:
    game = view.game
    on_air = [
        Sprite(picture("cook"), x=-72, y=10, width=80, loop=_DANCE),
        *(_ingredient(turn, name) for turn, name in enumerate(_INGREDIENTS)),
        Sprite(view.model(max(1, game.shop.best)), x=76, y=14, width=78, enter=_RISE),
        Sprite(picture("bowl-with-spoon"), y=34, width=68, loop=_STIR, id="bowl"),
    ]
    timer = Timer(
        SHOW_SECONDS,
        lambda: game.wait(game.show_left),
        elapsed=SHOW_SECONDS - game.show_left,
        art=picture("timer-clock"),
        cues=[Play(SHOW_TUNE), Burst("bowl", delay=3.3)],
        id=f"show-{game.state.show_ends}",
        name="Time left",
    )
    children = [
        heading("The Baking Show"),
        Row([Sprite(props.television(), on_air, width=248)]),
        Row([timer]),
        remark("Watch to the end to double your gift!"),
    ]
    return Dialog(children, lambda: view.by_hand(game.skip_show), id="show", name="The Baking Show")


_RISE = Motion(4, "linear", scale=(*(0,) * 12, 1.2, 1, 1), pivot=(0.5, 0.8))


def _ingredient(turn: int, name: str) -> Node:
    """It falls into the bowl, and waits there unseen for the others to take their turns."""
    fall = Motion(
        3.2, "linear", turn * 0.8 - 3.2,
        y=(-92, -80, -50, *(0,) * 10), opacity=(0, 1, 1, 1, *(0,) * 9), angle=(0, 720),
    )  # fmt: skip
    return Sprite(picture(name), y=38, width=32, loop=fall)
