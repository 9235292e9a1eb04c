"""The clock of a timed round. The browser is given the whole round, and plays it by itself."""

from functools import partial

from ....scene import (
    Animate,
    Button,
    Counter,
    Effect,
    Motion,
    Play,
    Row,
    Sprite,
    Timer,
    icon,
    motion,
    picture,
)
from ..art import sounds, toys
from ..rules.rounds import TimedRound
from . import parts
from .visit import Visit

GET_READY = 2.1
COUNTDOWN = [Sprite(toys.numeral(n), id=f"count-{n}", x=180, y=220, opacity=0) for n in (3, 2, 1)]
_COUNT = Motion(0.68, scale=(0.3, 1.1, 1, 1, 1.3), opacity=(0, 1, 1, 1, 0))


def _cues(seconds: int) -> list[Effect]:
    cues: list[Effect] = [Play(sounds.GO)]
    for number in (3, 2, 1):
        before = round(-GET_READY * number / 3 + 0.05, 2)
        cues += [Play(sounds.TICK, delay=before), Animate(_COUNT, f"count-{number}", delay=before)]
        cues.append(Play(sounds.TICK, delay=seconds - number))
    return cues


def scoreboard(visit: Visit, on: TimedRound, *at_start: Effect) -> Row:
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
