"""Rows from text: `Fruit: apple, pear, fig, plum`, or a table with any usual separator."""

import csv
import re
from collections.abc import Callable, Iterator
from functools import partial
from io import StringIO
from itertools import islice

from ..dealing import FOUR
from .limits import MAX_TILE_LENGTH, PuzzleError
from .rows import Row

_SAMPLE_LENGTH = 20_000
_BLANK = re.compile(r"[\s,;`]*")
_ONE_CELL = re.compile(r'"([^"]*)"[\s,;]*')  # How a spreadsheet saves a line that has commas.
_OPEN_QUOTE = re.compile(r'"[^"]*')  # A colon after this is inside a table's cell.
_LIST_MARK = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")
# A colon and a space is the surest end of a name, since a name such as "Ratio 1:2" has its own.
_NAME_ENDS = (re.compile(r":\s|："), re.compile(":"))
_WIDE_COMMAS = str.maketrans("，、،", ",,,")


def text_rows(text: str, table_first: bool = False) -> Iterator[Row]:
    """Read the text in whichever way makes the most whole groups of its opening lines."""
    lists = [partial(_list_rows, separator=each) for each in ";,\t"]
    tables = [partial(_table_rows, separator=each) for each in "\t;,|"]
    readers = [*tables, *lists] if table_first else [*lists, *tables]
    sample = text.lstrip()[:_SAMPLE_LENGTH]
    return max(readers, key=lambda reader: _fit(reader, sample))(text)


def _fit(reader: Callable[[str], Iterator[Row]], sample: str) -> tuple[int, int]:
    try:
        widths = [sum(map(bool, row.cells)) for row in islice(reader(sample), 200)]
    except PuzzleError:
        return 0, 0
    return sum(width > FOUR for width in widths), sum(min(width, FOUR + 1) for width in widths)


def _table_rows(text: str, separator: str) -> Iterator[Row]:
    number = 0
    try:
        table = csv.reader(StringIO(text, None), delimiter=separator, skipinitialspace=True)
        for number, cells in enumerate(table, 1):
            if any(cells):
                yield Row(number, cells)
    except csv.Error:
        raise Row(number + 1, []).fault(
            f"a cell is far longer than {MAX_TILE_LENGTH} characters. Is a quotation mark unclosed?"
        ) from None


def _list_rows(text: str, separator: str) -> Iterator[Row]:
    for number, line in enumerate(StringIO(text, None), 1):
        if _BLANK.fullmatch(line):
            continue
        if one_cell := _ONE_CELL.fullmatch(line):
            line = one_cell[1]
        end = next(filter(None, (pattern.search(line) for pattern in _NAME_ENDS)), None)
        if end is None or _OPEN_QUOTE.fullmatch(line[: end.start()]):
            yield Row(number, [line.rstrip().rstrip(",;")])  # A spreadsheet pads a title's row.
            continue
        name, tiles = _LIST_MARK.sub("", line[: end.start()]), line[end.end() :]
        if separator == "," and tiles.count(",") < FOUR - 1:
            tiles = tiles.translate(_WIDE_COMMAS)
        yield Row(number, [name, *_split(tiles, separator)])


def _split(tiles: str, separator: str) -> list[str]:
    """Quotation marks around a whole tile let it hold the separator. Any others are its own."""
    # In "1,250, 2,500, …" the spaces show which commas are parts of numbers.
    spaced = separator == "," and tiles.count(", ") >= FOUR - 1
    bare = r"[^,]+(?:(?<=\d),\d[^,]*)*" if spaced else f"[^{separator}]+"
    tile = rf'(?:^|{separator})(?:\s*"([^"]*)"\s*(?={separator}|$)|({bare}))'
    return [in_quotes or plain for in_quotes, plain in re.findall(tile, tiles)]
