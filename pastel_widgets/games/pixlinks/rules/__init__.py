"""The rules of PixLinks."""

from .board import Board
from .events import Dealt, Decoy, Hinted, Matched, Missed, Shuffled, Won
from .game import PixLinksGame

__all__ = [
    "Board",
    "Dealt",
    "Decoy",
    "Hinted",
    "Matched",
    "Missed",
    "PixLinksGame",
    "Shuffled",
    "Won",
]
