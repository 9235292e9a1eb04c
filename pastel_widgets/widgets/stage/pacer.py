"""Keeps a loop of moves made from Python from flooding the link."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

BURST = 20
PER_SECOND = 20


class Pacer:
    """Runs an action at once while it is asked for seldom, and otherwise once, a little later."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action
        self._allowance: float = BURST
        self._asked_at = time.monotonic()
        self._owed = False

    def ask(self) -> None:
        now = time.monotonic()
        self._allowance = min(BURST, self._allowance + (now - self._asked_at) * PER_SECOND)
        self._asked_at = now
        if self._allowance < 1:
            # A thread with no event loop has no later, so it falls through and acts now.
            with suppress(RuntimeError):
                if not self._owed:
                    asyncio.get_running_loop().call_later(1 / PER_SECOND, self._settle)
                    self._owed = True
                return
        self._allowance = max(0, self._allowance - 1)
        self._action()

    def _settle(self) -> None:
        self._owed = False
        self._action()
