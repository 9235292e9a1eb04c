"""What can happen in My Princess."""

from ....engine import Event


class Cared(Event, frozen=True):
    """She was looked after: `how` is "feed", "play" or "laugh"."""

    how: str
    coins: int


class Painted(Event, frozen=True):
    nail: int
    polish: str
    style: int
    coins: int


class Opened(Event, frozen=True):
    """A present was opened."""

    style: int
    coins: int


class Bought(Event, frozen=True):
    name: str


class Selected(Event, frozen=True):
    name: str


class Unlocked(Event, frozen=True):
    mini_game: str


class Flipped(Event, frozen=True):
    """A card was turned face up. If it was the second of a move, `first` is the other one."""

    card: int
    face: str
    first: int | None
    matched: bool


class Finished(Event, frozen=True):
    """A round was played to its end. In Royal Cards, the score is the number of moves."""

    mini_game: str
    score: int
    coins: int
    presents: int
    stars: int
    new_best: bool
