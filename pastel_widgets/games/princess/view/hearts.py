"""Catch Hearts."""

from collections.abc import Callable
from functools import partial

from ....scene import (
    Add,
    Animate,
    Board,
    Burst,
    Catch,
    Flight,
    Group,
    Hide,
    Motion,
    Node,
    Play,
    Slide,
    Sprite,
)
from ....scene.stickers import glint
from ..art import garden, portraits, sounds, toys
from ..rules import hearts
from . import parts
from .clock import COUNTDOWN, scoreboard
from .visit import Visit

_FIELD_HEIGHT = 660
_OUT_OF_SIGHT = 860
_TOP = 24
"""Where a heart is born, behind the clouds. It is first in reach at the rim of her basket."""
_RIM = _TOP + hearts.DROP + 14

_LOOKS = [toys.heart(pink) for pink in ("#ff6fae", "#ff8fc0", "#ff5c93")]
_BOING = Motion(0.25, scale_x=(1, 1.1, 1), scale_y=(1, 0.9, 1), pivot=(0.5, 1))
_CAUGHT = [
    Hide(),
    Add("score"),
    Burst(count=6, art=glint(), size=18, spread=60),
    Animate(_BOING, "catcher-body"),
]


def _falling(heart: hearts.Heart, catch: Callable[..., object]) -> Sprite:
    feedback = [*_CAUGHT, Play(sounds.SCALE[heart.number % len(sounds.SCALE)])]
    fall = _OUT_OF_SIGHT - _TOP
    return Sprite(
        _LOOKS[heart.number % len(_LOOKS)],
        id=f"heart-{heart.number}",
        x=heart.x,
        y=_TOP,
        flight=Flight(heart.born, round(fall / heart.speed, 3), heart.x, _OUT_OF_SIGHT),
        catch=Catch(
            partial(catch, heart.number), heart.arrives, heart.leaves, hearts.REACH, feedback
        ),
    )


def catch_hearts(visit: Visit, on: hearts.HeartsRound) -> list[Node]:
    game = visit.game
    her = Sprite(portraits.portrait(game.selected, game.items), y=-30, width=100)
    catcher = Group(
        [Group([her, Sprite(portraits.basket(), y=22, width=88)], id="catcher-body")],
        id=f"catcher-{visit.clock_changes}",
        name="Catcher",
        x=on.x,
        y=_RIM,
        width=84,
        height=130,
        slide=Slide(hearts.LEFT, hearts.RIGHT, hearts.FINGER_SPEED, hearts.KEY_SPEED),
    )
    field = [
        *parts.scenery(hearts.WIDTH / 2, _RIM + 40),
        parts.banner(visit.message, x=hearts.WIDTH / 2, y=_FIELD_HEIGHT - 34),
        catcher,
        *(_falling(heart, game.catch) for heart in on.to_come()),
        Sprite(garden.clouds(), x=hearts.WIDTH / 2, y=_TOP + 4),
        *COUNTDOWN,
    ]
    return [
        scoreboard(visit, on),
        Board(field, id="field", width=hearts.WIDTH, height=_FIELD_HEIGHT),
    ]
