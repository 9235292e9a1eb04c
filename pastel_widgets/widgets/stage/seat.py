"""A game with its view, and the clock that runs while somebody is looking."""

import time
from collections.abc import Callable
from typing import Any

from ...engine import Event, Game, Moved, Refused, Restored
from ...engine.game import LONGEST_WAIT
from ...scene import Effect, View

MAX_EFFECTS = 40


class Seat:
    def __init__(
        self, view: View[Any], changed: Callable[[], None], failed: Callable[[Exception], None]
    ) -> None:
        self.view = view
        self.game: Game[Any] = view.game
        self._changed = changed
        self._counted_until = time.time()
        self.game.on_error = failed
        self._unsubscribe = self.game.subscribe(self._hear)

    @property
    def taken(self) -> bool:
        return self.game.clock == self._read_clock

    @property
    def now(self) -> float:
        """The game's time, with what it has yet to catch up on."""
        return self.game.time + (self._uncounted() if self.taken else 0)

    def sit_down(self, idle: float = 0, away: float | None = None) -> None:
        """Start the clock, after `idle` seconds of watching and `away` seconds of absence."""
        away = self._uncounted() if away is None else away
        self._counted_until = time.time()
        self.game.clock = self._read_clock
        if idle:
            self.game.wait(idle)
        if away:
            self.attempt(lambda: self.view.returned(away))

    def come_back(self, away: float) -> None:
        """The clock ran on while the page was out of sight: take that time off it again."""
        away = min(away, self._uncounted())
        self.sit_down(self._uncounted() - away, away)

    def stand_up(self) -> None:
        if self.taken:
            self.game.catch_up()
            self.game.clock = None

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Refused as reason:
            self.view.play(*self.view.refused(str(reason)))

    def take_effects(self) -> list[Effect]:
        effects, self.view.effects = self.view.effects, []
        return effects

    def close(self) -> None:
        self.stand_up()
        self._unsubscribe()

    def _hear(self, event: Event) -> None:
        if isinstance(event, Restored):
            self._counted_until = time.time()
            self.view.reset()
        self.view.play(*self.view.react(event) or ())
        del self.view.effects[:-MAX_EFFECTS]
        if isinstance(event, Moved | Restored):
            self._changed()

    def _uncounted(self) -> float:
        return min(max(0, time.time() - self._counted_until), LONGEST_WAIT)

    def _read_clock(self) -> float:
        seconds = round(self._uncounted(), 3)
        # A clock that was set backwards counts on from its new time.
        self._counted_until = min(self._counted_until + seconds, time.time())
        return seconds
