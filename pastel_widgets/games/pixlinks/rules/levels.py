"""How the picture boards get harder."""

from collections.abc import Collection

from ....engine import Chance
from ..content import ABSTRACT, PLAIN, THEMED, WELCOME, library
from ..dealing import Plan, deal
from .board import Board

EASY_LEVELS = 6
LAST_LEVEL = 10**9
_LIKE_THE_DAILY_PUZZLE = 10

_STAGES = [
    # From this level on: the grade of each group, and how many groups are picked as traps.
    (1, (WELCOME, WELCOME, WELCOME), 0),
    (3, (PLAIN, PLAIN, THEMED), 0),
    (4, (PLAIN, PLAIN, THEMED, THEMED), 0),
    (EASY_LEVELS + 1, (PLAIN, THEMED, THEMED, ABSTRACT), 0),
    (10, (PLAIN, THEMED, ABSTRACT, ABSTRACT), 1),
    (13, (PLAIN, THEMED, THEMED, ABSTRACT, ABSTRACT), 1),
    (20, (THEMED, THEMED, ABSTRACT, ABSTRACT, ABSTRACT), 2),
]


def level_board(level: int, chance: Chance, avoid: Collection[str] = ()) -> Board:
    """A fair board for this level, with none of the groups in `avoid`."""
    pool, graded = library().pool, library().graded
    _, grades, traps = next(stage for stage in reversed(_STAGES) if level >= stage[0])
    easy = level <= EASY_LEVELS
    plan = Plan([graded[grade] for grade in grades], decoys=not easy, traps=traps)
    while True:
        if answers := deal(pool, plan, chance, tries=100, avoid=avoid):
            return Board.lay_out(answers, pool, chance, easy)


def daily_board(day: str) -> Board:
    """The same board for everybody on this day."""
    return level_board(_LIKE_THE_DAILY_PUZZLE, Chance.seeded(f"daily {day}"))
