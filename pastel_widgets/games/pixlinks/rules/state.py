"""Everything that PixLinks remembers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from ....engine import State
from ..puzzle import Puzzle
from ..puzzle.codes import MAX_CODE_LENGTH
from .board import Board, Count
from .levels import LAST_LEVEL

MOST_DRAFTS = 12
MAX_TITLE_LENGTH = 40
MAX_DRAFT_LENGTH = 4000

Mode = Literal["levels", "daily", "puzzle"]


class Draft(Struct, frozen=True):
    """A puzzle in the maker, kept just as it was typed, faults and all."""

    id: Count = 0
    """Stays the same through edits, so that photos can belong to the puzzle."""
    title: Annotated[str, Meta(max_length=MAX_TITLE_LENGTH)] = ""
    text: Annotated[str, Meta(max_length=MAX_DRAFT_LENGTH)] = ""


class PixLinksState(State, kw_only=True, dict=True):
    boards: dict[Mode, Board]
    """Each way to play has its own board, so trying one never costs progress in another."""
    mode: Mode = "levels"
    level: Annotated[int, Meta(ge=1, le=LAST_LEVEL)] = 1
    earlier_stars: Count = 0
    level_stars: Annotated[int, Meta(ge=0, le=3)] = 0
    """The best result on this level, so that playing it again cannot pile stars up."""
    day: Annotated[str, Meta(max_length=10)] = ""
    puzzle_key: Annotated[str, Meta(max_length=MAX_CODE_LENGTH)] = ""
    words: bool = False
    drafts: Annotated[list[Draft], Meta(max_length=MOST_DRAFTS)] = field(default_factory=list)

    def __post_init__(self) -> None:
        if not {"levels", self.mode} <= self.boards.keys():
            raise ValueError("A board is missing.")
        # Not saved: this only holds the puzzle open for as long as the game is.
        self.__dict__["puzzle"] = self.find_puzzle()

    def find_puzzle(self) -> Puzzle | None:
        return Puzzle.find(self.puzzle_key) if self.puzzle_key else None

    def use_puzzle(self, puzzle: Puzzle) -> None:
        self.puzzle_key, self.__dict__["puzzle"] = puzzle.key, puzzle
