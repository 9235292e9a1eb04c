"""The games as Jupyter widgets."""

from .arcade import Arcade
from .game_widget import GameWidget, Reading
from .games import MergeCakes, MyPrincess, PixLinks
from .replay import Replay
from .warm import warm_up

__all__ = [
    "Arcade",
    "GameWidget",
    "MergeCakes",
    "MyPrincess",
    "PixLinks",
    "Reading",
    "Replay",
    "warm_up",
]
