"""Rows from an xlsx workbook, with each cell as the spreadsheet shows it."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from ..dealing import FOUR
from .limits import MAX_BYTES, MAX_GROUPS, PuzzleError, check_size
from .rows import Row

_NUMBER_FORMAT = re.compile(r"(#,##)?(0+)(?:\.(0+))?(%?)")


def workbook_rows(data: bytes) -> list[Row]:
    """The rows of the first visible sheet that has a whole group, or else of the longest."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            check_size(sum(each.file_size for each in archive.infolist()), "Unpacked, the file")
        with warnings.catch_warnings(action="ignore"):  # About styling that plays no part here.
            rows = _first_table(data, computed=False)
            if any(cell.data_type == "f" for cells in rows.values() for cell in cells):
                results = _first_table(data, computed=True)
                rows = {n: _with_results(cells, results.get(n, ())) for n, cells in rows.items()}
            return [Row(number, list(map(_shown, cells))) for number, cells in rows.items()]
    except PuzzleError:
        raise
    except Exception as error:  # A damaged workbook can fail in any part of openpyxl.
        raise PuzzleError(
            "This file cannot be opened as a workbook. Save it again as .xlsx or .csv."
        ) from error


def _first_table(data: bytes, computed: bool) -> dict[int, list[Any]]:
    from openpyxl import load_workbook

    longest: dict[int, list[Any]] = {}
    with closing(load_workbook(BytesIO(data), read_only=True, data_only=computed)) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                rows = dict(islice(_filled_rows(sheet), MAX_GROUPS + 100))
                if any(sum(c.value is not None for c in cells) > FOUR for cells in rows.values()):
                    return rows
                longest = max(longest, rows, key=len)
    return longest


def _filled_rows(sheet: Any) -> Iterator[tuple[int, list[Any]]]:
    sheet.reset_dimensions()  # Some programs write a wrong size, which would cut rows off.
    cells_seen = 0
    for number, cells in enumerate(sheet.iter_rows(), 1):
        cells_seen += len(cells) + 1
        if cells_seen > MAX_BYTES:
            raise PuzzleError("The sheet is too large. Copy just its groups into a new workbook.")
        if any(cell.value is not None for cell in cells):
            yield number, list(cells)


def _with_results(cells: list[Any], results: Any) -> list[Any]:
    """A formula shows its result. One that was never worked out shows as it was typed."""
    worked_out = {place: cell for place, cell in enumerate(results) if cell.value is not None}
    return [worked_out.get(place, cell) for place, cell in enumerate(cells)]


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if cell.number_format in ("General", "@"):
            return f"{value:.15g}"
        if style := _NUMBER_FORMAT.fullmatch(cell.number_format):
            commas, digits, decimals, percent = style.groups("")
            width = len(digits) + len(decimals) + bool(decimals)
            number = value * 100 if percent else value
            return f"{number:0{width}{',' if commas else ''}.{len(decimals)}f}{percent}"
    kind = "a date or a time" if cell.is_date else "a specially formatted number"
    raise Row(cell.row, []).fault(
        f"the spreadsheet has turned cell {cell.coordinate} into {kind} ({value}), so what was"
        " typed is lost. Format the cell as Text and type it again."
    )
