"""Python's copy of what the browser has stored."""

import os
import time
from collections.abc import Iterable
from urllib.parse import quote

from ..stage.messages import Stored, Write


def storage_prefix() -> str:
    """Users of one JupyterHub share an origin, and so would share their saves."""
    return f"pastel:{quote(os.environ.get('JUPYTERHUB_USER', ''))}:"


class Shelf:
    def __init__(self, writer: str) -> None:
        self.writer = writer
        self.entries: dict[str, Stored] = {}
        self._heard_at: dict[str, float] = {}
        self._writes: dict[str, Write] = {}

    def hear(self, entries: Iterable[Stored]) -> None:
        for entry in entries:
            self.entries[entry.key] = entry
            self._heard_at[entry.key] = time.time()
            self._writes.pop(entry.key, None)

    def text(self, key: str) -> str:
        """Empty if nothing is stored there."""
        return self.entries[key].text if key in self.entries else ""

    def absence(self, key: str) -> tuple[float, float]:
        """For how long an entry's game was watched after it was saved, and the time since."""
        entry = self.entries.get(key)
        if not entry or not entry.text:
            return 0, 0
        return entry.idle, entry.away + max(0, time.time() - self._heard_at[key])

    def put(self, key: str, text: str, backup: str = "") -> None:
        """Empty text removes the entry."""
        self.hear(Stored(each, text, self.writer) for each in (key, backup) if each)
        self._writes[key] = Write(key, text, backup)

    def take_writes(self) -> list[Write]:
        writes, self._writes = self._writes, {}
        return list(writes.values())
