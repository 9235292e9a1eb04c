"""The groups that boards are dealt from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

FOUR = 4
MOST_DECOYS = 30
"""A board with more is too much of a muddle to deal."""

Answers = dict[str, list[str]]
"""A board's solution: each group's name, with its four tiles."""


class Pool:
    """`groups` are dealt. `also` gives a group more members, which are never dealt as part of it
    but which a player could fairly put there. Tiles that are `alike` never share a board.
    """

    def __init__(
        self,
        groups: Mapping[str, Sequence[str]],
        also: Mapping[str, Sequence[str]] | None = None,
        alike: Iterable[Sequence[str]] = (),
    ) -> None:
        self.groups = groups
        self.names = list(groups)
        self._places = {name: place for place, name in enumerate(groups)}
        self._bits: dict[str, int] = {}
        self.groups_of: dict[str, list[str]] = {}
        for name, tiles in (*groups.items(), *(also or {}).items()):
            # Shared by the tiles that are in no other group, which in a big pool is most of them.
            only_this = [name]
            for tile in tiles:
                names = self.groups_of.setdefault(tile, only_this)
                if len(names) > 1:
                    names.append(name)
                elif names is not only_this:
                    self.groups_of[tile] = [*names, name]
        self.lookalikes: dict[str, set[str]] = {}
        for tiles in alike:
            for tile in tiles:
                self.lookalikes.setdefault(tile, set()).update(tiles)

    def decoys(self, answers: Answers) -> Iterator[tuple[str, list[str]]]:
        """Each group that could tempt a player to a wrong four, with its tiles on this board."""
        fours = list(answers.values())
        bits = {tile: self._group_bits(tile) for four in fours for tile in four}
        # Counts every group's tiles at once: a group's bit climbs a rung for each tile in it.
        once = twice = thrice = linked = 0
        for groups in bits.values():
            linked |= thrice & groups
            thrice |= twice & groups
            twice |= once & groups
            once |= groups
        while linked:
            lowest = linked & -linked
            linked ^= lowest
            members = [tile for tile, groups in bits.items() if groups & lowest]
            if members not in fours:
                yield self.names[lowest.bit_length() - 1], members

    def _group_bits(self, tile: str) -> int:
        """A number with one bit set for each group that the tile is in."""
        if tile not in self._bits:
            self._bits[tile] = sum(1 << self._places[name] for name in self.groups_of[tile])
        return self._bits[tile]
