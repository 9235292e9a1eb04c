"""All the games in one widget, with a hub to choose from."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ..engine import TURN, Game, did_you_mean
from ..games import PixLinksGame
from ..games.pixlinks import Puzzle
from ..scene import View, icon, tool
from ..scene.nodes import Children
from .camera.stage import CameraStage
from .hub import HubView
from .lineup import built_in
from .progress import Progress
from .progress.players import PlayerPages
from .stage.messages import Hello, Input, Navigate
from .stage.seat import Seat


class Arcade(CameraStage):
    """A hub with a card for each game. Each is built when it is first opened, and saves itself.

    `extra={DiceGame: DiceView}` adds your own games, and `puzzle=` is what PixLinks opens with.
    With `fullscreen=True` under Voilà it fills the page, and the address's `#` names the game.
    """

    def __init__(
        self,
        *,
        extra: Mapping[type[Game[Any]], type[View[Any]]] | None = None,
        puzzle: Puzzle | None = None,
        player: str | None = None,
        camera: bool = True,
        fullscreen: bool = False,
        width: int | str = 390,
        height: int | str = 700,
        **traits: Any,
    ) -> None:
        lineup = built_in() | dict(extra or {})
        views = {game.name: view for game, view in lineup.items()}
        if len(views) < len(lineup) or "hub" in views:
            raise ValueError('Each game in an arcade needs a name of its own, other than "hub".')
        self._make_view: dict[str, Callable[..., View[Any]]] = dict(views)
        if puzzle is not None:
            name = PixLinksGame.name
            self._make_view[name] = partial(self._make_view[name], featured=puzzle)
        self._seats: dict[str, Seat] = {}
        self._url = ""
        traits |= {"fullscreen": fullscreen, "_follows_address": fullscreen}
        super().__init__(Progress(lineup, player), width, height, camera, **traits)
        players = PlayerPages(self._menu, self._clear_seats)
        hub = HubView(self._progress, views, self.show, partial(self._menu.show, players.chooser))
        self.seat = self._hub = Seat(hub, self.refresh, self.show_error)

    @property
    def game(self) -> Game[Any] | None:
        """The controller of the game on screen, or None in the hub."""
        if self.seat is self._hub:
            return None
        self.seat.game.catch_up()
        return self.seat.game

    def show(self, name: str) -> None:
        """Show a game by its name, or the hub by "hub"."""
        if name != "hub" and name not in self._make_view:
            raise ValueError(f'There is no game "{name}".{did_you_mean(name, self._make_view)}')
        with TURN:
            self.seat.stand_up()
            if name == "hub":
                self.seat = self._hub
            else:
                if name not in self._seats:
                    view = self._make_view[name](self._progress.slot(name).game)
                    self._seats[name] = Seat(view, self.refresh, self.show_error)
                self.seat = self._seats[name]
                self.seat.view.page_url = self._url and f"{self._url}#{name}"
                if self._progress.arrived:
                    self._resume()
            self.refresh()

    def _greet(self, hello: Hello) -> None:
        first = not self._progress.arrived
        self._url = hello.url
        super()._greet(hello)
        if first and hello.route:
            self._navigate(hello.route)

    def _resume(self) -> None:
        if self.seat is not self._hub:
            super()._resume()

    def _handle(self, received: Input) -> None:
        if isinstance(received, Navigate):
            self._navigate(received.route)
        else:
            super()._handle(received)

    def _navigate(self, route: str) -> None:
        name, _, rest = route.partition("/")
        self.show(name if name in self._make_view else "hub")
        if rest:
            self.seat.attempt(lambda: self.seat.view.follow_link(rest))

    def _corner(self) -> Children:
        if self.seat is self._hub:
            return [self._warning()]
        return [tool("Home", icon("home"), partial(self.show, "hub"))]

    def _clear_seats(self) -> None:
        for seat in self._seats.values():
            seat.close()
        self._seats = {}

    def _leave(self) -> None:
        self._clear_seats()
        super()._leave()
