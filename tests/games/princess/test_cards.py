from collections import Counter

import pytest

from pastel_widgets import Refused


@pytest.fixture
def table(unlocked):
    unlocked.start("cards")
    return unlocked


def pairs(game):
    faces = game.state.round.secret_faces()
    return [[card for card in range(8) if faces[card] == face] for face in dict.fromkeys(faces)]


def face_up(game):
    return {card for card, face in enumerate(game.cards) if face}


def test_each_deal_is_four_pairs_shuffled(unlocked):
    deals = set()
    for _ in range(20):
        unlocked.start("cards")
        deals.add(faces := unlocked.state.round.secret_faces())
        assert Counter(faces) == {"crown": 2, "gem": 2, "rose": 2, "ribbon": 2}
        assert unlocked.cards == (None,) * 8
        unlocked.leave()
    assert len(deals) > 15


@pytest.mark.parametrize(
    ("moves", "coins", "stars"), [(4, 26, 3), (6, 22, 3), (9, 16, 2), (11, 12, 1), (15, 12, 1)]
)
def test_the_prize(table, moves, coins, stars):
    (a, _), (b, _), *_ = dealt = pairs(table)
    for first, second in [(a, b)] * (moves - 4) + dealt:
        table.flip(first)
        result = table.flip(second)
    assert (result.score, result.stars, table.playing) == (moves, stars, None)
    assert (table.coins, table.presents, table.fun) == (35 + coins, 1, 63)


def test_a_match_stays_and_a_mismatch_turns_back_after_a_moment(table):
    found, (a, _), (b, _), _ = pairs(table)
    for card in [*found, a, b]:
        table.flip(card)
    table.wait(0.8)
    assert (face_up(table), table.score) == ({*found, a, b}, 2)
    table.wait(0.1)
    assert face_up(table) == set(found)


def test_a_tap_during_a_mismatch_turns_it_back_and_is_the_next_flip(table):
    (a, _), (b, _), (c, partner), _ = pairs(table)
    for card in (a, b, c):
        table.flip(card)
    assert (face_up(table), table.score) == ({c}, 1)
    table.wait(5)
    table.flip(partner)
    assert (face_up(table), table.score) == ({c, partner}, 2)


def test_a_face_up_card_cannot_be_flipped(table):
    found, (a, _), *_ = pairs(table)
    for card in [*found, a]:
        table.flip(card)
    for card in [*found, a]:
        with pytest.raises(Refused, match="already face up"):
            table.flip(card)


def test_the_best_is_the_fewest_moves(unlocked):
    for misses, new_best in [(2, True), (3, False), (0, True)]:
        unlocked.start("cards")
        (a, _), (b, _), *_ = dealt = pairs(unlocked)
        for card in [a, b] * misses + [card for pair in dealt for card in pair]:
            result = unlocked.flip(card)
        assert result.new_best == new_best
    assert unlocked.bests == {"cards": 4}
