"""Builds a board one group at a time, keeping only the groups that leave it fair."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from ....engine import Chance
from .pool import FOUR, Answers, Pool
from .solver import solutions

_PATIENCE = 8
"""After this many misfits in a row, the board so far is probably a dead end."""


class Recipe(NamedTuple):
    rows: Sequence[Sequence[str]]
    """For each group on the board, the names that it may be picked from."""
    decoys: bool = True
    """Whether four tiles may share a group without being an answer."""
    traps: int = 0
    """How many groups to pick because a tile already on the board would also fit them."""


def deal(
    pool: Pool, recipe: Recipe, chance: Chance, tries: int, avoid: Collection[str] = ()
) -> Answers | None:
    """A board with exactly one solution, or None if trying that many groups did not make one."""
    answers: Answers = {}
    misfits = 0
    for _ in range(tries):
        names = recipe.rows[len(answers)]
        if len(recipe.rows) - len(answers) <= recipe.traps and misfits < _PATIENCE // 2:
            names = _tempting(pool, answers, names) or names
        name = chance.choice(names)
        four = [] if name in answers or name in avoid else _pick_four(pool, name, answers, chance)
        if four and _is_fair(pool, answers | {name: four}, recipe.decoys):
            answers[name], misfits = four, 0
            if len(answers) == len(recipe.rows):
                return answers
        elif (misfits := misfits + 1) > _PATIENCE + len(answers) ** 2:
            answers, misfits = {}, 0
    return None


def _tempting(pool: Pool, answers: Answers, names: Sequence[str]) -> list[str]:
    fitting = {name for four in answers.values() for tile in four for name in pool.groups_of[tile]}
    return [name for name in names if name in fitting and name not in answers]


def _pick_four(pool: Pool, name: str, answers: Answers, chance: Chance) -> list[str]:
    taken = {tile for four in answers.values() for tile in four}
    members = pool.groups[name]
    four: list[str] = []
    for tile in chance.sample(members, min(len(members), len(taken) + 2 * FOUR)):
        if tile not in taken and taken.isdisjoint(pool.lookalikes.get(tile, ())):
            taken.add(tile)
            four.append(tile)
            if len(four) == FOUR:
                return four
    return []


def _is_fair(pool: Pool, answers: Answers, decoys_allowed: bool) -> bool:
    decoys = pool.decoys(answers)
    if not (decoys and decoys_allowed):
        return not decoys  # With no decoy, the answers are the only fours there are.
    tiles = [tile for four in answers.values() for tile in four]
    ways = solutions(tiles, [*answers.values(), *decoys.values()])
    return len(list(islice(ways, 2))) == 1
