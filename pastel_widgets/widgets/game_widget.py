"""One game as a widget."""

from functools import partial
from typing import Any, Generic, TypeVar

from traitlets import TraitType

from ..engine import TURN, Game
from ..engine.bots import Bot
from ..scene import Scene, View, icon, tool
from ..scene.nodes import Children
from .bots import Watcher
from .camera.stage import CameraStage
from .progress import Progress
from .stage.seat import Seat

G = TypeVar("G", bound=Game[Any])
T = TypeVar("T")


class Reading(TraitType[T, T]):
    """A read-only trait that follows the controller's attribute of the same name."""

    def __init__(self) -> None:
        super().__init__(None, allow_none=True, read_only=True)

    def get(self, obj: Any, cls: Any = None) -> T | None:
        obj.game  # noqa: B018 - asking for the game brings its time up to date.
        return super().get(obj, cls)


class GameWidget(CameraStage, Generic[G]):
    """Shows a game through a view: `GameWidget(DiceView, DiceGame())`.

    With `saved=True` the game saves itself in the browser, for `player` or the latest player.
    `width` and `height` are pixels or CSS lengths.
    """

    def __init__(
        self,
        view: type[View[G]],
        game: G,
        *,
        saved: bool = False,
        player: str | None = None,
        camera: bool = True,
        width: int | str = 390,
        height: int | str = 700,
        **traits: Any,
    ) -> None:
        if player is not None and not saved:
            raise ValueError(
                "player= picks a save, but a game given a seed, a level, a puzzle or a controller"
                " is never saved. Leave one of them out."
            )
        progress = Progress([type(game)] if saved else [], player)
        if saved:
            progress.adopt(game)
        self._game = game
        self._watcher: Watcher | None = None
        self.seat = Seat(view(game), self.refresh, self.show_error)
        try:
            super().__init__(progress, width, height, camera, **traits)
        except Exception:
            self.seat.close()
            raise
        self._readings = [name for name, kind in self.traits().items() if isinstance(kind, Reading)]
        self._publish()

    @property
    def game(self) -> G:
        """The controller. Moves made on it show at once."""
        with TURN:
            self._game.catch_up()
            return self._game

    @property
    def view(self) -> View[G]:
        """The view. Call `refresh()` after changing it."""
        return self.seat.view

    def watch(self, bot: Bot, speed: float = 2) -> Watcher:
        """Let a function from game to move play, `speed` moves a second. This returns at once.

        The bot returns one of `game.moves()`, or None to wait. An error in it stops only the bot.
        """
        watcher = Watcher(self._game, bot, speed, self.refresh, self.show_error)
        if self._watcher:
            self._watcher.stop()
        self._watcher = watcher
        self.refresh()
        return watcher

    def _scene(self) -> Scene:
        scene = super()._scene()
        if self._watcher and not self._watcher.stopped:
            scene.children = [*scene.children, self._watcher.controls()]
        return scene

    def _leave(self) -> None:
        if self._watcher:
            self._watcher.stop()
        super()._leave()

    def _publish(self) -> None:
        for name in self._readings:
            value = getattr(self._game, name)
            # A copy, or a list that the game changes in place would look unchanged to observers.
            self.set_trait(name, value.copy() if isinstance(value, list) else value)

    def _corner(self) -> Children:
        if not self._slot:
            return ()
        menu = tool("Menu", icon("menu"), partial(self._menu.show, self._menu.main))
        return [self._warning() or menu]
