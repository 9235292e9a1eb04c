"""The games that come with the package."""

from importlib import import_module
from typing import Any

from ..engine import Game
from ..games import CakesGame, PixLinksGame, PrincessGame
from ..scene import View

_VIEWS: dict[type[Game[Any]], str] = {
    PrincessGame: "PrincessView",
    CakesGame: "CakesView",
    PixLinksGame: "PixLinksView",
}


def view_of(game: type[Game[Any]]) -> type[View[Any]]:
    """Imported on demand, so a notebook with one game loads one game's art."""
    view: type[View[Any]] = getattr(
        import_module(f"..games.{game.name}.view", __package__), _VIEWS[game]
    )
    return view


def built_in() -> dict[type[Game[Any]], type[View[Any]]]:
    return {game: view_of(game) for game in _VIEWS}
