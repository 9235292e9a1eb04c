"""Finds every way to clear a board."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from math import comb

from .pool import FOUR

Tiles = frozenset[str]


def solutions(tiles: Iterable[str], links: Iterable[Iterable[str]]) -> Iterator[list[Tiles]]:
    """Each way to split `tiles` into fours, so that every four lies within one of the `links`.

    >>> len(list(solutions("abcdefgh", ["abcde", "efgh"])))
    1
    >>> len(list(solutions("abcdefgh", ["abcde", "defgh"])))
    2
    """
    left = frozenset(tiles)
    if not left:
        yield []
        return
    usable = {members for link in links if len(members := left.intersection(link)) >= FOUR}
    choices = Counter(dict.fromkeys(left, 0))
    for link in usable:
        choices.update(dict.fromkeys(link, comb(len(link) - 1, FOUR - 1)))
    # Starting from the tile with the fewest choices ends a hopeless search soonest.
    tile = min(choices, key=choices.__getitem__)
    fours = {
        frozenset((tile, *others))
        for link in usable
        if tile in link
        for others in combinations(link - {tile}, FOUR - 1)
    }
    for four in fours:
        for rest in solutions(left - four, usable):
            yield [four, *rest]
