"""One dealt board, and how far the player has got with it."""

from functools import cached_property
from typing import Annotated, Self

from msgspec import Meta, Struct

from ....engine import Chance
from ..dealing import FOUR, MOST_DECOYS, Answers, Pool
from ..puzzle.limits import BOARD_GROUPS, MAX_NAME_LENGTH, MAX_TILE_LENGTH, MIN_GROUPS

REMEMBERED_GUESSES = 100

Count = Annotated[int, Meta(ge=0, le=2**53)]
Tile = Annotated[str, Meta(min_length=1, max_length=MAX_TILE_LENGTH)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
Four = Annotated[list[Tile], Meta(min_length=FOUR, max_length=FOUR)]


class Board(Struct, dict=True, omit_defaults=True):
    """A set of tiles is kept as one number, with a bit for each tile: see `bits`."""

    answers: Annotated[dict[Name, Four], Meta(min_length=MIN_GROUPS, max_length=BOARD_GROUPS)]
    dealt: list[Tile]
    """Every tile, in the order that it was laid out."""
    decoys: Annotated[dict[Name, Count], Meta(max_length=MOST_DECOYS)] = {}
    easy: bool = False
    shuffled: list[Tile] = []
    solved: list[Name] = []
    wrong: Annotated[list[Count], Meta(max_length=REMEMBERED_GUESSES)] = []
    mistakes: Count = 0
    hints: Annotated[int, Meta(ge=0, le=FOUR)] = 0
    """Hints taken for the next group: the first names it, and each later one marks a tile."""

    def __post_init__(self) -> None:
        tiles = sorted(tile for four in self.answers.values() for tile in four)
        if not sorted(self.bits) == tiles == sorted(self.dealt) == sorted(self.order):
            raise ValueError("The board's tiles are not those of its answers.")
        if len(self.answers.keys() & self.solved) != len(self.solved):
            raise ValueError("A solved group is not on the board.")

    @classmethod
    def lay_out(cls, answers: Answers, pool: Pool, chance: Chance, easy: bool = False) -> Self:
        tiles = [tile for four in answers.values() for tile in four]
        board = cls(answers, scramble(tiles, answers, chance), easy=easy)
        for name, members in pool.decoys(answers):
            board.decoys[name] = sum(board.bits[tile] for tile in members)
        return board

    def restarted(self) -> "Board":
        return Board(self.answers, self.dealt, self.decoys, self.easy)

    @cached_property
    def bits(self) -> dict[str, int]:
        """Each tile's bit. Comparing sets as numbers is what lets bots play so fast."""
        tiles = (tile for four in self.answers.values() for tile in four)
        return {tile: 1 << place for place, tile in enumerate(tiles)}

    @cached_property
    def answer_bits(self) -> dict[str, int]:
        return {name: 0b1111 << FOUR * place for place, name in enumerate(self.answers)}

    @property
    def order(self) -> list[str]:
        return self.shuffled or self.dealt

    @property
    def cleared(self) -> set[str]:
        return {tile for name in self.solved for tile in self.answers[name]}

    @property
    def tiles(self) -> list[str]:
        cleared = self.cleared
        return [tile for tile in self.order if tile not in cleared]

    @property
    def places(self) -> list[str | None]:
        """The tiles in reading order. Easy boards keep a gap where a cleared tile was."""
        cleared = self.cleared
        places = [None if tile in cleared else tile for tile in self.order]
        return places if self.easy else [tile for tile in places if tile]

    @property
    def won(self) -> bool:
        return len(self.solved) == len(self.answers)

    @property
    def stars(self) -> int:
        """What finishing with this many mistakes is worth. Nobody gets fewer than one."""
        return 3 if self.mistakes == 0 else 2 if self.mistakes <= 2 else 1

    @property
    def clue(self) -> str | None:
        """The group that the player is told to look for. Easy boards always name one."""
        if self.easy or self.hints:
            return next((name for name in self.answers if name not in self.solved), None)
        return None

    @property
    def marked(self) -> list[str]:
        """The tiles that hints have given away."""
        clue = self.clue
        return self.answers[clue][: self.hints + self.easy - 1] if clue else []


def scramble(tiles: list[str], answers: Answers, chance: Chance) -> list[str]:
    """A new order, in which no row gives an answer away."""
    fours = [set(four) for four in answers.values()]
    while True:
        order = chance.shuffled(tiles)
        rows = (set(order[start : start + FOUR]) for start in range(0, len(order), FOUR))
        if order != tiles and (len(tiles) == FOUR or not any(row in fours for row in rows)):
            return order
