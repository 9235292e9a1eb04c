"""Finds the groups on a sheet that also has a title, a header or empty space."""

import re
from collections.abc import Callable, Iterable
from itertools import dropwhile, islice

from ..dealing import FOUR
from .limits import MAX_GROUPS
from .rows import Row, tidy

_MOST_ROWS_ABOVE = 50
_ABOUT_THE_SHEET = re.compile(r"title|subject|topic|class|date|teacher|author|by|notes?", re.I)
_NAME_HEADING = re.compile(
    r"((group|category|groupe|gruppe|grupo|gruppo|groep|cat[eé]gor[ií][ea]|kategorie|topic|theme"
    r"|connection|link|answer|title|label|set|name|nom|nombre)s?[ _]?){1,2}",
    re.I,
)
_TILE_HEADING = re.compile(
    r"((first|second|third|fourth|fifth|1st|2nd|3rd|\dth)[ _])?"
    r"(tile|word|item|card|clue|member|entry|example|answer|option|term|picture|column|col)s?"
    r"[ _#.-]*(\d+|[a-h]|one|two|three|four|five|six)?",
    re.I,
)


def group_rows(sheet: Iterable[Row]) -> list[Row]:
    """The rows that hold groups, tidied, each starting at its name."""
    tidied = (Row(row.number, [tidy(cell) for cell in row.cells]) for row in sheet)
    filled = islice((row for row in tidied if any(row.cells)), MAX_GROUPS + _MOST_ROWS_ABOVE)
    rows = list(dropwhile(lambda row: _is_title(row) or _is_header(row), filled))
    margin = min((_indent(row) for row in rows), default=0)
    rows = [Row(row.number, row.cells[margin:]) for row in rows]
    if _runs_in_columns(rows):
        raise rows[0].fault(
            "the groups seem to run down the columns. Give each group a row of its own:"
            " its name first, and then its tiles."
        )
    return rows


def _indent(row: Row) -> int:
    return next(place for place, cell in enumerate(row.cells) if cell)


def _is_title(row: Row) -> bool:
    first, *rest = filter(None, row.cells)
    return not rest or (len(rest) == 1 and bool(_ABOUT_THE_SHEET.fullmatch(first.rstrip(":"))))


def _is_header(row: Row) -> bool:
    """Both halves must look the part: `Group: herd, flock…` and `Years: Year 1…` are groups."""
    first, *rest = filter(None, row.cells)
    if all(map(_TILE_HEADING.fullmatch, rest)):
        numbered = _counts_up(rest) and not any(map(str.isdigit, first))
        return numbered or bool(_NAME_HEADING.fullmatch(first) or _TILE_HEADING.fullmatch(first))
    return bool(_NAME_HEADING.fullmatch(first)) and _counts_up(rest)


def _counts_up(cells: list[str]) -> bool:
    """True of `Wort 1, Wort 2, Wort 3` and of `A, B, C`."""
    stem = cells[0][:-1]
    return any(
        [cell.lower() for cell in cells[:FOUR]] == [(stem + end).lower() for end in ends]
        for ends in ("1234", "abcd")
    )


def _runs_in_columns(rows: list[Row]) -> bool:
    if len(rows) <= FOUR:
        return False
    names = [cell for cell in rows[0].cells if cell]
    if all(sum(map(bool, row.cells)) <= len(names) <= FOUR for row in rows):
        return True
    # Five columns of five read as well down as across, so only their style can tell: names stand
    # out from tiles, either along the top or down the side.
    side = [row.name for row in rows[1:]]
    body = [tile for row in rows[1:] for tile in row.tiles]
    along_top, down_side = (_stands_out(cells, body) for cells in (names[1:], side))
    return along_top >= 0.7 and down_side < along_top / 3


def _stands_out(cells: list[str], body: list[str]) -> float:
    """How much more like the names of groups these cells look than the body does, from 0 to 1."""
    styles = (_is_capitalised, _is_plural, _NAME_HEADING.match)
    return max(_share(cells, styled) - _share(body, styled) for styled in styles)


def _share(cells: list[str], styled: Callable[[str], object]) -> float:
    return sum(1 for cell in cells if styled(cell)) / max(len(cells), 1)


def _is_capitalised(cell: str) -> bool:
    return cell[:1].isupper()


def _is_plural(cell: str) -> bool:
    return cell.endswith("s")
