"""Teachers' own puzzles: written in Python, read from a file, or carried by a link."""

from .limits import PuzzleError
from .puzzle import Puzzle

__all__ = ["Puzzle", "PuzzleError"]
