"""Merge Cakes as an environment."""

from math import inf

import numpy as np
from gymnasium.spaces import Box

from ..games.cakes import CakesGame
from ..games.cakes.rules.shop import ROWS, TOP_LEVEL, UPGRADES, WIDE_PLATES, place
from .base import GameEnv, Observation, in_rows

_ACTIONS = [
    *((name, 0) for name in ("wait", "serve", "open_gift", "claim")),
    *(("buy", number) for number in range(len(UPGRADES))),
    *((name, plate) for name in ("merge", "sell") for plate in range(WIDE_PLATES)),
]
_NO_PLATE = -1
_IS_CAKE = bytes(level > 0 for level in range(256))


class MergeCakesEnv(GameEnv[CakesGame]):
    """A move a second in the first bakery. The reward is the coins earned, before any spending."""

    action_names = (
        *("wait", "serve", "open gift", "claim prize"),
        *(f"buy {upgrade}" for upgrade in UPGRADES),
        *(f"{name} {plate}" for name in ("merge", "sell") for plate in range(WIDE_PLATES)),
    )

    def __init__(self, render_mode: str | None = None) -> None:
        super().__init__(render_mode)
        low = np.array([_NO_PLATE] * WIDE_PLATES + [0] * 4, np.float32)
        high = np.array([TOP_LEVEL] * WIDE_PLATES + [1e38] * 2 + [TOP_LEVEL] * 2, np.float32)
        self.observation_space = Box(low, high)

    def _begin(self, seed: int) -> None:
        self.game = CakesGame(seed)
        self._shop = self.game.shop
        self._look_at_upgrades()

    def _look_at_upgrades(self) -> None:
        """They change only with a purchase or a new best cake, and are slow to work out."""
        shop = self._shop
        self._best = shop.best
        self._costs = [inf if shop.upgrade_obstacle(u) else shop.upgrade_price(u) for u in UPGRADES]

    def _legal(self) -> bytes:
        game, state, board = self.game, self.game.state, self._shop.board
        coins, (oven, sprinkles, table) = state.coins, self._costs
        can_serve = 0 in board and game.price <= coins
        free = True, can_serve, game.gift_ready, bool(state.prizes)
        upgrades = oven <= coins, sprinkles <= coins, table <= coins
        # As bytes, one `translate` answers for every plate.
        levels, has_twin = bytes(board).ljust(WIDE_PLATES, b"\0"), bytearray(256)
        for level in set(board):
            has_twin[level] = level and board.count(level) > 1
        return bytes(free + upgrades) + levels.translate(has_twin) + levels.translate(_IS_CAKE)

    def _act(self, action: int) -> float:
        game, board, tallies = self.game, self._shop.board, self.game.state.tallies
        before = tallies.get("earned", 0)
        match _ACTIONS[action]:
            case "merge", plate:
                first = board.index(board[plate])
                game.merge(board.index(board[plate], plate + 1) if first == plate else first, plate)
            case "sell", plate:
                game.sell(plate)
            case "serve", _:
                game.serve()
            case "buy", number:
                game.buy(UPGRADES[number])
                self._look_at_upgrades()
            case "open_gift", _:
                game.open_gift()
            case "claim", _:
                game.claim(game.state.prizes[0])
        game.wait(1)
        if self._shop.best != self._best:
            self._look_at_upgrades()
        return tallies.get("earned", 0) - before

    def _observe(self) -> Observation:
        shop = self._shop
        unbought = [_NO_PLATE] * (WIDE_PLATES - len(shop.board))
        facts = self.game.state.coins, self.game.price, shop.oven, shop.sprinkles
        return np.array([*shop.board, *unbought, *facts], np.float32)

    def _describe(self) -> str:
        game, board = self.game, self._shop.board
        plates = sorted(range(len(board)), key=lambda plate: place(plate)[::-1])
        table = in_rows([str(board[plate] or ".") for plate in plates], len(board) // ROWS)
        return f"{game.coins:,} coins, {game.income:,} a second, serve for {game.price:,}\n{table}"
