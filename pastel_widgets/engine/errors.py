"""The ways a game says no."""

from collections.abc import Iterable
from difflib import get_close_matches


class Refused(Exception):
    """A move that the rules do not allow. The message is written for a child to read."""


class SaveError(ValueError):
    """Text that cannot be opened as a save of this game."""


class NewerSave(SaveError):
    """A save that a later version of the game wrote."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to put after an error, or nothing when no known word is close.

    >>> did_you_mean("Lunar", ["rose", "luna"])
    ' Did you mean "luna"?'
    """
    spellings = {each.casefold(): each for each in known}
    close = get_close_matches(word[:100].casefold(), spellings, n=1)
    return f' Did you mean "{spellings[close[0]]}"?' if close else ""
