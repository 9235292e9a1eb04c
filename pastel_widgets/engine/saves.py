"""Save text: JSON that names its game and its version."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from .errors import NewerSave, SaveError

S = TypeVar("S")

MAX_SAVE_LENGTH = 4_000_000


class _Save(msgspec.Struct):
    game: str
    version: int
    state: Any


def write_save(game: str, version: int, state: object) -> str:
    return msgspec.json.encode(_Save(game, version, state)).decode()


def read_save(
    text: str, game: str, version: int, shape: type[S], upgrade: Callable[[int, Any], Any]
) -> S:
    if len(text) > MAX_SAVE_LENGTH:
        raise SaveError(f"A save has at most {MAX_SAVE_LENGTH:,} characters.")
    try:
        save = msgspec.json.decode(text, type=_Save)
        if save.game != game:
            raise SaveError(f"This save belongs to {save.game[:40]!r}, not to {game!r}.")
        if save.version > version:
            raise NewerSave("This save comes from a newer version of the game.")
        if save.version < 1:
            raise SaveError("This save is damaged: its version never existed.")
        for older in range(save.version, version):
            save.state = upgrade(older, save.state)
        return msgspec.convert(save.state, shape, str_keys=True)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise SaveError(f"This save is damaged: {error}") from None
