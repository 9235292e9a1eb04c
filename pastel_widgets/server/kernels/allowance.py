"""Keeps one busy or broken page from slowing the others."""

import time


class Allowance:
    """A visitor's share of the server: 60 small messages a second, with 400 in hand."""

    RATE, IN_HAND, BYTES_EACH = 60, 400, 20_000

    def __init__(self) -> None:
        self._paid_until = 0.0

    def spend(self, messages: int, size: int) -> float:
        """Returns how many seconds to wait before the next message."""
        now = time.monotonic()
        cost = (messages + size / self.BYTES_EACH) / self.RATE
        self._paid_until = max(self._paid_until, now - self.IN_HAND / self.RATE) + cost
        return max(0, self._paid_until - now)
