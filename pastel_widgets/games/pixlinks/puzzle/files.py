"""Rows from a file of any kind that a puzzle can be."""

from collections.abc import Iterable
from pathlib import Path

from .limits import MAX_BYTES, PuzzleError, check_size
from .rows import Row
from .text import text_rows
from .workbook import workbook_rows

_ZIP_START = b"PK\x03\x04"
_OTHER_PROGRAMS = {".xls", ".ods", ".numbers", ".doc", ".docx", ".odt", ".rtf", ".pdf"}


def file_rows(path: Path) -> Iterable[Row]:
    kind = path.suffix.lower()
    if kind in _OTHER_PROGRAMS:
        raise PuzzleError(f"A puzzle cannot be a {kind} file. Save it as .xlsx, .csv or .txt.")
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PuzzleError(f"{path} cannot be opened: {error.strerror}.") from error
    check_size(len(data), "The file")
    if data.startswith(_ZIP_START):
        return workbook_rows(data)
    return text_rows(_decode(data), table_first=kind in (".csv", ".tsv"))


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    match = from_bytes(data).best()
    if match is None:
        raise PuzzleError("This file is not text or a workbook. Save it as .xlsx, .csv or .txt.")
    return str(match)
