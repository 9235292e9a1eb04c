"""Boards are checked against a slow, obvious solver that shares no code with the dealer."""

from itertools import combinations, permutations

import pytest

from pastel_widgets import Puzzle
from pastel_widgets.engine import Chance
from pastel_widgets.games.pixlinks import PixLinksGame
from pastel_widgets.games.pixlinks.art.faces import library_face
from pastel_widgets.games.pixlinks.content import library
from pastel_widgets.games.pixlinks.dealing import Pool, solutions
from pastel_widgets.games.pixlinks.rules.levels import EASY_LEVELS

POOL = library().pool


def linked_fours(tiles, groups_of):
    names = {name for tile in tiles for name in groups_of[tile]}
    members = ([tile for tile in tiles if name in groups_of[tile]] for name in names)
    return {frozenset(four) for each in members for four in combinations(each, 4)}


def ways_to_clear(tiles, fours):
    if not tiles:
        return 1
    first = min(tiles)
    return sum(
        ways_to_clear(tiles - four, fours) for four in fours if first in four and four <= tiles
    )


@pytest.mark.parametrize("level", [1, 3, 6, 7, 10, 13, 20, 500])
def test_every_board_has_one_solution(level):
    for seed in range(60):
        game = PixLinksGame(seed, level)
        tiles = frozenset(game.tiles)
        fours = linked_fours(tiles, POOL.groups_of)
        assert ways_to_clear(tiles, fours) == 1
        assert all(len(tiles & POOL.lookalikes.get(tile, {tile})) == 1 for tile in tiles)
        if level <= EASY_LEVELS:
            assert fours == {frozenset(four) for four in game.board.answers.values()}


def test_the_solver_agrees_with_brute_force():
    chance, tiles, counts = Chance.seeded(1), "abcdefghijkl", set()
    for _ in range(150):
        links = ["abcd", "efgh", *(chance.sample(tiles, 4 + chance.below(5)) for _ in range(4))]
        fours = {frozenset(four) for link in links for four in combinations(link, 4)}
        found = len(list(solutions(tiles, links)))
        assert found == ways_to_clear(frozenset(tiles), fours)
        counts.add(min(found, 2))
    assert counts == {0, 1, 2}


def test_a_pool_of_overlapping_groups_deals_fair_boards():
    chance = Chance.seeded(2)
    words = [f"word {number}" for number in range(60)]
    puzzle = Puzzle({f"Set {number}": chance.sample(words, 9) for number in range(30)})
    boards = [PixLinksGame(seed, puzzle=puzzle).board for seed in range(40)]
    for board in boards:
        tiles = frozenset(board.dealt)
        assert ways_to_clear(tiles, linked_fours(tiles, puzzle.pool.groups_of)) == 1
    assert len({frozenset(board.dealt) for board in boards}) > 35


def test_every_group_gets_dealt():
    names = {name for names in library().graded.values() for name in names}
    boards = (PixLinksGame(seed, level).board for level in (4, 20) for seed in range(500))
    assert {name for board in boards for name in board.answers} == names
    assert len(names) >= 120


def test_every_tile_has_a_picture_of_its_own():
    faces = [library_face(tile) for tile in POOL.groups_of]
    assert all(faces)
    assert len(set(faces)) == len(faces)
    assert POOL.lookalikes.keys() <= POOL.groups_of.keys()


def test_the_example_groups():
    assert POOL.groups["Face parts"] == ["eye", "ear", "nose", "mouth"]
    assert POOL.groups["Purple foods"] == ["grapes", "plum", "fig", "eggplant"]
    assert POOL.groups["Time"] == ["clock", "hourglass", "calendar", "stopwatch"]
    assert {"Fruits", "Foods", "Yellow things"} <= set(POOL.groups_of["banana"])


def test_a_chain_of_traps_is_found_in_any_order():
    chain = [[f"{n}{letter}" for letter in "abcd"] + [f"{n + 1}a"] * (n < 4) for n in range(5)]
    for order in permutations(range(5)):
        game = PixLinksGame(puzzle=Puzzle({f"Set {n}": chain[n] for n in order}))
        assert {tuple(sorted(four)) for four in game.board.answers.values()} == {
            tuple(tiles[:4]) for tiles in chain
        }


def test_a_tile_that_joins_more_groups_takes_no_neighbour_with_it():
    pool = Pool({"A": "wxyz", "B": "wxab", "C": "wcde"}, also={"C": "a"})
    groups = {tile: "".join(pool.groups_of[tile]) for tile in "wxyabc"}
    assert groups == {"w": "ABC", "x": "AB", "y": "A", "a": "BC", "b": "B", "c": "C"}
