"""What can happen in a game of PixLinks."""

from ....engine import Event


class Matched(Event, frozen=True):
    group: str
    tiles: tuple[str, ...]


class Missed(Event, frozen=True):
    """Four tiles with no link. A `repeat` of an earlier guess is not counted as a mistake."""

    tiles: tuple[str, ...]
    one_away: bool
    repeat: bool


class Decoy(Event, frozen=True):
    """Four tiles that do share a `group`, but are not an answer. It costs nothing."""

    group: str
    tiles: tuple[str, ...]


class Won(Event, frozen=True):
    stars: int


class Hinted(Event, frozen=True):
    """The name of a group to look for, and those of its tiles that have been given away."""

    group: str
    tiles: tuple[str, ...]


class Shuffled(Event, frozen=True):
    pass


class Dealt(Event, frozen=True):
    """Another board is on the table, or this one has started again."""
