import pytest

from pastel_widgets import Refused
from pastel_widgets.games.cakes import AwardWon, BakeryOpened, SecretFound
from pastel_widgets.games.cakes.content.bakeries import BAKERIES, MAP_PIECES
from pastel_widgets.games.cakes.rules.shop import Shop

from .players import baker, lay_out

HOUR = 3600


def heard(game, kind):
    events = []
    game.subscribe(events.append, kind)
    return events


@pytest.mark.parametrize(
    ("away", "coins"),
    [
        (100, 1000),
        (8 * HOUR, 80 * HOUR),
        (1000 * HOUR, 80 * HOUR),
        (float("inf"), 80 * HOUR),
        (-HOUR, 0),
        (float("nan"), 0),
    ],
)
def test_time_away_pays_half_for_up_to_eight_hours(away, coins):
    game = baker([4])
    assert game.come_back(away) == game.coins == coins
    assert game.time == 0


def test_the_baking_show_doubles_each_kind_of_gift_once_and_only_at_its_end():
    kinds = set()
    for seed in range(8):
        game = baker([7], seed=seed)
        game.wait(45)
        gift = game.open_gift()
        kinds.add(bool(gift.level))
        game.watch_show()
        game.wait(4.999)
        coins, cakes, income = game.coins, game.board.count(4), game.income
        game.wait(0.001)
        assert game.coins - coins - income == (0 if gift.level else gift.coins)
        assert game.board.count(4) == 2 * cakes == (2 if gift.level else 0)
        with pytest.raises(Refused):
            game.watch_show()
    assert kinds == {True, False}


def test_a_skipped_show_keeps_the_gift_and_doubles_nothing():
    game = baker([1] * 12)
    game.wait(45)
    gift = game.open_gift()
    game.watch_show()
    game.skip_show()
    game.wait(10)
    assert game.coins == 12 * 55 + gift.coins


def test_an_award_is_won_once_and_claimed_once():
    game = baker([], coins=10_000)
    won = heard(game, AwardWon)
    for _ in range(12):
        game.serve()
    assert won == [AwardWon("Open for Business")]
    before = game.coins
    assert game.claim("Open for Business") == game.coins - before == 12 * 20
    with pytest.raises(Refused):
        game.claim("Open for Business")


def test_level_twelve_opens_the_next_bakery_and_both_keep_earning():
    game = baker([11, 11])
    game.merge(0, 1)
    street = game.income
    game.visit("cove")
    assert game.board == [0] * 12
    game.serve()
    assert game.income == street + BAKERIES["cove"].worth


@pytest.mark.parametrize("plates", [12, 16])
def test_every_secret_can_be_found_and_five_open_the_glade(plates):
    game = baker([])
    found, opened = heard(game, SecretFound), heard(game, BakeryOpened)
    for name, bakery in BAKERIES.items():
        game.state.shops[name], game.state.here = Shop(name, [0] * plates), name
        for secret in bakery.secrets:
            lay_out(game, secret)
            assert found[-1] == SecretFound(secret.recipe.name)
            assert opened == [BakeryOpened("glade")] * (len(found) >= 5)
        assert game.shop.percent == 140


def test_cakes_that_are_too_small_give_no_secret_away():
    game = baker([3, 3, 0, 3])
    game.slide(3, 2)
    assert game.shop.secrets == []


def test_map_pieces_in_gifts_lead_to_the_last_bakery():
    game = baker([1])
    game.state.shops |= {name: Shop(name) for name in ("cove", "lodge")}
    for _ in range(80):
        game.wait(180)
        game.open_gift()
    assert game.tally("map pieces") == MAP_PIECES
    assert "stars" in game.state.shops
