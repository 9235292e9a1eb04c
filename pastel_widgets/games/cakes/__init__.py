"""Merge Cakes: serve cakes, merge matching ones into finer ones, and earn while they stand."""

from .content.recipe import Face, Icing, Recipe, Tier, Topping
from .rules.events import (
    AwardWon,
    BakeryOpened,
    CameBack,
    Discovered,
    GiftDoubled,
    GiftOpened,
    Merged,
    PrizeClaimed,
    SecretFound,
    Served,
    Slid,
    Sold,
    Upgraded,
    Visited,
)
from .rules.game import CakesGame

__all__ = [
    "AwardWon",
    "BakeryOpened",
    "CakesGame",
    "CameBack",
    "Discovered",
    "Face",
    "GiftDoubled",
    "GiftOpened",
    "Icing",
    "Merged",
    "PrizeClaimed",
    "Recipe",
    "SecretFound",
    "Served",
    "Slid",
    "Sold",
    "Tier",
    "Topping",
    "Upgraded",
    "Visited",
]
