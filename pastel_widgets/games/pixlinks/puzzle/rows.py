"""A puzzle as rows of text, and the checks on each row."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..dealing import FOUR
from .limits import (
    MAX_GROUPS,
    MAX_NAME_LENGTH,
    MAX_TILE_LENGTH,
    MIN_GROUPS,
    PuzzleError,
    check_size,
    quoted,
)

# What copying from a web page leaves behind. The joiners stay: emoji and Persian need them.
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_UNREADABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")


class Row(NamedTuple):
    number: int
    cells: list[str]
    """A group's name, then its tiles."""

    @property
    def name(self) -> str:
        return self.cells[0]

    @property
    def tiles(self) -> list[str]:
        return [cell for cell in self.cells[1:] if cell]

    def fault(self, cause: str) -> PuzzleError:
        return PuzzleError(f"Row {self.number}: {cause}")


def tidy(text: str) -> str:
    """The same text to the eye, spelt one way."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def looks_like_a_list(cell: str) -> bool:
    return max(cell.count(","), cell.count(";")) >= FOUR - 1


def check_rows(rows: Iterable[Row]) -> dict[str, Row]:
    """Each group's row by its name, or a `PuzzleError` for the first fault."""
    checked: dict[str, Row] = {}
    size = 0
    for row in rows:
        if len(checked) == MAX_GROUPS:
            raise row.fault(f"a puzzle can have at most {MAX_GROUPS:,} groups.")
        size += sum(map(len, row.cells))
        check_size(size, "The text")
        _check_name(row, checked)
        _check_tiles(row)
        checked[row.name] = row
    if len(checked) < MIN_GROUPS:
        found = f"only {quoted(next(iter(checked)))}" if checked else "none"
        raise PuzzleError(
            f"A puzzle needs at least {MIN_GROUPS} groups, and this has {found}."
            " Give each its own row, not a column, like this: Fruit: apple, pear, fig, plum"
        )
    return checked


def _check_name(row: Row, earlier: dict[str, Row]) -> None:
    if not row.name:
        raise row.fault("the group has no name. Put its name first, and then its tiles.")
    if looks_like_a_list(row.name) and not row.tiles:
        raise row.fault(
            f"{quoted(row.name)} does not separate its name from its tiles as the other rows do."
            " Is a colon missing?"
        )
    if len(row.name) > MAX_NAME_LENGTH:
        raise row.fault(f"the name {quoted(row.name)} is over {MAX_NAME_LENGTH} characters long.")
    if row.name in earlier:
        raise row.fault(
            f"{quoted(row.name)} is already a group, in row {earlier[row.name].number}."
            " Join the two rows, or rename one."
        )


def _check_tiles(row: Row) -> None:
    tiles = row.tiles
    if broken := _UNREADABLE.search("".join(row.cells)):
        raise row.fault(
            f"the character {broken[0]!a} cannot be shown. Retype it, and save as UTF-8."
        )
    if len(tiles) < FOUR:
        count = {0: "no tiles", 1: "only 1 tile"}.get(len(tiles), f"only {len(tiles)} tiles")
        raise row.fault(f"{quoted(row.name)} has {count}. A group needs at least {FOUR}.")
    if len(longest := max(tiles, key=len)) > MAX_TILE_LENGTH:
        raise row.fault(
            f"the tile {quoted(longest)} in {quoted(row.name)} is over {MAX_TILE_LENGTH}"
            " characters long."
        )
    if len(set(tiles)) < len(tiles):
        [(repeated, _)] = Counter(tiles).most_common(1)
        raise row.fault(f"{quoted(repeated)} is in {quoted(row.name)} twice.")
