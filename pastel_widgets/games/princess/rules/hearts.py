"""Catch Hearts. Places are in the units of a field that is the same on every screen."""

import math
from functools import lru_cache
from typing import Annotated, ClassVar, NamedTuple

from msgspec import Meta, field

from ....engine import Chance, Refused
from .rounds import TimedRound

WIDTH = 360
LEFT, RIGHT = 36, 324
DROP = 440
"""How far a heart falls before the catcher can reach it."""
REACH = 42
DEPTH = 56
"""How much further it falls before it is missed."""

EVERY = 0.45
SLOWEST, FASTEST = 150, 270
HEARTS = 61
"""The last of them arrives just in time, however slowly it falls."""

FINGER_SPEED = 2000
KEY_SPEED = 420
STEP = 0.1
"""The seconds that one `steer` takes."""

# A browser measures once a frame, and rounds what it reports.
_SPARE_SECONDS, _SPARE_UNITS = 0.02, 1


class Heart(NamedTuple):
    number: int
    x: int
    speed: int
    born: float
    arrives: float
    leaves: float


@lru_cache(maxsize=1024)
def heart(seed: int, number: int) -> Heart:
    chance = Chance(seed * HEARTS + number)
    x, speed = LEFT + chance.below(RIGHT - LEFT + 1), SLOWEST + chance.below(FASTEST - SLOWEST + 1)
    born = number * EVERY
    times = born, born + DROP / speed, born + (DROP + DEPTH) / speed
    return Heart(number, x, speed, *(round(time, 3) for time in times))


class HeartsRound(TimedRound, tag="hearts", kw_only=True):
    name: ClassVar[str] = "hearts"
    seconds: ClassVar[int] = 30
    coins_each: ClassVar[int] = 2
    present_score: ClassVar[int] = 9

    x: Annotated[float, Meta(ge=LEFT, le=RIGHT)] = WIDTH / 2
    caught: Annotated[list[int], Meta(max_length=HEARTS)] = field(default_factory=list)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.score != len(self.caught):
            raise ValueError("the score is not the number of hearts caught")

    def to_come(self) -> list[Heart]:
        """Every heart that has not been caught, born yet or not."""
        return [heart(self.seed, n) for n in range(HEARTS) if n not in self.caught]

    def falling(self) -> list[Heart]:
        """The hearts that are in the air now and can still be caught, oldest first."""
        born = self._born(self.elapsed - (DROP + DEPTH) / SLOWEST, self.elapsed)
        return [each for each in born if each.leaves >= self.elapsed]

    def height(self, falling: Heart) -> float:
        """How far above the catcher a heart is. It can be caught from 0 down to `-DEPTH`."""
        return DROP - (self.elapsed - falling.born) * falling.speed

    def steer(self, direction: int) -> None:
        self.x = min(max(self.x + direction * KEY_SPEED * STEP, LEFT), RIGHT)
        self.elapsed = now = min(round(self.elapsed + STEP, 3), self.seconds)
        for each in self._born(now - (DROP + DEPTH) / SLOWEST, now - DROP / FASTEST):
            if each.arrives <= now <= each.leaves and abs(each.x - self.x) <= REACH:
                self._take(each)

    def catch(self, number: int, seconds: float, x: float) -> None:
        if not 0 <= number < HEARTS or number in self.caught:
            raise Refused("That heart is not there to catch.")
        self.check_time(seconds)
        target = heart(self.seed, number)
        if not target.arrives - _SPARE_SECONDS <= seconds <= target.leaves + _SPARE_SECONDS:
            raise Refused("That heart was out of reach then.")
        if not LEFT <= x <= RIGHT or abs(x - target.x) > REACH + _SPARE_UNITS:
            raise Refused("She was too far from that heart.")
        if abs(x - self.x) > FINGER_SPEED * (seconds - self.elapsed + _SPARE_SECONDS):
            raise Refused("She cannot run that fast.")
        self.x, self.elapsed = x, seconds
        self._take(target)

    def _born(self, since: float, until: float) -> list[Heart]:
        first, last = max(math.floor(since / EVERY), 0), min(math.floor(until / EVERY), HEARTS - 1)
        return [heart(self.seed, n) for n in range(first, last + 1) if n not in self.caught]

    def _take(self, caught: Heart) -> None:
        self.caught.append(caught.number)
        self.score += 1
