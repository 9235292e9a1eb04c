"""The maker's page for one puzzle."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from ....engine import Refused
from ....scene import Button, Dialog, Field, Node, Row, Text, View, icon, picture
from ....scene.palette import GOLD, LEMON, SKY
from ..puzzle import Puzzle
from ..rules import PixLinksGame
from ..rules.state import MAX_DRAFT_LENGTH, MAX_TITLE_LENGTH
from .drafts import read_draft
from .photos import has_photos, photo_dialog
from .preview import preview
from .sharing import share_dialog

_EXAMPLE = "Fruit: apple, pear, fig, plum\nEven numbers: 2, 4, 6, 8\nVerbs: run, sing, read, hop"
_HOW = "One group to a line: its name, a colon, then four or more tiles. Or paste spreadsheet rows."
# Far past the limit, so that a long paste gets a message instead of being quietly cut.
_FIELD_LENGTH = 5 * MAX_DRAFT_LENGTH


class Editor:
    """Each change is kept in the game at once, so there is no Save to forget."""

    def __init__(self, view: View[PixLinksGame], place: int, leave: Callable[[], None]) -> None:
        self.view, self.game, self.place, self.leave = view, view.game, place, leave
        self.draft = self.game.state.drafts[place]
        self.sharing: Dialog | None = None
        self.photographing = ""

    def content(self) -> list[Node | None]:
        draft = self.draft
        example = Button(
            "Start from this example", partial(self._type_groups, _EXAMPLE), color=LEMON, size=16
        )
        return [
            Field(self._type_title, draft.title, "Title", 1, MAX_TITLE_LENGTH, name="Title"),
            Text(_HOW, 14, align="start"),
            Field(self._type_groups, draft.text, _EXAMPLE, 6, _FIELD_LENGTH, name="Groups"),
            None if draft.text else Row([example]),
            *preview(draft, self.view.camera, self._photograph),
        ]

    def buttons(self) -> list[Node]:
        unready = read_draft(self.draft.text)[0] is None
        return [
            Button("Play", self._play, icon("play"), GOLD, 16, dimmed=unready),
            Button("Share", self._share, picture("link"), SKY, 16, dimmed=unready),
        ]

    def dialog(self) -> Dialog | None:
        if self.photographing and self.view.camera:
            return photo_dialog(
                self.view.camera, self.draft, self.photographing, self._close_dialog
            )
        return self.sharing

    def _type_title(self, title: str) -> None:
        self.draft = replace(self.draft, title=title)
        self._keep()

    def _type_groups(self, text: str) -> None:
        self.draft = replace(self.draft, text=text)
        self._keep()

    def _keep(self) -> None:
        if len(self.draft.text) <= MAX_DRAFT_LENGTH:  # Otherwise the preview says what is wrong.
            self.game.keep_draft(self.place, self.draft.title, self.draft.text)

    def _puzzle(self) -> Puzzle:
        puzzle, fault = read_draft(self.draft.text)
        if puzzle is None:
            raise Refused(fault or "Type some groups first.")
        return puzzle

    def _play(self) -> None:
        self.game.play_puzzle(self._puzzle())
        if self.game.won:
            self.game.new_board()
        self.leave()

    def _share(self) -> None:
        photos = has_photos(self.view.camera, self.draft)
        self.sharing = share_dialog(
            self.draft, self._puzzle(), photos, self.view.page_url, self._close_dialog
        )

    def _photograph(self, tile: str) -> None:
        self.photographing = tile

    def _close_dialog(self) -> None:
        self.sharing, self.photographing = None, ""
        if self.view.camera:
            self.view.camera.turn_off()
