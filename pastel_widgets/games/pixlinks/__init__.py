"""PixLinks: find the groups of four, among pictures or a teacher's own words."""

from .puzzle import Puzzle
from .rules import Dealt, Decoy, Hinted, Matched, Missed, PixLinksGame, Shuffled, Won

__all__ = [
    "Dealt",
    "Decoy",
    "Hinted",
    "Matched",
    "Missed",
    "PixLinksGame",
    "Puzzle",
    "Shuffled",
    "Won",
]
