"""What a game tells about itself: its moves, its log and its events."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct


class Move(Struct, frozen=True, array_like=True):
    """A move as data. `Move("merge", (0, 3))` stands for `game.merge(0, 3)`."""

    name: str
    args: tuple[Any, ...] = ()

    def __repr__(self) -> str:
        return f"{self.name}({', '.join(map(repr, self.args))})"


class Log(Struct, frozen=True):
    """A save, and every move made since."""

    start: str
    moves: tuple[Move, ...]

    def __len__(self) -> int:
        return len(self.moves)

    def __iter__(self) -> Iterator[Move]:
        return iter(self.moves)

    def __getitem__(self, index: int) -> Move:
        return self.moves[index]

    def __repr__(self) -> str:
        return f"Log({list(self.moves)})"


class Event(Struct, frozen=True):
    """Something that happened in a game. Each game has its own kinds."""


class Moved(Event, frozen=True):
    """The last event of every move."""

    move: Move


class Restored(Event, frozen=True):
    """The whole state was replaced by a saved one."""
