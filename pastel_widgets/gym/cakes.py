"""Merge Cakes as an environment."""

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

    def _legal(self) -> bytes:
        game, board = self.game, self._shop.board
        can_serve = 0 in board and game.price <= game.coins
        others = True, can_serve, game.gift_ready, bool(game.state.prizes)
        merges = bytes([level > 0 and board.count(level) > 1 for level in board])
        return b"".join(
            (
                bytes((*others, *map(game.can_buy, UPGRADES))),
                merges.ljust(WIDE_PLATES, b"\0"),
                bytes(map(bool, board)).ljust(WIDE_PLATES, b"\0"),
            )
        )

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
            case "open_gift", _:
                game.open_gift()
            case "claim", _:
                game.claim(game.state.prizes[0])
        game.wait(1)
        return tallies.get("earned", 0) - before

    def _observe(self) -> Observation:
        shop = self._shop
        unbought = [_NO_PLATE] * (WIDE_PLATES - len(shop.board))
        facts = self.game.coins, self.game.price, shop.oven, shop.sprinkles
        return np.array([*shop.board, *unbought, *facts], np.float32)

    def _describe(self) -> str:
        game, board = self.game, self._shop.board
        plates = sorted(range(len(board)), key=lambda plate: place(plate)[::-1])
        table = in_rows([str(board[plate] or ".") for plate in plates], len(board) // ROWS)
        return f"{game.coins:,} coins, {game.income:,} a second, serve for {game.price:,}\n{table}"
