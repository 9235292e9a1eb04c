"""Who is playing, and each of their games' saves."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ...engine import Game, Refused
from ..stage.messages import Stored, Write
from .bundle import read_bundle, write_bundle
from .roster import Player, Roster, clean_name
from .shelf import Shelf
from .slot import Slot


class Progress:
    def __init__(self, games: Iterable[type[Game[Any]]], player_name: str | None = None) -> None:
        self.games = {game.name: game for game in games}
        self.shelf = Shelf(writer=secrets.token_hex(4))
        self.roster = Roster()
        self.slots: dict[str, Slot] = {}
        self.arrived = False
        """Whether the browser has said what it has stored."""
        self.roster_slot = Slot(self.roster)
        self.on_discard: Callable[[str], None] = lambda key: None
        self._player = self.roster.state.players[0]
        self._wanted_name = player_name
        if player_name is not None:
            try:
                clean_name(player_name)
            except Refused as reason:
                raise ValueError(f"player={player_name!r}: {reason}") from None

    @property
    def player(self) -> Player:
        return self.roster.find(self._player.id) or self._player

    def hear(self, entries: Iterable[Stored], everything: bool = False) -> set[str]:
        """Take in what the browser has stored. Returns the games that were loaded from it."""
        if everything:
            self.shelf.entries.clear()
        self.shelf.hear(entries)
        self.roster_slot.open(self.shelf, "players")
        if not self.arrived:
            self.arrived = True
            self.pick_first_player()
        return {name for name, slot in self.slots.items() if self._open(slot)}

    def pick_first_player(self) -> None:
        roster, name = self.roster, self._wanted_name
        if name is None:
            self._player = roster.find(roster.state.latest) or roster.state.players[0]
        else:
            self._player = roster.called(name) or roster.add(name)

    def slot(self, name: str) -> Slot:
        """The current player's game of that name, built when it is first asked for."""
        return self.slots.get(name) or self.adopt(self.games[name]())

    def adopt(self, game: Game[Any]) -> Slot:
        self.slots[game.name] = slot = Slot(game)
        if self.arrived:
            self._open(slot)
        return slot

    def switch_to(self, player: Player) -> None:
        self.roster.choose(player.id)
        self.close()
        self._player = player

    def remove(self, player: Player) -> None:
        self.roster.remove(player.id)
        self.switch_to(self.roster.state.players[0])
        for key in [key for key in self.shelf.entries if key.startswith(f"{player.id}/")]:
            self.on_discard(key)
            self.shelf.put(key, "")

    def export(self) -> str:
        """Games that were never played are left out, so importing cannot wipe them elsewhere."""
        slots = [self.slot(name) for name in self.games]
        self._write_games()
        played = [slot.game for slot in slots if slot.overtaken or self.shelf.text(slot.key)]
        return write_bundle({game.name: game.save() for game in played})

    def replace(self, saves: Mapping[str, str]) -> None:
        """Put these saves in place, keeping what was there for `undo`."""
        self.shelf.put(self._undo_key, write_bundle({n: self.slot(n).game.save() for n in saves}))
        for name, text in saves.items():
            self.slot(name).replace(text)

    def start_over(self) -> None:
        self.replace({name: game().save() for name, game in self.games.items()})

    @property
    def can_undo(self) -> bool:
        return bool(self.shelf.text(self._undo_key))

    def undo(self) -> None:
        """It swaps, so what was played since is not lost: undoing again brings that back."""
        self.replace(read_bundle(self.shelf.text(self._undo_key), self.games))

    def take_writes(self) -> list[Write]:
        self._write_games()
        return self.shelf.take_writes()

    def close(self) -> None:
        self._write_games()
        for slot in self.slots.values():
            slot.close()
        self.slots = {}

    @property
    def _undo_key(self) -> str:
        return f"{self._player.id}/{'+'.join(self.games)}#undo"

    def _open(self, slot: Slot) -> bool:
        return slot.open(self.shelf, f"{self._player.id}/{slot.game.name}")

    def _write_games(self) -> None:
        for slot in (self.roster_slot, *self.slots.values()):
            slot.write()
