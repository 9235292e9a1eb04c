"""Where the tiles and the solved groups go."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple, Self

from ..dealing import FOUR
from ..rules import Board

WIDTH = 352
MARGIN = 4
GAP = 9
INNER_WIDTH = WIDTH - 2 * MARGIN
_SHELF_HEIGHT = 98
_LEAST_HEIGHT = 300


class Spot(NamedTuple):
    """A rectangle, by its centre."""

    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Layout:
    """Easy boards put solved groups on a shelf under the tiles. Hard ones, in the rows freed."""

    board: Board
    columns: int
    row_height: float

    @classmethod
    def of(cls, board: Board, words: list[str]) -> Self:
        """`words` are the tiles that have no picture."""
        if len(board.answers) <= 3:
            return cls(board, 3, 116)  # The smallest boards are for the smallest fingers.
        if not all(map(_fits_a_square, words)):
            return cls(board, 3, 72)  # Wider tiles keep long words legible.
        return cls(board, 4, 90)

    @property
    def height(self) -> float:
        shelf = _SHELF_HEIGHT + GAP if self.board.easy else 0
        return max(self._tiles_bottom + shelf, _LEAST_HEIGHT) + MARGIN

    def tile(self, place: int) -> Spot:
        row, column = divmod(place, self.columns)
        in_this_row = self.columns
        if not self.board.easy:
            left = len(self.board.dealt) - FOUR * len(self.board.solved)
            in_this_row = min(self.columns, left - row * self.columns)
            row += len(self.board.solved)
        x, width = _across(column + (self.columns - in_this_row) / 2, self.columns)
        return Spot(x, MARGIN + (row + 0.5) * self.row_height, width, self.row_height - GAP)

    def solved(self, order: int) -> Spot:
        """The place for the group that was solved first, second, and so on."""
        if self.board.easy:
            x, width = _across(order, len(self.board.answers))
            return Spot(x, self._tiles_bottom + GAP + _SHELF_HEIGHT / 2, width, _SHELF_HEIGHT)
        y = MARGIN + (order + 0.5) * self.row_height
        return Spot(WIDTH / 2, y, INNER_WIDTH, self.row_height - GAP)

    @property
    def _tiles_bottom(self) -> float:
        return MARGIN + ceil(len(self.board.dealt) / self.columns) * self.row_height


def _across(column: float, columns: int) -> tuple[float, float]:
    """The centre and the width of one of several equal columns."""
    step = (INNER_WIDTH + GAP) / columns
    return round(MARGIN - GAP / 2 + (column + 0.5) * step, 1), round(step - GAP)


def _fits_a_square(text: str) -> bool:
    return len(text) <= 24 and all(len(word) <= 9 for word in text.split())
