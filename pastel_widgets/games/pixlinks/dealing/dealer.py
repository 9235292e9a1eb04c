"""Builds a board one group at a time, keeping only the groups that leave it fair."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from ....engine import Chance
from .pool import FOUR, MOST_DECOYS, Answers, Pool
from .solver import solutions

_PATIENCE = 8
"""After this many misfits in a row, the board so far is probably a dead end."""


class Plan(NamedTuple):
    rows: Sequence[Sequence[str]]
    """For each group on the board, the names that it may be picked from."""
    decoys: bool = True
    """Whether four tiles may share a group without being an answer."""
    traps: int = 0
    """How many groups to pick because a tile already on the board would also fit them."""


def deal(
    pool: Pool, plan: Plan, chance: Chance, tries: int, avoid: Collection[str] = ()
) -> Answers | None:
    """A board with exactly one solution, or None if trying that many groups did not make one."""
    answers: Answers = {}
    misfits = 0
    for attempt in range(tries):
        names = plan.rows[len(answers)]
        if len(plan.rows) - len(answers) <= plan.traps and misfits < _PATIENCE // 2:
            names = _tempting(pool, answers, names) or names
        name = chance.choice(names)
        four = []
        if name not in answers and name not in avoid:
            four = _pick_four(pool, name, answers, chance, careful=attempt > tries // 2)
        if four and _is_fair(pool, answers | {name: four}, plan.decoys):
            answers[name], misfits = four, 0
            if len(answers) == len(plan.rows):
                return answers
        elif (misfits := misfits + 1) > _PATIENCE + len(answers) ** 2:
            answers, misfits = {}, 0
    return None


def _tempting(pool: Pool, answers: Answers, names: Sequence[str]) -> list[str]:
    fitting = {name for four in answers.values() for tile in four for name in pool.groups_of[tile]}
    return [name for name in names if name in fitting and name not in answers]


def _pick_four(pool: Pool, name: str, answers: Answers, chance: Chance, careful: bool) -> list[str]:
    """A `careful` pick leaves the tiles that other groups may need until last."""
    taken = {tile for four in answers.values() for tile in four}
    members = pool.groups[name]
    four: list[str] = []
    drawn = chance.sample(members, min(len(members), len(taken) + 2 * FOUR))
    if careful:
        drawn.sort(key=lambda tile: len(pool.groups_of[tile]))
    for tile in drawn:
        if tile not in taken and taken.isdisjoint(pool.lookalikes.get(tile, ())):
            taken.add(tile)
            four.append(tile)
            if len(four) == FOUR:
                return four
    return []


def _is_fair(pool: Pool, answers: Answers, decoys_allowed: bool) -> bool:
    allowed = MOST_DECOYS if decoys_allowed else 0
    decoys = [members for _, members in islice(pool.decoys(answers), allowed + 1)]
    if len(decoys) > allowed:
        return False
    if not decoys:
        return True  # The answers are the only fours there are.
    tiles = [tile for four in answers.values() for tile in four]
    return len(list(islice(solutions(tiles, [*answers.values(), *decoys]), 2))) == 1
