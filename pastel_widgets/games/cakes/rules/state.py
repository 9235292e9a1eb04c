"""Everything that a game of Merge Cakes remembers."""

from msgspec import Struct, field

from ....engine import State
from ..content.awards import AWARDS
from ..content.bakeries import FIRST
from .shop import Count, Level, Shop, check_coins

SHOW_SECONDS = 5


class Gift(Struct, frozen=True):
    """Coins, or a cake of some level. A cake that finds no plate becomes the coins instead."""

    coins: int
    level: Level = 0

    def __post_init__(self) -> None:
        check_coins(self.coins)


class CakesState(State):
    coins: int = 2_000
    here: str = FIRST
    shops: dict[str, Shop] = field(default_factory=lambda: {FIRST: Shop(FIRST)})
    tallies: dict[str, int] = field(default_factory=lambda: {"bakeries": 1})
    prizes: list[str] = field(default_factory=list)
    """The awards that are won and not yet claimed."""
    gift_at: Count = 45_000
    gift: Gift | None = None
    """The last gift, while a baking show can still double it."""
    show_ends: Count = 0

    def __post_init__(self) -> None:
        check_coins(self.coins, *self.tallies.values())
        if self.here not in self.shops or any(k != shop.name for k, shop in self.shops.items()):
            raise ValueError("the bakeries are mixed up")
        if len(AWARDS.keys() & self.prizes) != len(self.prizes):
            raise ValueError("a prize is unknown or repeated")
        if self.milliseconds > 2**62 or len(self.tallies) > 50:
            raise ValueError("the clock or the tallies are impossible")
        if self.show_ends > (self.milliseconds + SHOW_SECONDS * 1000 if self.gift else 0):
            raise ValueError("the baking show is too long, or has no gift to double")
