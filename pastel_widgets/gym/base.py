"""What all the environments share. The rules stay in the controllers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

import numpy as np
from gymnasium import Env
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from ..engine import Game

G = TypeVar("G", bound=Game[Any])
Observation = NDArray[Any]
Info = dict[str, Any]


class GameEnv(Env[Observation, np.int64], ABC, Generic[G]):
    """An action that the mask rules out changes nothing and earns nothing."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012 - as Env declares it.

    action_names: Sequence[str]
    game: G
    """This episode's controller. `Replay(env.unwrapped.game.log)` shows what the agent did."""

    def __init__(self, render_mode: str | None = None) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f'The only render mode is "ansi", not {render_mode!r}.')
        self.render_mode = render_mode
        self.action_space = Discrete(len(self.action_names))

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        # A seed is passed on as it is, so that it deals the same game as in a widget.
        self._begin(self.np_random.bit_generator.random_raw() if seed is None else seed)
        self._over = False
        return self._observe(), self._info()

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        number = action.__index__()
        if not 0 <= number < len(self._mask):
            raise ValueError(f"Actions go from 0 to {len(self._mask) - 1}, so {action} is not one.")
        reward = self._act(number) if self._mask[number] else 0
        return self._observe(), float(reward), self._over, False, self._info()

    def render(self) -> Any:
        return self._describe() if self.render_mode else None

    def _info(self) -> Info:
        self._mask = bytes(len(self.action_names)) if self._over else self._legal()
        return {"action_mask": np.frombuffer(bytearray(self._mask), np.int8)}

    @abstractmethod
    def _begin(self, seed: int) -> None:
        """Make a new `game`."""

    @abstractmethod
    def _legal(self) -> bytes:
        """A 1 for each action that is allowed now, and a 0 for each other."""

    @abstractmethod
    def _act(self, action: int) -> float:
        """Take a legal action and give its reward. Set `_over` if that ends the episode."""

    @abstractmethod
    def _observe(self) -> Observation:
        """What a player could see on the screen, and no more."""

    @abstractmethod
    def _describe(self) -> str:
        """The same, as text."""


def in_rows(cells: Sequence[str], across: int) -> str:
    """
    >>> print(in_rows(["a", "bb", "c", "d"], 2))
    a   bb
    c   d
    """
    width = max(map(len, cells))
    rows = (cells[start : start + across] for start in range(0, len(cells), across))
    return "\n".join("  ".join(cell.ljust(width) for cell in row).rstrip() for row in rows)
