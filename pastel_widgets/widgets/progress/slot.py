"""Keeps one game and its save in step, and overwrites no save that it did not come from."""

from itertools import count
from typing import Any

from ...engine import Game, Moved, SaveError
from .shelf import Shelf


class Slot:
    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        self.key = ""
        """Where the game is being saved. Empty while it is not."""
        self.trouble: SaveError | None = None
        """Why the stored save cannot be opened, until the player has chosen what to do."""
        self.overtaken = False
        """Python played before the save arrived, so this game is not saved."""
        self.unsaved = False
        self._text = ""
        self.close = game.subscribe(self._note_move, Moved)

    def open(self, shelf: Shelf, name: str) -> bool:
        """Look at what is stored under `name`, and say whether the game was loaded from it.

        A save that cannot be opened stays where it is, and play goes on under the next key.
        """
        self._shelf, self._name, self.trouble = shelf, name, None
        if self.overtaken:
            return False
        was_saving, self.key = self.key, ""
        for key in (name + f"~{place}" * (place > 1) for place in count(1)):
            text = shelf.text(key)
            if not text:
                self._free_key = key
                self.key = "" if self.trouble else key
                self.unsaved |= bool(was_saving and self._text)
                return False
            if error := self._fault(text):
                self.trouble = self.trouble or error
                continue
            self.trouble = None
            if self.unsaved and not was_saving:
                self.overtaken = True
                return False
            self.key = key
            if was_saving and (text == self._text or shelf.entries[key].writer == shelf.writer):
                self.unsaved |= text != self._text  # A write was lost with the link.
                return False
            self.game.restore(text)
            self._text, self.unsaved = text, False
            return True
        raise AssertionError("count() never ends")

    @property
    def last_good(self) -> str:
        """The latest copy that this version can open, or nothing."""
        copies = (self._shelf.text(self._backup(v)) for v in range(self.game.version, 0, -1))
        return next((text for text in copies if text and not self._fault(text)), "")

    def replace(self, text: str) -> None:
        """Play and save this from now on."""
        self.game.restore(text)
        self.key = self.key or self._free_key
        self.trouble, self.unsaved = None, True

    def write(self) -> None:
        if self.unsaved and self.key:
            self._text, self.unsaved = self.game.save(), False
            self._shelf.put(self.key, self._text, self._backup(self.game.version))

    def _backup(self, version: int) -> str:
        return f"{self._name}#good{version}"

    def _fault(self, text: str) -> SaveError | None:
        try:
            self.game.load(text)
        except SaveError as error:
            return error
        return None

    def _note_move(self, _event: Moved) -> None:
        self.unsaved = True
