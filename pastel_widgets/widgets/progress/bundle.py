"""The file that carries a player's progress to another device."""

from collections.abc import Mapping
from typing import Any, Literal

import msgspec

from ...engine import Game, Refused, SaveError
from ...engine.saves import MAX_SAVE_LENGTH

VERSION = 1


class _Header(msgspec.Struct):
    format: Literal["pastel-widgets progress"]
    version: int


class _Bundle(_Header):
    saves: dict[str, msgspec.Raw]


def write_bundle(saves: Mapping[str, str]) -> str:
    raw = {game: msgspec.Raw(text) for game, text in saves.items()}
    return msgspec.json.encode(_Bundle("pastel-widgets progress", VERSION, raw)).decode()


def read_bundle(text: str, games: Mapping[str, type[Game[Any]]]) -> dict[str, str]:
    """The saves for these games. Every one opens, or the whole file is refused."""
    if len(text) > MAX_SAVE_LENGTH:
        raise Refused("That file is too big to be a progress file.")
    try:
        if msgspec.json.decode(text, type=_Header).version > VERSION:
            raise Refused("That file comes from a newer version of the games.")
        saves = msgspec.json.decode(text, type=_Bundle).saves
    except (msgspec.MsgspecError, RecursionError):
        raise Refused("That is not a progress file, or it is damaged.") from None
    try:
        found = {
            name: games[name].load(bytes(save).decode()).save()
            for name, save in saves.items()
            if name in games
        }
    except SaveError as error:
        raise Refused(str(error)) from None
    if not found:
        raise Refused("That file holds no progress for this game.")
    return found
