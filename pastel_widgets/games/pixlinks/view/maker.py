"""The puzzle maker: a shelf of kept puzzles, each of which opens in the editor."""

from collections.abc import Callable
from functools import partial

from ....scene import Button, Column, Dialog, Node, Row, Scene, Text, View, icon, picture, tool
from ....scene.palette import MINT, PINK, WHITE
from ..art.colors import ICE
from ..rules import PixLinksGame
from .editor import Editor
from .photos import delete_unused_photos, has_photos
from .preview import tint


class Maker:
    def __init__(self, view: View[PixLinksGame], leave: Callable[[], None]) -> None:
        self.view, self.game, self.leave = view, view.game, leave
        self.editor: Editor | None = None
        self.question: Dialog | None = None
        if not self.game.state.drafts:
            self._add()

    def scene(self) -> Scene:
        editor = self.editor
        if editor:
            back = tool("My puzzles", picture("open-file-folder"), self._show_shelf)
            content, buttons = editor.content(), [back, *editor.buttons()]
        else:
            content, buttons = self._shelf(), [Button("New puzzle", self._add, icon("plus"), MINT)]
        sheet = Column(content, look="panel", grow=1, scroll=True, justify="start", gap=10)
        return Scene(
            [Column([sheet, Row(buttons)], grow=1, max_width=640)],
            hud=[Row([Text("Puzzle maker", 15, bold=True)], look="pill")],
            tools=[tool("Back to the game", icon("close"), self._leave)],
            dialog=editor.dialog() if editor else self.question,
            screen=f"editor {editor.place}" if editor else "my puzzles",
        )

    def _shelf(self) -> list[Node | None]:
        rows: list[Node | None] = [Text("My puzzles", 22, bold=True)]
        for place, draft in enumerate(self.game.state.drafts):
            title = draft.title.strip() or f"Puzzle {place + 1}"
            ask = partial(self._ask_to_delete, place, title)
            row = [
                Text(title, 17, bold=True, align="start", grow=1),
                tool(f"Edit {title}", picture("pencil"), partial(self._edit, place)),
                tool(f"Delete {title}", picture("wastebasket"), ask),
            ]
            rows.append(Row(row, id=f"draft {place}", look="well", color=tint(place)))
        return [*rows, Text("Your puzzles are kept on this device, with your game.", 14)]

    def _add(self) -> None:
        place = len(self.game.state.drafts)
        self.game.keep_draft(place, "", "")
        self._edit(place)

    def _edit(self, place: int) -> None:
        self.editor = Editor(self.view, place, self._leave)

    def _ask_to_delete(self, place: int, title: str) -> None:
        def delete() -> None:
            self.game.delete_draft(place)
            self._show_shelf()

        photos = has_photos(self.view.camera, self.game.state.drafts[place])
        question = Text(f"Delete “{title}”{' and its photos' * photos}?", 20, bold=True)
        answers = [
            Button("Keep", self._show_shelf, color=WHITE),
            Button("Delete", delete, color=PINK),
        ]
        self.question = Dialog(
            [question, Row(answers)], self._show_shelf, ICE, name="Are you sure?"
        )

    def _show_shelf(self) -> None:
        editor, self.editor, self.question = self.editor, None, None
        if editor and not (editor.draft.title or editor.draft.text):
            self.game.delete_draft(editor.place)
        if self.view.camera:
            delete_unused_photos(self.view.camera, self.game.state.drafts)

    def _leave(self) -> None:
        self._show_shelf()
        self.leave()
