"""What can happen in a bakery."""

from ....engine import Event
from .state import Gift


class Served(Event, frozen=True):
    plate: int
    level: int


class Merged(Event, frozen=True):
    source: int
    target: int
    level: int
    """The new cake's."""


class Slid(Event, frozen=True):
    source: int
    target: int


class Sold(Event, frozen=True):
    plate: int
    coins: int


class Upgraded(Event, frozen=True):
    upgrade: str


class Discovered(Event, frozen=True):
    """A level was baked for the first time in this bakery."""

    bakery: str
    level: int


class SecretFound(Event, frozen=True):
    recipe: str


class BakeryOpened(Event, frozen=True):
    bakery: str


class Visited(Event, frozen=True):
    bakery: str


class GiftOpened(Event, frozen=True):
    gift: Gift
    map_piece: bool


class GiftDoubled(Event, frozen=True):
    gift: Gift


class AwardWon(Event, frozen=True):
    award: str


class PrizeClaimed(Event, frozen=True):
    award: str
    coins: int


class CameBack(Event, frozen=True):
    seconds: int
    """How much of the absence was paid for."""
    coins: int
