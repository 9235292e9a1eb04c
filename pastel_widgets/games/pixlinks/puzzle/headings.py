"""Tells the rows above a table, its title and its header, from its first group."""

import re

from ..dealing import FOUR
from .rows import Row, looks_like_a_list

NAME_HEADING = re.compile(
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
_ASIDE_HEADING = re.compile(
    r"(note|remark|comment|hint|difficulty|level|colou?r|id|no\.?|#)s?", re.I
)
_ABOUT_THE_SHEET = re.compile(
    r"(title|subject|topic|class|date|teacher|author|by|notes?):?|#.*|.*\d.*", re.I
)


def is_title(row: Row) -> bool:
    """One cell, or a label and its value: `Class: 3B`."""
    first, *rest = filter(None, row.cells)
    if not rest:
        return not looks_like_a_list(first)
    return len(rest) == 1 and bool(_ABOUT_THE_SHEET.fullmatch(first))


def read_header(row: Row) -> tuple[int, set[int]] | None:
    """If this is a header: the column of the groups' names, and the columns that are only notes.

    All of it must look the part, for `Group: herd, flock…` and `Years: Year 1…` are groups.
    """
    filled = {column: cell for column, cell in enumerate(row.cells) if cell}
    asides = {column for column, cell in filled.items() if _ASIDE_HEADING.fullmatch(cell)}
    columns = [column for column in filled if column not in asides] or list(filled)
    named = next((column for column in columns if NAME_HEADING.fullmatch(filled[column])), None)
    names = columns[0] if named is None else named
    tiles = [filled[column] for column in columns if column != names]
    like_tiles = bool(tiles) and all(map(_TILE_HEADING.fullmatch, tiles))
    if named is not None:
        return (names, asides) if like_tiles or _counts_up(tiles) else None
    if like_tiles and _counts_up([filled[names], *tiles]):
        # The names have a column with no heading, or none but `Column 1`.
        return max(names - 1, 0), asides
    unnumbered = not any(map(str.isdigit, filled[names]))
    return (names, asides) if like_tiles and unnumbered and _counts_up(tiles) else None


def _counts_up(cells: list[str]) -> bool:
    """True of `Wort 1, Wort 2, Wort 3, Wort 4` and of `A, B, C, D`."""
    start = [cell.lower() for cell in cells[:FOUR]]
    return bool(start) and any(
        start == [start[0][:-1] + end for end in ends] for ends in ("1234", "abcd")
    )
