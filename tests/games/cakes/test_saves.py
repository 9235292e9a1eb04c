import json

import pytest

from pastel_widgets.engine import Chance, SaveError
from pastel_widgets.games.cakes import CakesGame
from pastel_widgets.games.cakes.view import CakesView

from .players import baker

FIRST_VERSION = """{"game": "cakes", "version": 1, "state": {
    "chance": {"position": 7}, "milliseconds": 90500, "coins": 123456789012345678901234567890,
    "here": "cove", "tallies": {"bakeries": 2, "served": 300}, "prizes": ["Busy Oven"],
    "gift_at": 200000, "gift": {"coins": 40, "level": 0}, "show_ends": 0, "shops": {
        "street": {"name": "street", "board": [12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6], "best": 12,
                   "served": 300, "oven": 6, "sprinkles": 2, "secrets": ["Teddy Bun"]},
        "cove": {"name": "cove"}}}}"""


def test_a_save_from_the_first_version_opens_with_exact_coins():
    game = CakesGame.load(FIRST_VERSION)
    game.wait(1)
    assert game.coins == 123456789012345678901234567890 + game.income
    assert CakesGame.load(game.save()).state == game.state
    assert game.state.shops["street"].percent == 170


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"here": "cove"', '"here": "lodge"'),
        ('"name": "cove"', '"name": "moon"'),
        ('"name": "cove"', '"name": "lodge"'),
        ("[12, 0, 0,", "[12, 0,"),
        ("[12,", "[1000000,"),
        ('"oven": 6', '"oven": 0'),
        ('"sprinkles": 2', '"sprinkles": 999999999'),
        ('"coins": 1', '"coins": -1'),
        ('"coins": 1', '"coins": 1' + "0" * 2000),
        ('"Teddy Bun"', '"Turtle Bun"'),
        ('"Busy Oven"', '"Busy Oven", "Busy Oven"'),
        ('{"coins": 40, "level": 0}, "show_ends": 0', 'null, "show_ends": 5'),
        ('"show_ends": 0', '"show_ends": 99999999'),
    ],
    ids=lambda text: text[:24],
)
def test_an_impossible_save_is_refused(old, new):
    with pytest.raises(SaveError):
        CakesGame.load(FIRST_VERSION.replace(old, new, 1))


def test_the_most_extreme_save_that_loads_can_be_played_and_shown():
    save = json.loads(FIRST_VERSION)
    extremes = {"best": 999, "oven": 999, "sprinkles": 999, "served": 2**61}
    save["state"]["shops"]["cove"] |= {"board": [999] * 8 + [998] * 8, **extremes}
    game, chance = CakesGame.load(json.dumps(save)), Chance.seeded(1)
    view = CakesView(game)
    for _ in range(60):
        game.wait(20)
        game.apply(chance.choice(game.moves()))
        assert view.scene().children
    assert CakesGame.load(game.save()).state == game.state


def test_a_save_stays_small():
    game, chance = baker([11, 11], coins=10**20), Chance.seeded(2)
    for _ in range(8_000):
        game.wait(3)
        game.apply(chance.choice(game.moves()))
    assert len(game.save()) < 2_000
