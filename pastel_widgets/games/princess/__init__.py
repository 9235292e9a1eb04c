"""My Princess: look after a princess, paint her nails, play mini-games and unlock her friends."""

from .rules.events import Bought, Cared, Finished, Flipped, Opened, Painted, Selected, Unlocked
from .rules.game import PrincessGame

__all__ = [
    "Bought",
    "Cared",
    "Finished",
    "Flipped",
    "Opened",
    "Painted",
    "PrincessGame",
    "Selected",
    "Unlocked",
]
