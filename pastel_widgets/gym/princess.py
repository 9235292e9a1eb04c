"""Two of My Princess's mini-games as environments."""

import numpy as np
from gymnasium.spaces import Box, MultiDiscrete

from ..engine import Chance
from ..games.princess import PrincessGame
from ..games.princess.rules.cards import CARDS, FACES, CardsRound
from ..games.princess.rules.hearts import DEPTH, DROP, FASTEST, WIDTH, HeartsRound
from ..games.princess.rules.state import PrincessState
from .base import GameEnv, Observation, in_rows

MOST_HEARTS = 8
"""No more than this are ever in the air."""
_TEXT_ROWS, _TEXT_COLUMNS = 11, 24
_FACE_NUMBERS = {face: number for number, face in enumerate((None, *FACES))}


def _playing(mini_game: str, seed: int) -> PrincessGame:
    game = PrincessGame(state=PrincessState(chance=Chance.seeded(seed), mini_games=[mini_game]))
    game.start(mini_game)
    return game


class CatchHeartsEnv(GameEnv[PrincessGame]):
    """One round, a tenth of a second at a time. Each heart caught earns 1."""

    action_names = ("left", "stay", "right")

    def __init__(self, render_mode: str | None = None) -> None:
        super().__init__(render_mode)
        # A heart's times are rounded, so it can be a shade past either end of its fall.
        low = [0, 0, *[0, -DEPTH - 1, 0] * MOST_HEARTS]
        high = [WIDTH, HeartsRound.seconds, *[WIDTH, DROP + 1, FASTEST] * MOST_HEARTS]
        self.observation_space = Box(np.array(low, np.float32), np.array(high, np.float32))

    def _begin(self, seed: int) -> None:
        self.game = _playing("hearts", seed)
        assert isinstance(self.game.state.round, HeartsRound)
        self._round = self.game.state.round

    def _legal(self) -> bytes:
        return b"\1\1\1"

    def _act(self, action: int) -> float:
        before = self._round.score
        self._over = self.game.steer(action - 1) is not None
        return self._round.score - before

    def _observe(self) -> Observation:
        on, hearts = self._round, self.game.hearts
        seen = [on.x, on.seconds - on.elapsed]
        for heart in hearts:
            seen += heart
        return np.array(seen + [0.0] * (3 * (MOST_HEARTS - len(hearts))), np.float32)

    def _describe(self) -> str:
        field = [[" "] * _TEXT_COLUMNS for _ in range(_TEXT_ROWS + 1)]
        for x, height, _ in self.game.hearts:
            row = min(int((DROP - height) / DROP * _TEXT_ROWS), _TEXT_ROWS)
            field[row][int(x / WIDTH * _TEXT_COLUMNS)] = "v"
        field[-1][int(self._round.x / WIDTH * _TEXT_COLUMNS)] = "P"
        heading = f"{self._round.score} caught, {self.game.seconds_left:g} seconds left"
        return "\n".join([heading, *(f"|{''.join(row)}|" for row in field)])


class RoyalCardsEnv(GameEnv[PrincessGame]):
    """One round. An action flips a card: a pair earns 1, and two that differ cost 0.1."""

    action_names = tuple(f"flip {card}" for card in range(CARDS))

    def __init__(self, render_mode: str | None = None) -> None:
        super().__init__(render_mode)
        self.observation_space = MultiDiscrete([len(_FACE_NUMBERS)] * CARDS)

    def _begin(self, seed: int) -> None:
        self.game = _playing("cards", seed)
        assert isinstance(self.game.state.round, CardsRound)
        self._round = self.game.state.round

    def _legal(self) -> bytes:
        return bytes(map(self._round.can_flip, range(CARDS)))

    def _act(self, action: int) -> float:
        self._over = self.game.flip(action) is not None
        return -0.1 if self._round.mismatched else 0 if self._round.turned else 1

    def _observe(self) -> Observation:
        return np.array([_FACE_NUMBERS[face] for face in self._round.showing()])

    def _describe(self) -> str:
        cards = [f"{card}:{face or '?'}" for card, face in enumerate(self._round.showing())]
        return f"Moves: {self._round.score}\n{in_rows(cards, 4)}"
