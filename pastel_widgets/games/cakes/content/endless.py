"""Recipes made up from a seed, for the levels past a bakery's last named one."""

from functools import lru_cache

from ....engine import Chance
from . import flavours as f
from .recipe import (
    Face,
    Icing,
    IcingKind,
    Mood,
    Recipe,
    Step,
    Tier,
    TierShape,
    Topping,
    ToppingKind,
)

_TITLES = ("Royal", "Dreamy", "Dazzling", "Velvet", "Magic", "Grand", "Twinkly")
_FLAVOURS = (
    ("Berry", f.BERRY, f.CREAM, f.JAM),
    ("Mint", f.MINT, f.CHOCOLATE, f.ROSE),
    ("Lemon", f.LEMON, f.CREAM, f.SKY),
    ("Violet", f.LILAC, f.VANILLA, f.GRAPE),
    ("Peach", f.PEACH, f.CREAM, f.LAGOON),
    ("Bubblegum", f.SKY, f.ROSE, f.HONEY),
    ("Vanilla", f.VANILLA, f.BERRY, f.LAGOON),
    ("Matcha", f.MATCHA, f.CREAM, f.JAM),
    ("Cherry", f.JAM, f.ROSE, f.HONEY),
    ("Mango", f.MANGO, f.VANILLA, f.LEAF),
    ("Blueberry", f.BLUEBERRY, f.ICE, f.LEMON),
)
_BASES: tuple[tuple[str, TierShape], ...] = (
    ("Tower", "round"),
    ("Castle", "square"),
    ("Wobble", "jelly"),
    ("Valentine", "heart"),
    ("Bouquet", "flower"),
    ("Wonder", "star"),
)
_MIDDLES: tuple[TierShape, ...] = ("round", "flower", "macaron", "pudding", "donut")
_PEAKS: tuple[TierShape, ...] = ("round", "swirl", "dome", "ball", "puffs")
_ICINGS: tuple[IcingKind, ...] = ("drip", "pearls", "dots")
_TRIMS: tuple[ToppingKind, ...] = ("cream", "ball", "blossom", "heart", "crystal")
_CROWNS: tuple[ToppingKind, ...] = ("crown", "star", "heart", "butterfly", "moon", "bow", "rainbow")
_MOODS: tuple[Mood, ...] = ("smile", "joy", "wink", "sleepy", "cat")


@lru_cache(maxsize=256)
def invent(bakery: str, level: int) -> Recipe:
    """Always the same recipe for a level, with another base and flavour than its neighbours."""
    chance = Chance.seeded(f"{bakery} {level}")
    # The three lists' lengths share no factor, so a name comes back only after 462 levels.
    turn = level + Chance.seeded(bakery).below(1000)
    flavour, main, light, accent = _FLAVOURS[turn % len(_FLAVOURS)]
    noun, base = _BASES[turn % len(_BASES)]
    steps: list[Step] = [
        Tier(base, main, 0.92 if base == "square" else 1.08, 0.85),
        Icing(chance.choice(("drip", "pearls", "frill")), light),
        Face(chance.choice(_MOODS), 0.4),
        Topping(chance.choice(_TRIMS), accent, count=6, size=0.6),
        Tier(chance.choice(_MIDDLES), light, 0.62, 0.6),
        Icing(chance.choice(_ICINGS), accent),
        Tier(chance.choice(_PEAKS), main, 0.43, 0.55, sink=0.05),
        Topping(_CROWNS[turn % len(_CROWNS)]),
    ]
    return Recipe(f"{_TITLES[turn % len(_TITLES)]} {flavour} {noun}", *steps)
