import pytest

from pastel_widgets import Refused
from pastel_widgets.games.princess import Cared, Unlocked


def stats(game):
    return game.care, game.fun, game.style


def test_a_new_game(game):
    assert (game.coins, game.presents, game.princesses) == (35, 0, ("rose",))
    assert (stats(game), game.polish, game.nails) == ((55, 55, 30), "pink", (None,) * 5)
    assert game.mini_games == ("hearts",)


@pytest.mark.parametrize(
    ("how", "after", "coins"),
    [("feed", (65, 55, 30), 3), ("play", (55, 65, 30), 4), ("laugh", (55, 63, 30), 0)],
)
def test_care(game, how, after, coins):
    heard = []
    game.subscribe(heard.append, Cared)
    getattr(game, how)()
    assert (stats(game), game.coins, heard) == (after, 35 + coins, [Cared(how, coins)])


def test_stats_stop_at_100_still_pay_and_never_decay(game):
    for _ in range(20):
        game.feed()
        game.play()
        game.paint(0)
    game.wait(10**7)
    assert (stats(game), game.coins) == ((100, 100, 100), 35 + 20 * (3 + 4 + 2))


def test_painting(game):
    game.paint(0)
    assert (game.style, game.coins) == (36, 37)
    for nail, color in enumerate(["blue", "purple", "yellow", " Green"], start=1):
        game.pick_polish(color)
        game.paint(nail)
    assert game.nails == ("pink", "blue", "purple", "yellow", "green")


def test_a_present(rich):
    rich.open_present()
    assert (rich.presents, rich.coins, rich.style) == (4, 1020, 38)


@pytest.mark.parametrize(("name", "price"), [("luna", 80), ("peach", 140), ("violet", 220)])
def test_a_princess_brings_a_present_and_unlocks_the_cards(game, name, price):
    game.state.coins = price - 1
    with pytest.raises(Refused, match="1 more coin for"):
        game.buy(name)
    game.state.coins = price
    game.buy(name)
    assert (game.coins, game.presents, game.selected, stats(game)) == (0, 1, name, (55, 60, 30))
    assert "cards" in game.mini_games


@pytest.mark.parametrize(
    ("name", "coins", "presents", "style"),
    [("tiara", 45, 0, 12), ("shoes", 60, 0, 15), ("brush", 0, 2, 25)],
)
def test_an_item_is_bought_once_and_shared(rich, name, coins, presents, style):
    rich.buy(name)
    assert (rich.coins, rich.presents, rich.style) == (1000 - coins, 5 - presents, 30 + style)
    rich.buy("luna")
    assert (rich.items, rich.style) == ((name,), 30)
    with pytest.raises(Refused, match="already have"):
        rich.buy(name)


def test_the_magic_brush_doubles_the_style_of_a_nail(rich):
    rich.buy("brush")
    rich.paint(2)
    assert (rich.style, rich.coins) == (30 + 25 + 12, 1002)


def test_stats_and_nails_belong_to_each_princess(rich):
    rich.feed()
    rich.paint(1)
    rich.buy("luna")
    assert (stats(rich), rich.nails) == ((55, 60, 30), (None,) * 5)
    rich.select("Rose")
    assert (stats(rich), rich.nails[1]) == ((65, 55, 36), "pink")


def test_sparkle_pop_unlocks_at_221_and_stays_unlocked(rich):
    heard = []
    rich.subscribe(heard.append, Unlocked)
    rose = rich.state.princesses["rose"]
    rose.care, rose.fun, rose.style = 89, 100, 20
    rich.feed()
    rich.feed()
    assert (rose.total, rich.mini_games) == (220, ("hearts",))
    rose.care, rose.style = 99, 21
    rich.feed()
    assert (rose.total, heard) == (221, [Unlocked("sparkles")])
    rich.buy("luna")
    rich.start("sparkles")
    assert rich.playing == "sparkles"


@pytest.mark.parametrize(
    ("name", "args", "reason"),
    [
        ("buy", ["luna"], "You need 45 more coins for Luna"),
        ("buy", ["brush"], "You need 2 more presents for Magic Brush"),
        ("buy", ["rose"], "already have Rose"),
        ("buy", ["lunar"], 'Did you mean "luna"'),
        ("select", ["violet"], "Unlock Violet in the shop"),
        ("pick_polish", ["xyz"], "Try pink, blue"),
        ("paint", [5], "from 0 to 4"),
        ("paint", [-1], "from 0 to 4"),
        ("open_present", [], "mini-games"),
        ("start", ["sparkles"], "more than 220"),
        ("start", ["cards"], "second princess"),
        ("steer", [1], "Start Catch Hearts first"),
        ("finish", [], "No clock"),
        ("leave", [], "not in a mini-game"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(game, name, args, reason):
    before = game.save()
    with pytest.raises(Refused, match=reason):
        getattr(game, name)(*args)
    assert game.save() == before
