"""The puzzle maker: a shelf of kept puzzles, and the editor for one of them."""

from collections.abc import Callable
from functools import partial

from ....engine import Refused
from ....scene import Button, Column, Dialog, Field, Node, Row, Scene, Text, View, icon, picture
from ....scene.palette import GOLD, LEMON, MINT, PINK, SKY, WHITE
from ..art.colors import ICE
from ..puzzle import Puzzle
from ..rules import PixLinksGame
from ..rules.state import MAX_DRAFT_LENGTH, MAX_TITLE_LENGTH, Draft
from .controls import round_button
from .preview import preview, read_draft, tint
from .sharing import share_dialog

_EXAMPLE = "Fruit: apple, pear, fig, plum\nEven numbers: 2, 4, 6, 8\nVerbs: run, sing, read, hop"
_HOW = (
    "One group to a line: its name, a colon, then four or more tiles. Or paste rows from a sheet."
)
# Far past the limit, so that a long paste gets a message instead of being quietly cut.
_FIELD_LENGTH = 5 * MAX_DRAFT_LENGTH


class Maker:
    """Each change is kept in the game at once, so there is no Save to forget."""

    def __init__(self, view: View[PixLinksGame], leave: Callable[[], None]) -> None:
        self.view, self.game, self.leave = view, view.game, leave
        self.dialog: Dialog | None = None
        self.place = 0
        self.draft = None if self.game.state.drafts else Draft()
        """What is in the editor. With None, the shelf shows."""

    def scene(self) -> Scene:
        content, buttons = self._shelf() if self.draft is None else self._editor(self.draft)
        sheet = Column(content, look="panel", grow=1, scroll=True, justify="start", gap=10)
        return Scene(
            [Column([sheet, Row(buttons)], grow=1, max_width=640)],
            hud=[Row([Text("Puzzle maker", 17, bold=True)], look="pill")],
            tools=[round_button("Back to the game", self.leave, icon("close"))],
            dialog=self.dialog,
            screen="my puzzles" if self.draft is None else f"editor {self.place}",
        )

    def _shelf(self) -> tuple[list[Node], list[Node]]:
        rows: list[Node] = [Text("My puzzles", 22, bold=True)]
        for place, draft in enumerate(self.game.state.drafts):
            title = draft.title.strip() or f"Puzzle {place + 1}"
            row = [
                Text(title, 17, bold=True, align="start", grow=1),
                round_button(f"Edit {title}", partial(self._edit, place), picture("pencil")),
                round_button(
                    f"Delete {title}", partial(self._ask, place, title), picture("wastebasket")
                ),
            ]
            rows.append(Row(row, id=f"draft {place}", look="well", color=tint(place)))
        rows.append(Text("Your puzzles are kept on this device, with your game.", 14))
        return rows, [Button("New puzzle", self._add, icon("plus"), MINT)]

    def _editor(self, draft: Draft) -> tuple[list[Node], list[Node]]:
        unready = read_draft(draft.text)[0] is None
        content: list[Node] = [
            Field(self._type_title, draft.title, "Title", 1, MAX_TITLE_LENGTH, name="Title"),
            Text(_HOW, 14, align="start"),
            Field(self._type_groups, draft.text, _EXAMPLE, 7, _FIELD_LENGTH, name="Groups"),
            *preview(draft.text),
        ]
        if not draft.text:
            fill_in = partial(self._type_groups, _EXAMPLE)
            content.append(Row([Button("Start from this example", fill_in, color=LEMON, size=16)]))
        buttons: list[Node] = [
            round_button("My puzzles", self._show_shelf, picture("open-file-folder")),
            Button("Play", self._play, icon("play"), GOLD, 16, dimmed=unready),
            Button("Share", self._share, picture("link"), SKY, 16, dimmed=unready),
        ]
        return content, buttons

    def _add(self) -> None:
        place = len(self.game.state.drafts)
        self.game.keep_draft(place, "", "")
        self._edit(place)

    def _edit(self, place: int) -> None:
        self.place, self.draft = place, self.game.state.drafts[place]

    def _show_shelf(self) -> None:
        if self.game.state.drafts[self.place : self.place + 1] == [Draft()]:
            self.game.delete_draft(self.place)
        self.draft = None

    def _type_title(self, title: str) -> None:
        self._keep(Draft(title, self.draft.text if self.draft else ""))

    def _type_groups(self, text: str) -> None:
        self._keep(Draft(self.draft.title if self.draft else "", text))

    def _keep(self, draft: Draft) -> None:
        self.draft = draft
        if len(draft.text) <= MAX_DRAFT_LENGTH:  # Otherwise the preview says what is wrong.
            self.game.keep_draft(self.place, draft.title, draft.text)

    def _ready(self) -> tuple[Draft, Puzzle]:
        draft = self.draft or Draft()
        puzzle, fault = read_draft(draft.text)
        if puzzle is None:
            raise Refused(fault or "Type some groups first.")
        return draft, puzzle

    def _play(self) -> None:
        self.game.play_puzzle(self._ready()[1])
        if self.game.won:
            self.game.new_board()
        self.leave()

    def _share(self) -> None:
        self.dialog = share_dialog(*self._ready(), self.view.page_url, self._close_dialog)

    def _ask(self, place: int, title: str) -> None:
        def delete() -> None:
            self._close_dialog()
            self.game.delete_draft(place)

        answers = [
            Button("Keep", self._close_dialog, color=WHITE),
            Button("Delete", delete, color=PINK),
        ]
        question = Text(f"Delete “{title}”?", 20, bold=True)
        self.dialog = Dialog([question, Row(answers)], self._close_dialog, ICE, name="Delete")

    def _close_dialog(self) -> None:
        self.dialog = None
