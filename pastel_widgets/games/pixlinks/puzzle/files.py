"""Rows from a file of any kind that a puzzle can be."""

from collections.abc import Iterable
from pathlib import Path

from .limits import MAX_BYTES, PuzzleError, check_size
from .rows import Row, tidy
from .text import text_rows
from .workbook import workbook_rows

_ZIP_START = b"PK\x03\x04"
# Unicode, and what Windows saves around the world. Rarer rivals cause wrong guesses on short files.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp874", "cp932", "cp949", "gb18030", "big5"),
    *(f"cp{page}" for page in range(1250, 1257)),
)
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
        return _split_typed_lines(workbook_rows(data))
    return text_rows(_decode(data), table_first=kind in (".csv", ".tsv"))


def _split_typed_lines(rows: list[Row]) -> Iterable[Row]:
    """`Fruit: apple, pear, fig, plum` may have been typed into a single cell."""
    if any(sum(map(bool, row.cells)) > 1 for row in rows):
        return rows
    lines = text_rows("\n".join(tidy("".join(row.cells)) for row in rows))
    return (Row(rows[line.number - 1].number, line.cells) for line in lines)


def _decode(data: bytes) -> str:
    from chardet import detect

    encoding = detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES)["encoding"]
    if encoding is None:
        raise PuzzleError("This file is not text or a workbook. Save it as .xlsx, .csv or .txt.")
    return data.decode(encoding, "replace")  # The check on each row reports what was replaced.
