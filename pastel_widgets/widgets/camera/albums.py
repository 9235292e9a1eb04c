"""The names of each player's photos, which are stored beside their saves."""

from typing import Annotated

import msgspec

from ...scene.camera import MAX_PHOTOS

SUFFIX = "#photos"

_Names = Annotated[
    list[Annotated[str, msgspec.Meta(max_length=100)]], msgspec.Meta(max_length=MAX_PHOTOS)
]


def read_album(text: str) -> list[str]:
    try:
        names: list[str] = msgspec.json.decode(text or "[]", type=_Names)
    except msgspec.MsgspecError:
        return []
    return names


def write_album(names: list[str]) -> str:
    return msgspec.json.encode(names).decode() if names else ""
