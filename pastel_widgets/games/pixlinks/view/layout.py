"""Where the tiles and the solved groups go."""

from dataclasses import dataclass
from math import ceil

from ..dealing import FOUR
from ..rules import Board

WIDTH = 360
MARGIN = 8
GAP = 9
INNER_WIDTH = WIDTH - 2 * MARGIN
SHELF_ROW = 52


def _fits_a_square(text: str) -> bool:
    return len(text) <= 24 and all(len(word) <= 9 for word in text.split())


@dataclass(frozen=True)
class Layout:
    """Easy boards list solved groups on a shelf under the tiles. Hard ones, in the rows freed."""

    board: Board
    columns: int

    @classmethod
    def of(cls, board: Board, words: list[str]) -> "Layout":
        """Long words get fewer, wider tiles, which keeps their letters large."""
        return cls(board, 4 if all(map(_fits_a_square, words)) else 3)

    @property
    def column(self) -> float:
        return (INNER_WIDTH + GAP) / self.columns

    @property
    def row(self) -> float:
        return 90 if self.columns == 4 else 70

    @property
    def tile_size(self) -> tuple[float, float]:
        return round(self.column - GAP), self.row - GAP

    @property
    def tiles_height(self) -> float:
        return ceil(len(self.board.dealt) / self.columns) * self.row

    @property
    def height(self) -> float:
        shelf = len(self.board.answers) * SHELF_ROW + 4 if self.board.easy else 0
        return max(self.tiles_height + shelf, 300) + 2 * MARGIN

    def tile_centre(self, place: int) -> tuple[float, float]:
        row, column = divmod(place, self.columns)
        in_this_row = self.columns
        if not self.board.easy:
            left = len(self.board.dealt) - FOUR * len(self.board.solved)
            in_this_row = min(self.columns, left - row * self.columns)
            row += len(self.board.solved)
        x = WIDTH / 2 + (column - (in_this_row - 1) / 2) * self.column
        return round(x, 1), MARGIN + (row + 0.5) * self.row

    def banner_place(self, order: int) -> tuple[float, float]:
        """The centre's y, and the height, of the banner for the group solved in this order."""
        if self.board.easy:
            return MARGIN + self.tiles_height + 6 + (order + 0.5) * SHELF_ROW, SHELF_ROW - 6
        return MARGIN + (order + 0.5) * self.row, self.row - GAP
