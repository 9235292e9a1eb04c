"""The dialogs for choosing, adding and changing players."""

from collections.abc import Callable
from functools import partial

from ...scene import Button, Dialog, Field, Grid, Text, icon, picture
from ...scene.palette import BLUSH, GOLD, MINT, PEACH, WHITE
from .menu import Menu
from .roster import FACES, MAX_NAME_LENGTH, Player


class PlayerPages:
    def __init__(self, menu: Menu, switched: Callable[[], None]) -> None:
        self._menu, self._progress, self._switched = menu, menu.progress, switched
        self._editing: Player | None = None
        self._name = self._face = ""

    def chooser(self) -> Dialog:
        current = self._progress.player
        players = [
            Button(
                player.name, partial(self._choose, player), picture(player.face),
                GOLD if player is current else WHITE, size=14, stacked=True,
                id=f"player-{player.id}", pressed=player is current,
            )
            for player in self._progress.roster.state.players
        ]  # fmt: skip
        add = Button("New player", self._edit, icon("plus"), MINT, size=14, stacked=True)
        edit = partial(self._edit, current)
        children = [
            Text("Who is playing?", size=24, bold=True),
            Grid([*players, add], columns=min(len(players) + 1, 3)),
            Button("Name and picture", edit, picture("pencil"), BLUSH, size=16),
            *self._menu.buttons(),
        ]
        return Dialog(children, self._menu.close, name="Players")

    def _choose(self, player: Player) -> None:
        self._progress.switch_to(player)
        self._switched()
        self._menu.close()

    def _edit(self, player: Player | None = None) -> None:
        count = len(self._progress.roster.state.players)
        self._editing = player
        self._name = player.name if player else ""
        self._face = player.face if player else FACES[count % len(FACES)]
        self._menu.show(self._editor)

    def _editor(self) -> Dialog:
        faces = [
            Button(
                name=face.replace("-face", ""), art=picture(face), size=24,
                do=partial(setattr, self, "_face", face),
                color=GOLD if face == self._face else WHITE, pressed=face == self._face,
            )
            for face in FACES
        ]  # fmt: skip
        typed = partial(setattr, self, "_name")
        removable = self._editing and len(self._progress.roster.state.players) > 1
        children = [
            Text("Name and picture", size=24, bold=True),
            Field(typed, self._name, "Your name", max_length=MAX_NAME_LENGTH, name="Name"),
            Grid(faces, columns=4),
            Button("Done", self._finish, icon("check"), MINT),
            Button("Remove player", self._ask_to_remove, color=PEACH, size=15)
            if removable
            else None,
        ]
        return Dialog(children, partial(self._menu.show, self.chooser), name="Name and picture")

    def _finish(self) -> None:
        roster = self._progress.roster
        if self._editing:
            roster.edit(self._editing.id, self._name, self._face)
            self._menu.close()
        else:
            # A child who cannot write yet goes by the picture.
            name = self._name.strip() or self._face.replace("-face", "").title()
            self._choose(roster.add(name, self._face))

    def _ask_to_remove(self) -> None:
        player = self._progress.player

        def remove() -> None:
            self._progress.remove(player)
            self._switched()

        text = "Their games leave this device for good. Export them first to keep a copy."
        self._menu.ask(f"Remove {player.name}?", text, "Remove", remove)
