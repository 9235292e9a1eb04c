import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pastel_widgets import Refused
from pastel_widgets.engine import Chance
from pastel_widgets.engine.conformance import check_game
from pastel_widgets.games.cakes import CakesGame
from pastel_widgets.games.cakes.rules.shop import TOP_LEVEL

from .players import baker

quickly = settings(max_examples=60, deadline=None, derandomize=True, database=None)


def test_a_new_game_and_a_rich_one_conform():
    def rich(seed):
        game = baker([11, 11, 5, 5, 4, 4, 4], coins=10**12, seed=seed)
        return CakesGame.load(game.save())

    check_game(CakesGame, seeds=range(2))
    check_game(rich, seeds=range(2))


def test_serving_fills_the_first_empty_plate_at_a_gently_rising_price():
    game, prices = baker([], coins=10_000), []
    for plate in range(12):
        prices.append(game.price)
        assert game.serve() == plate
    assert game.board == [1] * 12
    assert game.coins == 10_000 - sum(prices)
    assert all(1 < later / earlier <= 1.02 for earlier, later in itertools.pairwise(prices))


def test_a_merge_lands_on_its_target_and_a_slide_keeps_the_cake():
    game = baker([3, 0, 3])
    assert game.merge(0, 2) == 4
    game.slide(2, 11)
    assert game.board == [0] * 11 + [4]


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda game: game.merge(0, 1), "Only matching"),
        (lambda game: game.merge(0, 0), "two cakes"),
        (lambda game: game.merge(0, 5), "no cake on plate 5"),
        (lambda game: game.merge(-1, 0), "from 0 to 11"),
        (lambda game: game.merge(2, 3), "No oven can bake"),
        (lambda game: game.slide(0, 1), "already has a cake"),
        (lambda game: game.slide(0, 12), "from 0 to 11"),
        (lambda game: game.sell(7), "no cake"),
        (lambda game: game.serve(), "Not enough coins"),
        (lambda game: game.buy("owen"), 'Did you mean "oven"'),
        (lambda game: game.buy("table"), "Not enough coins"),
        (lambda game: game.visit("cove"), "not open yet"),
        (lambda game: game.visit("street"), "already here"),
        (lambda game: game.open_gift(), "being wrapped"),
        (lambda game: game.watch_show(), "Open a gift first"),
        (lambda game: game.claim("Mixer"), "no prize"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(attempt, reason):
    game = baker([1, 2, TOP_LEVEL, TOP_LEVEL])
    before = game.save()
    with pytest.raises(Refused, match=reason):
        attempt(game)
    assert game.save() == before


@quickly
@given(st.integers(1, TOP_LEVEL - 1), st.integers(0, 30), st.lists(st.integers(0, 40), max_size=10))
def test_merging_always_raises_income(level, sprinkles, others):
    game = baker([level, level, *others])
    game.shop.sprinkles = sprinkles
    before = game.income
    game.merge(0, 1)
    assert game.income > before


@quickly
@given(st.lists(st.integers(0, 5000), max_size=20))
def test_coins_arrive_on_whole_seconds_however_the_time_is_cut_up(pieces):
    game = baker([1, 2, 3])
    for milliseconds in pieces:
        game.wait(milliseconds / 1000)
    assert game.coins == (1 + 3 + 8) * (sum(pieces) // 1000)


@quickly
@given(st.integers(0, 1000), st.sampled_from([0, 100, 150, 700, 5000]), st.integers(1, 3))
def test_trading_never_makes_a_profit_and_never_gets_stuck(seed, coins, oven):
    game, chance = baker([], coins=coins), Chance.seeded(seed)
    game.shop.oven = oven
    for _ in range(80):
        trades = [move for move in game.moves() if move.name in ("serve", "merge", "sell")]
        game.apply(chance.choice(trades))
        assert game.coins <= coins


def test_an_empty_bakery_with_no_coins_can_serve():
    game = baker([], coins=0)
    assert game.price == 0
    game.serve()
    assert (game.board[0], game.coins, game.price) == (1, 0, 150)


def test_a_better_oven_serves_higher_and_leaves_no_cake_without_a_partner():
    game = baker([6, 6, 1], coins=10**6)
    with pytest.raises(Refused, match="level 7"):
        game.buy("oven")
    game.merge(0, 1)
    game.buy("oven")
    game.serve()
    assert game.board[:3] == [2, 7, 2]


def test_sprinkles_add_a_quarter_and_a_bigger_table_adds_a_column_once():
    game = baker([4], coins=10**6)
    game.buy("sprinkles")
    assert game.income == 25
    game.buy("table")
    game.slide(0, 15)
    assert game.board == [0] * 15 + [4]
    with pytest.raises(Refused, match="all its plates"):
        game.buy("table")
