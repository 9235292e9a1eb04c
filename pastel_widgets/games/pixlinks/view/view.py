"""Joins the screens to the game, and remembers which tiles are picked."""

from collections.abc import Iterable
from dataclasses import replace

from ....scene import Art, Effect, Scene, Split, View, icon, tool
from ....scene.palette import SKY
from ..art import scenery
from ..art.colors import BACKGROUND
from ..art.sounds import thinking_music
from ..dealing import FOUR
from ..puzzle import Puzzle, PuzzleError
from ..rules import Dealt, Matched, PixLinksGame
from .controls import backdrop, footer, progress
from .maker import Maker
from .menu import menu, notice
from .reactions import reactions
from .table import faces, table


class PixLinksView(View[PixLinksGame]):
    """With `featured`, it opens on a teacher's puzzle, and the levels wait as they were."""

    title = "PixLinks"
    tagline = "Find four that go together"
    color = SKY
    photo_offer = ("Photo puzzle", "puzzle-piece")

    def __init__(self, game: PixLinksGame, featured: Puzzle | None = None) -> None:
        super().__init__(game)
        self.featured = featured
        self.picked: list[str] = []
        self.menu_open = False
        self.bad_link = ""
        self.maker: Maker | None = None
        self._restored_before = False
        self._open_featured()

    @classmethod
    def cover(cls) -> Art:
        return scenery.cover()

    def reset(self) -> None:
        self.picked = []
        self._show_board()
        # The child's own save may arrive after the view. Later ones are their choice elsewhere.
        if not self._restored_before:
            self._restored_before = True
            self._open_featured()

    def scene(self) -> Scene:
        return replace(
            self.maker.scene() if self.maker else self._game_scene(),
            sky=BACKGROUND,
            sky_drifts=True,
            backdrop=backdrop(),
            music=None if self.maker else thinking_music(self.game.level),
        )

    def react(self, event: object) -> Iterable[Effect]:
        if isinstance(event, Dealt | Matched):
            self.picked = []
        return () if self.maker else reactions(event)

    def follow_link(self, rest: str) -> None:
        try:
            self.featured = Puzzle.from_code(rest)
        except PuzzleError as fault:
            self.bad_link = str(fault)
        else:
            self._show_board()
            self._open_featured()

    def use_photo(self) -> None:
        self.maker = self.maker or Maker(self, self._show_board)

    def pick(self, tile: str) -> None:
        """Lift a tile or put it back. The fourth makes a guess."""
        if tile in self.picked:
            self.picked.remove(tile)
            return
        self.picked.append(tile)
        if len(self.picked) == FOUR:
            four, self.picked = tuple(self.picked), []
            self.game.guess(four)

    def _game_scene(self) -> Scene:
        game = self.game
        dialog = None
        if self.bad_link:
            dialog = notice(self.bad_link, self._show_board)
        elif self.menu_open:
            dialog = menu(game, self.featured, self._show_board, self._open_maker)
        board = table(game, faces(game, self.camera), self.picked, self.pick)
        return Scene(
            [Split([board, footer(game, self._open_menu)], align="center", max_width=760)],
            hud=[progress(game)],
            tools=[tool("Restart", icon("restart"), game.restart)],
            dialog=dialog,
            screen=f"board {hash(tuple(game.board.dealt))}",
        )

    def _open_featured(self) -> None:
        game = self.game
        if self.featured and (game.state.mode, game.puzzle) != ("puzzle", self.featured):
            game.play_puzzle(self.featured)

    def _open_menu(self) -> None:
        self.menu_open = True

    def _open_maker(self) -> None:
        self.maker = Maker(self, self._show_board)

    def _show_board(self) -> None:
        self.menu_open, self.bad_link, self.maker = False, "", None
