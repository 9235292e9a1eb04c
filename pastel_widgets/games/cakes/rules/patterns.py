"""Finds the patterns of cakes that give secret recipes away."""

from functools import cache

from ..content.recipe import Secret
from .shop import ROWS, place

Layout = tuple[tuple[int, int], ...]
"""Plates, each with how many levels its cake is above the pattern's lowest."""


def cells(pattern: str) -> list[tuple[int, int, int]]:
    """The column, the row and the step of each cake in a pattern.

    >>> cells("0./.1")
    [(0, 0, 0), (1, 1, 1)]
    """
    rows = enumerate(pattern.split("/"))
    return [(x, y, int(mark)) for y, row in rows for x, mark in enumerate(row) if mark != "."]


@cache
def layouts(pattern: str, plates: int) -> list[Layout]:
    """Every way that a pattern fits on a table, as it is or stretched to a wider one's corners."""
    at = {place(plate): plate for plate in range(plates)}
    shapes = [cells(pattern)]
    if len(pattern.split("/")) == ROWS and "." in pattern:
        shapes.append([(3 if x else 0, y, step) for x, y, step in shapes[0]])
    return [
        tuple((at[left + x, top + y], step) for x, y, step in shape)
        for shape in shapes
        for left, top in at
        if all((left + x, top + y) in at for x, y, _ in shape)
    ]


def is_laid_out(secret: Secret, board: list[int]) -> bool:
    for layout in layouts(secret.pattern, len(board)):
        first, step = layout[0]
        lowest = board[first] - step
        if lowest >= secret.least and all(board[at] == lowest + up for at, up in layout):
            return True
    return False
