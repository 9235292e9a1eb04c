"""Everything that My Princess remembers."""

from collections.abc import Collection, Iterable
from typing import Annotated

from msgspec import Meta, Struct, field

from ....engine import State
from ..content import ITEMS, MINI_GAMES, NAILS, POLISHES, PRINCESSES
from .cards import CardsRound
from .hearts import HeartsRound
from .rounds import Score
from .sparkles import SparklesRound

FULL = 100
RICHEST = 10**12

Stat = Annotated[int, Meta(ge=0, le=FULL)]
Amount = Annotated[int, Meta(ge=0, le=RICHEST)]


def _check_names(names: Iterable[str], known: Collection[str]) -> None:
    names = list(names)
    if len(set(names)) < len(names) or not set(names) <= set(known):
        raise ValueError(f"expected some of {', '.join(known)}")


class Princess(Struct):
    care: Stat = 55
    fun: Stat = 55
    style: Stat = 30
    nails: Annotated[list[str | None], Meta(min_length=NAILS, max_length=NAILS)] = field(
        default_factory=lambda: [None] * NAILS
    )
    """Each nail's polish, from the thumb. A bare nail is `None`."""

    def __post_init__(self) -> None:
        _check_names({nail for nail in self.nails if nail is not None}, POLISHES)

    @property
    def total(self) -> int:
        return self.care + self.fun + self.style


class PrincessState(State, kw_only=True):
    coins: Amount = 35
    presents: Amount = 0
    princesses: dict[str, Princess] = field(default_factory=lambda: {"rose": Princess()})
    selected: str = "rose"
    items: list[str] = field(default_factory=list)
    polish: str = "pink"
    mini_games: list[str] = field(default_factory=lambda: ["hearts"])
    """The ones that are unlocked."""
    bests: dict[str, Score] = field(default_factory=dict)
    wears_photo: bool = True
    """Whether the Magic Mirror's photo, if there is one, is her face."""
    round: HeartsRound | SparklesRound | CardsRound | None = None

    def __post_init__(self) -> None:
        _check_names(self.princesses, PRINCESSES)
        _check_names([self.selected], self.princesses)
        _check_names(self.items, ITEMS)
        _check_names([self.polish], POLISHES)
        _check_names(self.mini_games, MINI_GAMES)
        _check_names(self.bests, MINI_GAMES)
