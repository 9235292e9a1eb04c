"""The words that recipes are written in.

A recipe is a list of steps from the plate upwards. A `Tier` stands on the tier before it, and an
`Icing` or a `Topping` decorates that tier. A radius of 1 fills a plate.

>>> Recipe("Lemon Drop", Tier("round", "#ffe66e"), Icing("drip"), Topping("cherry")).name
'Lemon Drop'
"""

from dataclasses import dataclass
from typing import Literal, get_args

from ....engine import did_you_mean
from .flavours import CREAM

TierShape = Literal[
    "cylinder", "cube", "round", "square", "heart", "star", "flower", "slice", "cup", "tart",
    "bowl", "stand", "pudding", "jelly", "dome", "ball", "egg", "drop", "cone", "roof", "donut",
    "macaron", "swirl", "roll", "puffs", "cloud", "pillars",
]  # fmt: skip
IcingKind = Literal[
    "drip", "glaze", "pearls", "frill", "ribbon", "dots", "sprinkles", "fingers", "orbit"
]
ToppingKind = Literal[
    "cherry", "ball", "strawberry", "cream", "leaves", "citrus", "wafer", "candle", "heart", "star",
    "blossom", "bow", "crown", "horn", "round ears", "long ears", "pointed ears", "wings",
    "parasol", "palm", "fir", "turret", "crystal", "toadstool", "butterfly", "moon", "top hat",
    "shell", "spout", "rainbow", "fins",
]  # fmt: skip
Mood = Literal["smile", "joy", "wink", "sleepy", "cat", "beak"]


def _check(word: str, choices: object) -> None:
    known = get_args(choices)
    if word not in known:
        hint = did_you_mean(str(word), known) or f" Choose from: {', '.join(known)}."
        raise ValueError(f'Recipes have no "{word}".{hint}')


@dataclass(frozen=True)
class Tier:
    """Several colours make layers, from the bottom up."""

    shape: TierShape
    color: str | tuple[str, ...]
    radius: float = 1
    height: float = 0.8
    sink: float = 0
    """How far it settles into the tier below."""

    def __post_init__(self) -> None:
        _check(self.shape, TierShape)
        if not (self.color and self.radius > 0 and self.height > 0):
            raise ValueError("A tier needs a colour, and a radius and a height above 0.")


@dataclass(frozen=True)
class Icing:
    kind: IcingKind
    color: str | tuple[str, ...] = CREAM

    def __post_init__(self) -> None:
        _check(self.kind, IcingKind)


@dataclass(frozen=True)
class Topping:
    """One stands in the middle, and more stand in a ring. With no colour it has its usual one."""

    kind: ToppingKind
    color: str | tuple[str, ...] = ""
    count: int = 1
    size: float = 1
    x: float = 0

    def __post_init__(self) -> None:
        _check(self.kind, ToppingKind)
        if not 1 <= self.count <= 24:
            raise ValueError(f"There is room for 1 to 24 of a topping, not {self.count}.")


@dataclass(frozen=True)
class Face:
    mood: Mood = "smile"
    up: float = 0.45
    """How far up its tier it is, from 0 to 1."""

    def __post_init__(self) -> None:
        _check(self.mood, Mood)


Step = Tier | Icing | Topping | Face


class Recipe:
    def __init__(self, name: str, *steps: Step) -> None:
        if not steps or not isinstance(steps[0], Tier):
            raise ValueError("A recipe needs a name and then a Tier, to put the rest on.")
        if strays := [step for step in steps if not isinstance(step, Step)]:
            raise TypeError(f"{strays[0]!r} is not a Tier, an Icing, a Topping or a Face.")
        self.name, self.steps = name, steps
        # Models are told apart by this text, on every scene.
        self._text = f"Recipe({name!r}, {', '.join(map(repr, steps))})"

    def __repr__(self) -> str:
        return self._text


@dataclass(frozen=True)
class Secret:
    """A recipe that is found by laying cakes out in a pattern, anywhere on the table.

    In `pattern`, `/` ends a row and `.` is any plate. `0` is a cake of level `least` or more,
    `1` is a cake one level above that one, and so on.
    """

    recipe: Recipe
    pattern: str
    least: int
    riddle: str
