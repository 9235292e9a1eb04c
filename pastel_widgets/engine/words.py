"""Help with sentences that a child will read."""

from collections.abc import Iterable
from difflib import get_close_matches


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to put after an error, or nothing when no known word is close.

    >>> did_you_mean("Lunar", ["rose", "luna"])
    ' Did you mean "luna"?'
    """
    spellings = {each.casefold(): each for each in known}
    close = get_close_matches(word[:100].casefold(), spellings, n=1)
    return f' Did you mean "{spellings[close[0]]}"?' if close else ""


def count(number: int, thing: str) -> str:
    """
    >>> count(1, "coin"), count(45, "coin")
    ('1 coin', '45 coins')
    """
    return f"{number} {thing}{'' if number == 1 else 's'}"
