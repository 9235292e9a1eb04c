"""The groups that boards are dealt from."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

FOUR = 4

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
        self.groups_of: dict[str, list[str]] = {}
        for name, tiles in (*groups.items(), *(also or {}).items()):
            for tile in tiles:
                self.groups_of.setdefault(tile, []).append(name)
        self.lookalikes: dict[str, set[str]] = {}
        for tiles in alike:
            for tile in tiles:
                self.lookalikes.setdefault(tile, set()).update(tiles)

    def links(self, tiles: Iterable[str]) -> dict[str, list[str]]:
        """Each group that four or more of these tiles belong to, with those tiles."""
        members = defaultdict(list)
        for tile in tiles:
            for name in self.groups_of[tile]:
                members[name].append(tile)
        return {name: found for name, found in members.items() if len(found) >= FOUR}

    def decoys(self, answers: Answers) -> dict[str, list[str]]:
        """The links on a board that could tempt a player to a four that is not an answer."""
        fours = list(answers.values())
        links = self.links(tile for four in fours for tile in four)
        return {name: tiles for name, tiles in links.items() if tiles not in fours}
