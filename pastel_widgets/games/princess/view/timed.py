"""Catch Hearts and Sparkle Pop. The browser is given the whole round, and plays it by itself."""

from collections.abc import Callable
from functools import partial

from ....scene import (
    Add,
    Animate,
    Board,
    Burst,
    Button,
    Catch,
    Counter,
    Effect,
    Flight,
    Float,
    Group,
    Hide,
    Motion,
    Node,
    Play,
    Row,
    Show,
    Slide,
    Sprite,
    Tap,
    Timer,
    icon,
    motion,
    picture,
)
from ..art import garden, portraits, toys
from ..rules import hearts, sparkles
from ..rules.rounds import TimedRound
from . import parts, sounds
from .visit import Visit

GET_READY = 2.1
_FIELD_HEIGHT = 660
_OUT_OF_SIGHT = 860
_TOP = 24
"""Where a heart is born, behind the clouds. It is first in reach at the rim of her basket."""
_RIM = _TOP + hearts.DROP + 14
_PINKS = ("#ff6fae", "#ff8fc0", "#ff5c93")

_TWINKLES = [
    Motion(1.3, delay=-n * 0.3, scale=(0.92, 1, 0.92), angle=(-6, 6, -6)) for n in range(4)
]
_BOING = Motion(0.25, scale_x=(1, 1.1, 1), scale_y=(1, 0.9, 1), pivot=(0.5, 1))
_COUNT = Motion(0.68, scale=(0.3, 1.1, 1, 1, 1.3), opacity=(0, 1, 1, 1, 0))


def _cues(seconds: int) -> list[Effect]:
    cues: list[Effect] = [Play(sounds.GO)]
    for number in (3, 2, 1):
        before = round(-GET_READY * number / 3 + 0.05, 2)
        cues += [Play(sounds.TICK, delay=before), Animate(_COUNT, f"count-{number}", delay=before)]
        cues.append(Play(sounds.TICK, delay=seconds - number))
    return cues


def _countdown() -> list[Node]:
    return [Sprite(toys.numeral(n), id=f"count-{n}", x=180, y=220, opacity=0) for n in (3, 2, 1)]


def _scoreboard(visit: Visit, on: TimedRound, *at_start: Effect) -> Row:
    timer = Timer(
        on.seconds,
        visit.game.finish,
        on.elapsed or -GET_READY,
        picture("alarm-clock"),
        visit.paused,
        [*_cues(on.seconds), *at_start],
        id=f"timer-{on.seed}-{visit.clock_changes}",
        name="Seconds left",
    )
    score = Counter(on.score, parts.PICTURES[on.name], id="score", name="Score", size=20)
    pause = Button(
        do=partial(visit.pause, not visit.paused),
        art=icon("play" if visit.paused else "pause"),
        id="pause",
        name="Carry on" if visit.paused else "Pause",
        loop=motion.PULSE if visit.paused else None,
    )
    return parts.round_bar(visit, [timer, score], pause)


def _falling(heart: hearts.Heart, catch: Callable[..., object]) -> Sprite:
    feedback = [
        Hide(),
        Add("score"),
        Play(sounds.SCALE[heart.number % len(sounds.SCALE)]),
        Burst(count=6, art=toys.glint(), size=18, spread=60),
        Animate(_BOING, "catcher-body"),
    ]
    fall = _OUT_OF_SIGHT - _TOP
    return Sprite(
        toys.heart(_PINKS[heart.number % len(_PINKS)]),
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
        *_countdown(),
    ]
    return [
        _scoreboard(visit, on),
        Board(field, id="field", width=hearts.WIDTH, height=_FIELD_HEIGHT),
    ]


def _sparkle(visit: Visit, on: sparkles.SparklesRound, spot: int) -> Sprite:
    x, y = sparkles.spots(on.seed)[spot]
    feedback = [
        Hide(),
        Show(f"sparkle-{sparkles.partner(spot)}"),
        Add("score"),
        Play(sounds.SCALE[spot % len(sounds.SCALE)]),
        Burst(count=8, art=toys.glint(), size=20, spread=70),
        Float("+1"),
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
        *_countdown(),
    ]
    board = Board(field, id="field", width=sparkles.WIDTH, height=sparkles.HEIGHT, reach=8)
    arrivals = (Animate(motion.POP_IN, f"sparkle-{spot}") for spot in range(sparkles.SPARKLES))
    return [_scoreboard(visit, on, *arrivals), board]
