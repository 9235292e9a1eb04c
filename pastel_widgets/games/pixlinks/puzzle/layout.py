"""Finds the groups on a sheet that also has a title, a header or empty space."""

from collections.abc import Callable, Iterable
from itertools import dropwhile, islice

from ..dealing import FOUR
from .headings import NAME_HEADING, is_title, read_header
from .limits import MAX_GROUPS
from .rows import Row, tidy

# Enough to reach the first group too many, where the reading can stop.
_MOST_ROWS = MAX_GROUPS + 2


def group_rows(sheet: Iterable[Row]) -> list[Row]:
    """The rows that hold groups, tidied, each starting at its name."""
    tidied = (Row(row.number, [tidy(cell) for cell in row.cells]) for row in sheet)
    rows = list(islice(dropwhile(is_title, (row for row in tidied if any(row.cells))), _MOST_ROWS))
    if rows and (header := read_header(rows[0])):
        return [_name_first(row, *header) for row in rows[1:]]
    margin = min((_indent(row) for row in rows), default=0)
    rows = [Row(row.number, row.cells[margin:]) for row in rows]
    if _runs_in_columns(rows):
        raise rows[0].fault(
            "the groups seem to run down the columns. Give each group a row of its own:"
            " its name first, and then its tiles."
        )
    return rows


def _name_first(row: Row, names: int, asides: set[int]) -> Row:
    cells = dict(enumerate(row.cells))
    name = cells.pop(names, "")
    return Row(row.number, [name, *(cell for at, cell in cells.items() if at not in asides)])


def _indent(row: Row) -> int:
    return next(place for place, cell in enumerate(row.cells) if cell)


def _runs_in_columns(rows: list[Row]) -> bool:
    if len(rows) <= FOUR:
        return False
    names = [cell for cell in rows[0].cells if cell]
    if all(sum(map(bool, row.cells)) <= len(names) <= FOUR for row in rows):
        return True
    # Five columns of five read as well down as across, so only their style can tell: names stand
    # out from tiles, either along the top or down the side.
    sample = rows[1:200]
    side, body = [row.name for row in sample], [tile for row in sample for tile in row.tiles]
    along_top, down_side = (_stands_out(cells, body) for cells in (names[1:], side))
    return along_top >= 0.7 and down_side < along_top / 3


def _stands_out(cells: list[str], body: list[str]) -> float:
    """How much more like the names of groups these cells look than the body does, from 0 to 1."""
    styles = (_is_capitalised, _is_plural, NAME_HEADING.match)
    return max(_share(cells, styled) - _share(body, styled) for styled in styles)


def _share(cells: list[str], styled: Callable[[str], object]) -> float:
    return sum(1 for cell in cells if styled(cell)) / max(len(cells), 1)


def _is_capitalised(cell: str) -> bool:
    return cell[:1].isupper()


def _is_plural(cell: str) -> bool:
    return cell.endswith("s")
