"""Finds every way to clear a board."""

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
    choices = dict.fromkeys(left, 0)
    for link in usable:
        fours_each = comb(len(link) - 1, FOUR - 1)
        for tile in link:
            choices[tile] += fours_each
    # Starting from the tile with the fewest choices ends a hopeless search soonest.
    first = min(choices, key=choices.__getitem__)
    tried = set()
    for link in (link for link in usable if first in link):
        for others in combinations(link - {first}, FOUR - 1):
            if (four := frozenset((first, *others))) not in tried:
                tried.add(four)
                yield from ([four, *rest] for rest in solutions(left - four, usable))
