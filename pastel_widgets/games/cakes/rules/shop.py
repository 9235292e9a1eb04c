"""One bakery's table and upgrades, and the sums that follow from them."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from ..content.bakeries import BAKERIES

ROWS = 4
PLATES = 12
WIDE_PLATES = 16
TOP_LEVEL = 999
"""Far beyond a lifetime's play. It keeps a made-up save from asking for endless arithmetic."""
OVEN_GAP = 5
"""An oven's cakes stay this many levels below the best one baked, so there is always merging."""

Upgrade = Literal["oven", "sprinkles", "table"]
UPGRADES: tuple[Upgrade, ...] = ("oven", "sprinkles", "table")
Count = Annotated[int, Meta(ge=0, le=2**62)]
Level = Annotated[int, Meta(ge=0, le=TOP_LEVEL)]


def check_coins(*amounts: int) -> None:
    if not all(amount >= 0 and amount.bit_length() < 4_000 for amount in amounts):
        raise ValueError("an amount is negative or impossibly large")


def place(plate: int) -> tuple[int, int]:
    """A plate's column and row. The fourth column comes last, so no plate is ever renumbered.

    >>> place(0), place(5), place(13)
    ((0, 0), (2, 1), (3, 1))
    """
    return (plate % 3, plate // 3) if plate < PLATES else (3, plate - PLATES)


@cache
def earning(level: int) -> int:
    """How many level-1 cakes a cake earns as much as: always more than two of the level below.

    >>> [earning(level) for level in range(7)]
    [0, 1, 3, 8, 20, 49, 118]
    """
    coins = 0
    for _ in range(level):
        coins = coins * 12 // 5 + 1
    return coins


class Shop(Struct, omit_defaults=True):
    name: str
    board: list[Level] = field(default_factory=lambda: [0] * PLATES)
    best: Level = 0
    served: Count = 0
    oven: Level = 1
    sprinkles: Level = 0
    secrets: list[str] = []
    owed: int = 0
    """What went unpaid for a cake on the house. Sales pay it back, so they make no profit."""

    def __post_init__(self) -> None:
        if self.name not in BAKERIES:
            raise ValueError("there is no such bakery")
        if len(self.board) not in (PLATES, WIDE_PLATES) or self.oven < 1:
            raise ValueError("the table or the oven is impossible")
        known = {secret.recipe.name for secret in BAKERIES[self.name].secrets}
        if len(known.intersection(self.secrets)) != len(self.secrets):
            raise ValueError("a secret recipe is unknown or repeated")
        check_coins(self.owed)

    @property
    def percent(self) -> int:
        """Its income as a share of what the cakes would earn with no sprinkles or secrets."""
        return 100 + 25 * self.sprinkles + 20 * len(self.secrets)

    @property
    def income(self) -> int:
        return self.boosted(sum(map(earning, self.board)))

    def boosted(self, earnings: int) -> int:
        return earnings * BAKERIES[self.name].worth * self.percent // 100

    @property
    def serve_price(self) -> int:
        """Each serve adds a fiftieth of the first price, and each oven doubles it."""
        return BAKERIES[self.name].cost * (50 + self.served) // 50 << self.oven - 1

    def resale(self, level: int) -> int:
        """Half of the least that the cakes merged into this one can have cost."""
        return BAKERIES[self.name].cost // 2 << level - 1

    def upgrade_price(self, upgrade: Upgrade) -> int:
        cost = BAKERIES[self.name].cost
        if upgrade == "oven":
            return int(cost * 30 * 4**self.oven)
        if upgrade == "sprinkles":
            return int(cost * 25 * 5**self.sprinkles)
        return cost * 500

    def upgrade_obstacle(self, upgrade: Upgrade) -> str:
        """Why coins alone cannot buy an upgrade now, or nothing if they can."""
        if upgrade == "oven" and self.best <= self.oven + OVEN_GAP:
            return f"Bake a level {self.oven + OVEN_GAP + 1} cake first."
        if upgrade == "sprinkles" and self.sprinkles == TOP_LEVEL:
            return "There is no room for more sprinkles."
        if upgrade == "table" and len(self.board) == WIDE_PLATES:
            return "This table has all its plates."
        return ""
