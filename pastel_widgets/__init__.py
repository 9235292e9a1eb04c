"""Three touch games for children, as Jupyter widgets."""

from importlib import import_module
from typing import TYPE_CHECKING

from .engine import Refused

if TYPE_CHECKING:
    from .games.pixlinks import Puzzle
    from .widgets import Arcade, GameWidget, MergeCakes, MyPrincess, PixLinks, Replay

__all__ = [
    "Arcade",
    "GameWidget",
    "MergeCakes",
    "MyPrincess",
    "PixLinks",
    "Puzzle",
    "Refused",
    "Replay",
]


def __getattr__(name: str) -> object:
    # Imported on first use, so that the controllers run with no widget library loaded.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}", name=name)
    home = ".games.pixlinks" if name == "Puzzle" else ".widgets"
    return getattr(import_module(home, __name__), name)


def __dir__() -> list[str]:
    return __all__
