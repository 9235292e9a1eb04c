import random

import pytest

from pastel_widgets import Refused
from pastel_widgets.games.princess.view import PrincessView
from pastel_widgets.scene import Button, Float, Timer, picture


@pytest.fixture
def view(game):
    view = PrincessView(game)
    game.on_error = pytest.fail
    game.subscribe(lambda event: view.play(*view.react(event)))
    return view


def walk(children):
    for node in filter(None, children):
        yield node
        yield from walk(getattr(node, "children", ()))


def nodes(view):
    scene = view.scene()
    return list(walk([*scene.children, *scene.hud, scene.dialog]))


def find(view, wanted):
    return next(n for n in nodes(view) if wanted in (n.id, n.name, getattr(n, "label", "")))


def test_the_first_screen(view):
    assert [node.label for node in nodes(view) if isinstance(node, Button)] == [
        "Feed +Care",
        "Play +Fun",
        "Laugh Voice",
        "Paint Nails",
        "Mini Games",
        "Shop/Unlock",
    ]
    assert find(view, "message").text == (
        "Welcome to My Princess — feed, play, paint nails, and unlock presents."
    )


def test_any_move_from_python_shows_and_its_effects_name_nodes_on_screen(view, game):
    player, screens = random.Random(2), set()
    for _ in range(1500):
        game.apply(player.choice(game.moves()))
        ids = [node.id for node in nodes(view) if node.id]
        assert len(ids) == len(set(ids))
        if not view.result:  # A round's last effects play on the screen that is leaving.
            assert {getattr(effect, "node", "") for effect in view.effects} <= {"", *ids}
        view.effects.clear()
        screens.add(game.playing or view.place)
    assert screens == {"room", "salon", "shop", "games", "hearts", "sparkles", "cards"}


def test_a_reward_floats_up(view, game):
    game.feed()
    assert [effect.text for effect in view.effects if isinstance(effect, Float)] == ["+3 coins"]


def test_a_locked_game_is_dimmed_and_explains_itself(view):
    view.go("games")
    locked = find(view, "Royal Cards")
    assert locked.dimmed and not find(view, "Catch Hearts").dimmed
    with pytest.raises(Refused) as refusal:
        locked.tap.do()
    view.refused(str(refusal.value))
    assert "second princess" in find(view, "message").text


def test_the_fourth_princess_starts_a_party(view, rich):
    for name in ("luna", "peach", "violet"):
        assert view.scene().dialog is None
        rich.buy(name)
    find(view, "Hooray!").tap.do()
    assert view.scene().dialog is None


def test_she_wears_a_drawing(view):
    own = find(view, "gown").look
    view.dress = picture("rainbow")
    assert find(view, "gown").look != own
    view.dress = None
    assert find(view, "gown").look == own


def test_a_face_down_card_does_not_say_its_face(view, unlocked):
    unlocked.start("cards")
    unlocked.flip(2)
    names = [find(view, f"card-{card}").name for card in range(4)]
    assert names == ["Card 1", "Card 2", f"Card 3, {unlocked.cards[2]}", "Card 4"]


def test_the_clock_follows_code_and_waits_after_a_reload(view, game):
    game.start("hearts")
    assert not find(view, "Seconds left").paused
    for _ in range(20):
        game.steer(1)
    for shown in (view, PrincessView(game.copy())):
        (timer,) = (node for node in nodes(shown) if isinstance(node, Timer))
        assert (timer.elapsed, timer.paused, find(shown, "Catcher").x) == (2, True, game.catcher)
        find(shown, "Carry on").tap.do()
        assert not find(shown, "Seconds left").paused
