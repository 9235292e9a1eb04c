"""A game's log, played back with a scrubber."""

import json
from typing import Any

from ipywidgets import HBox, IntSlider, Label, Play, VBox, link
from traitlets import Bunch

from ..engine import Game, Log
from ..scene import View
from .game_widget import GameWidget
from .lineup import built_in
from .stage.messages import Input, Touch

CHECKPOINT_EVERY = 100


class _Showcase(GameWidget[Game[Any]]):
    """Its time stands still, and touches do nothing."""

    def _resume(self) -> None:
        pass

    def _handle(self, received: Input) -> None:
        if not isinstance(received, Touch):
            super()._handle(received)


class Replay(VBox):  # type: ignore[misc]
    """`Replay(game.log)`. For a game of your own, name its classes: `Replay(log, Dice, DiceView)`.

    `slider.value` is the number of moves shown, not counting waits.
    """

    def __init__(
        self,
        log: Log,
        game: type[Game[Any]] | None = None,
        view: type[View[Any]] | None = None,
        **size: Any,
    ) -> None:
        if not isinstance(log, Log):
            raise TypeError("Replay needs a log, as in Replay(game.log).")
        if game is None or view is None:
            name = json.loads(log.start)["game"]
            known = [pair for pair in built_in().items() if pair[0].name == name]
            if not known:
                raise ValueError(f'For "{name}", write Replay(log, YourGame, YourView).')
            game, view = known[0]
        self._moves = log.moves
        self._stops = [0] + [at for at, move in enumerate(log, 1) if move.name != "wait"]
        if len(self._stops) > 1:
            self._stops[-1] = len(log)  # The last stop takes in the waits after it.
        self._checkpoints = _checkpoints(game, log)
        self.game = game.load(log.start)
        self.widget = _Showcase(view, self.game, **size)
        self.slider = IntSlider(max=len(self._stops) - 1, description="Move")
        self._caption = Label("The start")
        play = Play(max=self.slider.max, interval=500)
        link((play, "value"), (self.slider, "value"))
        self.slider.observe(self._scrub, "value")
        super().__init__([self.widget, HBox([play, self.slider]), self._caption])

    def close(self) -> None:
        if self.comm:
            self.widget.close()
        super().close()

    def _scrub(self, change: Bunch) -> None:
        start, end = self._stops[change.old], self._stops[change.new]
        if change.new == change.old + 1:  # One step on is played, with its effects.
            for move in self._moves[start:end]:
                self.game.apply(move)
        else:
            skipped, remaining = divmod(end, CHECKPOINT_EVERY)
            offstage = self.game.load(self._checkpoints[skipped])
            for move in self._moves[end - remaining : end]:
                offstage.apply(move)
            self.game.restore(offstage.save())
        made = [move for move in self._moves[max(0, end - 50) : end] if move.name != "wait"]
        self._caption.value = repr(made[-1]) if made else "The start"


def _checkpoints(kind: type[Game[Any]], log: Log) -> list[str]:
    game = kind.load(log.start)
    saves = [log.start]
    for count, move in enumerate(log, 1):
        game.apply(move)
        if count % CHECKPOINT_EVERY == 0:
            saves.append(game.save())
    return saves
