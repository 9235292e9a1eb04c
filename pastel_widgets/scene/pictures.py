"""The bundled Fluent Emoji pictures, found by name or by emoji."""

import json
from difflib import get_close_matches
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

_ARCHIVE = Path(__file__).parent.parent / "static" / "pictures.zip"


@cache
def _archive() -> ZipFile:
    # In memory, because forked kernels would share the position of an open file.
    return ZipFile(BytesIO(_ARCHIVE.read_bytes()))


@cache
def _index() -> dict[str, str]:
    """Every name and every emoji, each with the name of its picture."""
    index: dict[str, str] = json.loads(_archive().read("index.json"))
    return index


def find_picture(name: str) -> str | None:
    """The picture's name, given that name or its emoji.

    >>> find_picture("🍓"), find_picture("red-apple"), find_picture("no such thing")
    ('strawberry', 'red-apple', None)
    """
    return _index().get(name.replace("\N{VARIATION SELECTOR-16}", ""))


def require_picture(name: str) -> str:
    if found := find_picture(name):
        return found
    close = get_close_matches(name.lower(), _index(), n=1)
    hint = f' Did you mean "{close[0]}"?' if close else ""
    raise ValueError(f'There is no picture called "{name}".{hint}')


@cache
def picture_svg(name: str) -> bytes:
    return _archive().read(f"{require_picture(name)}.svg")
