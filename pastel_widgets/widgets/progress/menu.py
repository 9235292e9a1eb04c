"""The dialogs about saving: the progress menu, its questions, and what can go wrong."""

from collections.abc import Callable
from functools import partial

from ...engine import NewerSave
from ...scene import Button, Dialog, Download, Effect, Grid, Node, Say, Upload, picture
from ...scene.palette import LEMON, MINT, PEACH, SKY, WHITE
from ..stage.notices import notice
from .bundle import read_bundle
from .progress import Progress
from .slot import Slot

_STORAGE_FAULTS = {
    "storage": "This browser does not let games save.",
    "space": "This browser's storage is full.",
}


class Menu:
    def __init__(self, progress: Progress, play: Callable[[Effect], None]) -> None:
        self.progress = progress
        self.play = play
        self.page: Callable[[], Dialog] | None = None
        self.storage_fault = ""

    def dialog(self, slot: Slot | None) -> Dialog | None:
        for each in (self.progress.roster_slot, slot):
            if each and each.trouble:
                return self._trouble(each)
        return self.page() if self.page else None

    def show(self, page: Callable[[], Dialog] | None) -> None:
        self.page = page

    def close(self) -> None:
        self.page = None

    def report_storage(self, fault: str) -> None:
        if not self.storage_fault:
            self.page = self.not_saved
        self.storage_fault = _STORAGE_FAULTS[fault]

    def main(self) -> Dialog:
        player = self.progress.player
        text = "Your games are saved in this browser. A file takes them to another device."
        return notice(player.face, player.name, text, *self.buttons(), close=self.close)

    def buttons(self) -> list[Node | None]:
        start_over = partial(
            self.ask, "Start over?", "The games go back to the beginning. You can undo this.",
            "Start over", self.progress.start_over,
        )  # fmt: skip
        undo = partial(
            self.ask, "Undo?", "Your games go back to how they were before they were replaced.",
            "Undo", self.progress.undo,
        )  # fmt: skip
        buttons = [
            self._export_button(),
            Button("Import", art=picture("open-file-folder"), color=SKY, size=16,
                   tap=Upload(self._offer_import, ".json,application/json")),
            Button("Start over", start_over, picture("seedling"), PEACH, size=16),
            Button("Undo", undo, picture("right-arrow-curving-left"), LEMON, size=16)
            if self.progress.can_undo
            else None,
        ]  # fmt: skip
        return [Grid(buttons)] if buttons[-1] else [Grid(buttons[:2]), buttons[2]]

    def ask(self, title: str, text: str, yes: str, action: Callable[[], object]) -> None:
        def agree() -> None:
            action()
            self.close()
            self.play(Say("Done!", picture("sparkles")))

        answers = Grid([Button("Cancel", self.close, color=WHITE), Button(yes, agree, color=PEACH)])
        self.page = lambda: notice("thinking-face", title, text, answers, close=self.close)

    def not_saved(self) -> Dialog:
        reason = self.storage_fault or (
            "Python played this game before your save arrived. Your save is safe and unchanged:"
            " to go on with it, show a new widget before making a move."
        )
        text = f"{reason} To keep this game, export it to a file."
        title = "This game is not being saved"
        return notice("floppy-disk", title, text, self._export_button(), close=self.close)

    def _export_button(self) -> Button:
        return Button("Export", self._export, picture("floppy-disk"), MINT, size=16)

    def _export(self) -> None:
        name = "".join(each if each.isalnum() else "-" for each in self.progress.player.name)
        self.play(Download(f"pastel-{name}.json", self.progress.export()))

    def _offer_import(self, text: str) -> None:
        saves = read_bundle(text, self.progress.games)
        question = f"It replaces {self.progress.player.name}'s progress. You can undo this."
        self.ask("Import this file?", question, "Import", partial(self.progress.replace, saves))

    def _trouble(self, slot: Slot) -> Dialog:
        def go_on(text: str) -> None:
            slot.replace(text)
            if slot is self.progress.roster_slot:
                self.progress.pick_first_player()
                self.progress.hear([])

        newer = isinstance(slot.trouble, NewerSave)
        title = "This save is from a newer version" if newer else "This save is damaged"
        good = slot.last_good
        return notice(
            "adhesive-bandage",
            title,
            "It cannot be opened here, so it has been kept just as it is.",
            Button("Use the last good save", partial(go_on, good), color=MINT) if good else None,
            Button("Start a new game", lambda: go_on(type(slot.game)().save()), color=WHITE),
            close=None,
        )
