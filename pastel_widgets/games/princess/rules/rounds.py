"""What the rounds of all the mini-games have in common."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from ....engine import Refused

SEEDS = 2**32
Score = Annotated[int, Meta(ge=0, le=10**9)]


class Round(Struct, tag_field="name", kw_only=True):
    """One go at a mini-game. Its whole layout follows from `seed`, so a save stays small."""

    name: ClassVar[str]

    seed: Annotated[int, Meta(ge=0, lt=SEEDS)]
    score: Score = 0

    @property
    def over(self) -> bool:
        raise NotImplementedError

    def prize(self) -> tuple[int, int]:
        """The coins and the presents that the score is worth."""
        raise NotImplementedError

    def beats(self, score: int) -> bool:
        return self.score > score


class TimedRound(Round, kw_only=True):
    """A round with a clock of its own, which only its moves advance.

    The game's time will not do: on a slow link, it runs ahead of what the player has seen.
    """

    seconds: ClassVar[int]
    coins_each: ClassVar[int]
    present_score: ClassVar[int]

    elapsed: float = 0

    def __post_init__(self) -> None:
        if not 0 <= self.elapsed < self.seconds:
            raise ValueError("the round's clock is out of range")

    @property
    def over(self) -> bool:
        return self.elapsed >= self.seconds

    def prize(self) -> tuple[int, int]:
        return self.score * self.coins_each, int(self.score >= self.present_score)

    def check_time(self, seconds: float) -> None:
        if not self.elapsed <= seconds <= self.seconds:
            raise Refused(f"The time must be from {self.elapsed:g} to {self.seconds} seconds.")
