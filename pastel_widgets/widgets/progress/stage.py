"""A stage whose games save themselves in the browser."""

from functools import partial
from typing import Any

from ...scene import Dialog, Node, Say, picture, tool
from ..stage.messages import Hello, Input, Lack, Patch, Stored
from ..stage.stage import Stage
from .menu import Menu
from .progress import Progress
from .shelf import storage_prefix
from .slot import Slot


class SavingStage(Stage):
    def __init__(self, progress: Progress, width: int | str, height: int | str, **traits: Any):
        self._progress = progress
        self._menu = Menu(progress, lambda effect: self.seat.view.play(effect))
        prefix = storage_prefix() if progress.games else ""
        super().__init__(width, height, _storage_prefix=prefix, **traits)

    @property
    def _slot(self) -> Slot | None:
        return self._progress.slots.get(self.seat.game.name)

    def _resume(self) -> None:
        """Start the clock, counting the time since the save was written."""
        self.seat.sit_down(*self._progress.shelf.absence(self._slot.key if self._slot else ""))

    def _greet(self, hello: Hello) -> None:
        first = not self._progress.arrived
        self.seat.take_effects()  # They are old news to a page that has only just opened.
        if self._hear(hello.stored, everything=True) or not self.seat.taken:
            self._resume()
        elif self._slot:
            self.seat.come_back(self._progress.shelf.absence(self._slot.key)[1])
        if first and self._slot and self._slot.overtaken:
            self._menu.show(self._menu.not_saved)

    def _handle(self, received: Input) -> None:
        match received:
            case Stored():
                if self._hear([received]) and self._slot:
                    self._resume()
                    self._slot.unsaved = False  # Or two windows would answer each other for ever.
                    news = "This game went on in another window, so here is the latest."
                    self.seat.view.play(Say(news, picture("floppy-disk")))
            case Lack("storage" | "space" as fault):
                self._menu.report_storage(fault)
            case _:
                super()._handle(received)

    def _hear(self, entries: list[Stored], everything: bool = False) -> bool:
        return self.seat.game.name in self._progress.hear(entries, everything)

    def _warning(self) -> Node | None:
        if self._menu.storage_fault or (self._slot and self._slot.overtaken):
            explain = partial(self._menu.show, self._menu.not_saved)
            return tool("Not saved", picture("warning"), explain)
        return None

    def _notice(self) -> Dialog | None:
        return self._menu.dialog(self._slot)

    def _complete(self, patch: Patch) -> None:
        patch.writes = self._progress.take_writes()
        patch.writer = self._progress.shelf.writer if patch.writes else ""
        patch.playing = self._slot.key if self._slot else ""

    def _leave(self) -> None:
        super()._leave()
        self._progress.close()
