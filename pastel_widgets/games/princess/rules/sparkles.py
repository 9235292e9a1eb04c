"""Sparkle Pop.

The field has eighteen spots, in pairs, and one spot of each pair is lit. Popping it lights the
other, so there are always nine sparkles, and a browser knows the next without having to ask.
"""

from functools import lru_cache
from typing import Annotated, ClassVar

from msgspec import Meta, field

from ....engine import Chance, Refused
from .rounds import TimedRound

SPARKLES = 9
SIZE = 74
WIDTH, HEIGHT = 360, 540
_COLUMNS, _ROWS = 4, 5

STEP = 0.5
"""The seconds that a pop takes when it is given no time."""
MOST_A_SECOND = 20


@lru_cache(maxsize=32)
def spots(seed: int) -> tuple[tuple[int, int], ...]:
    """Each spot's centre. It lies in a cell of its own, so sparkles never overlap."""
    chance = Chance(seed)

    def within(cell: int, length: int) -> int:
        return cell * length + SIZE // 2 + chance.below(length - SIZE + 1)

    return tuple(
        (within(cell % _COLUMNS, WIDTH // _COLUMNS), within(cell // _COLUMNS, HEIGHT // _ROWS))
        for cell in chance.sample(range(_COLUMNS * _ROWS), 2 * SPARKLES)
    )


def partner(spot: int) -> int:
    return (spot + SPARKLES) % (2 * SPARKLES)


class SparklesRound(TimedRound, tag="sparkles", kw_only=True):
    name: ClassVar[str] = "sparkles"
    seconds: ClassVar[int] = 20
    coins_each: ClassVar[int] = 3
    present_score: ClassVar[int] = 12

    lit: list[Annotated[int, Meta(ge=0, lt=2 * SPARKLES)]] = field(
        default_factory=lambda: list(range(SPARKLES))
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if [spot % SPARKLES for spot in self.lit] != list(range(SPARKLES)):
            raise ValueError("one spot of each pair must be lit")
        if self.score > SPARKLES + MOST_A_SECOND * self.elapsed + 1:
            raise ValueError("nobody can pop that many sparkles")

    def pop(self, spot: int, seconds: float | None) -> None:
        if spot not in self.lit:
            raise Refused("There is no sparkle there.")
        if seconds is None:
            seconds = min(self.elapsed + STEP, self.seconds)
        self.check_time(seconds)
        if self.score >= SPARKLES + MOST_A_SECOND * seconds:
            raise Refused("Nobody can pop that fast.")
        self.lit[spot % SPARKLES] = partner(spot)
        self.elapsed = seconds
        self.score += 1
