"""The game's balance, by simulation. Only a recipe or a bakery counts as something new."""

from itertools import pairwise

import pytest

from pastel_widgets.games.cakes import BakeryOpened, Discovered

from .players import Greedy, solve_riddles

MINUTE, HOUR = 60, 3600


@pytest.mark.parametrize("seed", range(5))
def test_the_first_hour(seed):
    player = Greedy(seed)
    player.play(HOUR)
    when = {event: time for time, event in player.finds}
    assert when[Discovered("street", 5)] <= 3 * MINUTE
    assert 10 * MINUTE <= when[BakeryOpened("cove")] <= 25 * MINUTE
    waits = [later - earlier for earlier, later in pairwise([0, *when.values(), HOUR])]
    assert max(waits) < 5 * MINUTE


def test_two_visits_a_day_find_something_daily_and_named_recipes_outlast_a_week():
    player = Greedy(1)
    for _ in range(7):
        known = len(player.finds)
        for _ in range(2):
            player.game.come_back(12 * HOUR)
            player.play(15 * MINUTE)
            solve_riddles(player.game)
        assert len(player.finds) > known
    shops = player.game.state.shops
    assert len(shops) == 5
    assert min(shop.best for shop in shops.values()) < 12
