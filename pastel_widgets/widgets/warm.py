"""Loads what every kernel needs, for a process that kernels will be forked from."""

from importlib import import_module

from ..scene import find_picture
from .lineup import built_in
from .stage.static import static_text


def warm_up() -> None:
    """Import and cache everything that visitors share. It makes no widget."""
    import_module(".adapters.models", __package__)
    static_text("stage.js")
    static_text("stage.css")
    find_picture("crown")
    for game, view in built_in().items():
        view.cover()
        view(game(seed=0)).scene()
