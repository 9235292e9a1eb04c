"""Sparkle Pop."""

from functools import partial

from ....scene import (
    Add,
    Animate,
    Board,
    Burst,
    Flight,
    Float,
    Hide,
    Motion,
    Node,
    Play,
    Show,
    Sprite,
    Tap,
    motion,
)
from ....scene.stickers import glint
from ..art import sounds, toys
from ..rules import sparkles
from . import parts
from .clock import COUNTDOWN, scoreboard
from .visit import Visit

_TWINKLES = [
    Motion(1.3, delay=-n * 0.3, scale=(0.92, 1, 0.92), angle=(-6, 6, -6)) for n in range(4)
]
_POPPED = [Hide(), Add("score"), Burst(count=8, art=glint(), size=20, spread=70), Float("+1")]


def _sparkle(visit: Visit, on: sparkles.SparklesRound, spot: int) -> Sprite:
    x, y = sparkles.spots(on.seed)[spot]
    feedback = [
        *_POPPED,
        Show(f"sparkle-{sparkles.partner(spot)}"),
        Play(sounds.SCALE[spot % len(sounds.SCALE)]),
    ]
    return Sprite(
        toys.sparkle(),
        id=f"sparkle-{spot}",
        name="Sparkle",
        x=x,
        y=y,
        hidden=spot not in on.lit,
        enter=motion.POP_IN,
        loop=_TWINKLES[spot % len(_TWINKLES)],
        flight=Flight(0, on.seconds, x, y),  # It goes nowhere, but shows only while the clock runs.
        tap=None if visit.paused else Tap(partial(visit.game.pop, spot), feedback, timed=True),
    )


def sparkle_pop(visit: Visit, on: sparkles.SparklesRound) -> list[Node]:
    field = [
        *parts.scenery(sparkles.WIDTH / 2, sparkles.HEIGHT - 70),
        *(_sparkle(visit, on, spot) for spot in range(2 * sparkles.SPARKLES)),
        *COUNTDOWN,
    ]
    board = Board(field, id="field", width=sparkles.WIDTH, height=sparkles.HEIGHT, reach=8)
    arrivals = (Animate(motion.POP_IN, f"sparkle-{spot}") for spot in range(sparkles.SPARKLES))
    return [scoreboard(visit, on, *arrivals), board]
