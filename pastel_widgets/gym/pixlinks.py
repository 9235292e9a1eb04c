"""PixLinks as an environment."""

import numpy as np
from gymnasium.spaces import MultiDiscrete

from ..engine import Event
from ..games.pixlinks import Decoy, Matched, Missed, PixLinksGame, Puzzle
from ..games.pixlinks.content import library
from ..games.pixlinks.dealing import FOUR
from ..games.pixlinks.puzzle.limits import BOARD_GROUPS
from .base import GameEnv, Observation, in_rows

PLACES = BOARD_GROUPS * FOUR
VERDICTS = ("", "a match", "a miss", "one away", "linked, but not an answer")
_CLUE, _VERDICT = 2 * PLACES, 2 * PLACES + 1


class PixLinksEnv(GameEnv[PixLinksGame]):
    """One board. An action picks a tile or lets it go, and the fourth pick makes a guess.

    A match earns 1, and each mistake costs 0.1.
    """

    action_names = tuple(f"tap {place}" for place in range(PLACES))

    def __init__(
        self, render_mode: str | None = None, level: int = 1, puzzle: Puzzle | None = None
    ) -> None:
        super().__init__(render_mode)
        self._level, self._puzzle = level, puzzle
        pool = puzzle.pool if puzzle else library().pool
        # In alphabetical order, so that a number says nothing about a tile's group.
        self.tile_names = ["", *sorted({tile for group in pool.groups.values() for tile in group})]
        self.group_names = ["", *sorted(pool.groups)]
        self._tile_numbers = {name: number for number, name in enumerate(self.tile_names)}
        sizes = [len(self.tile_names)] * PLACES + [2] * PLACES
        self.observation_space = MultiDiscrete([*sizes, len(self.group_names), len(VERDICTS)])

    def _begin(self, seed: int) -> None:
        self.game = PixLinksGame(seed, self._level, self._puzzle)
        self.game.subscribe(self._note_verdict)
        self._tiles = self.game.tiles
        self._picked: list[int] = []
        self._seen = np.zeros(_VERDICT + 1, np.int64)
        self._look()

    def _look(self) -> None:
        left = self.game.tiles
        numbers = [self._tile_numbers[tile] if tile in left else 0 for tile in self._tiles]
        self._seen[: len(numbers)] = numbers
        self._seen[_CLUE] = self.group_names.index(self.game.board.clue or "")
        self._left = bytes(map(bool, numbers)).ljust(PLACES, b"\0")
        self._over = not left

    def _note_verdict(self, event: Event) -> None:
        match event:
            case Matched():
                self._seen[_VERDICT] = 1
            case Missed():
                self._seen[_VERDICT] = 3 if event.one_away else 2
            case Decoy():
                self._seen[_VERDICT] = 4

    def _legal(self) -> bytes:
        return self._left

    def _act(self, action: int) -> float:
        self._seen[_VERDICT] = 0
        if action in self._picked:
            self._picked.remove(action)
        else:
            self._picked.append(action)
        self._seen[PLACES + action] = action in self._picked
        return self._guess() if len(self._picked) == FOUR else 0

    def _guess(self) -> float:
        four, self._picked = tuple([self._tiles[place] for place in self._picked]), []
        self._seen[PLACES:_CLUE] = 0
        mistakes = self.game.mistakes
        if self.game.guess(four):
            self._look()
            return 1
        return (mistakes - self.game.mistakes) / 10

    def _observe(self) -> Observation:
        return self._seen.copy()

    def _describe(self) -> str:
        cells = [
            f"{place}:{'*' * (place in self._picked)}{tile}" if self._left[place] else "."
            for place, tile in enumerate(self._tiles)
        ]
        clue, verdict = self.game.board.clue, VERDICTS[self._seen[_VERDICT]]
        lines = clue and f"Find: {clue}", in_rows(cells, FOUR), verdict and f"Last guess: {verdict}"
        return "\n".join(filter(None, lines))
