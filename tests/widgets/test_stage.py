import asyncio
import gc
import json
import weakref

import pytest
from ipywidgets import IntText, dlink
from traitlets import TraitError

from pastel_widgets import Arcade, GameWidget, MergeCakes, MyPrincess, PixLinks
from pastel_widgets.games import CakesGame, PrincessGame
from pastel_widgets.scene import Scene, Sprite, art
from tests.jar import Jar, JarView
from tests.widgets.tab import Tab


@pytest.fixture
def tab(clock):
    return Tab(GameWidget(JarView, Jar(seed=1)))


def sweets(tab):
    return tab.widget.game.state.sweets


def test_each_input_counts_once(tab):
    add = tab.touch("Add")
    tab.send(*[add] * 10)
    tab.send(*[add] * 12, first=1)
    assert sweets(tab) == 12
    tab.send(add, first=20)
    assert sweets(tab) == 12


def test_an_input_meets_the_scene_that_the_one_before_left(tab):
    tab.tap("Add", "Add", "Add")
    tab.send(tab.touch("Full"), tab.touch("Full"))
    assert sweets(tab) == 2


def test_a_refusal_is_explained(tab):
    tab.tap("Eat")
    assert tab.latest("Say")["text"] == "The jar is empty."


def test_bad_messages_change_nothing(tab):
    add, before = tab.touch("Add"), tab.widget.game.save()
    batch = {"type": "Inputs", "client": tab.client, "first": 1}
    for content in [
        None, 7, [], {"type": "Inputs"}, "", "{", "null", "[" * 100_000, "\ud800",
        json.dumps({"type": "Explode"}),
        json.dumps(batch | {"inputs": [add] * 201}),
        json.dumps(batch | {"inputs": [add | {"text": "x" * 9_000_000}]}),
        json.dumps(batch | {"inputs": [add], "client": "stranger"}),
        json.dumps({"type": "Hello", "client": "x", "screen": dict.fromkeys(
            ["width", "height", "ratio", "unit"], 1e9)}),
    ]:  # fmt: skip
        tab.say_raw(content)
    tab.send(add | {"node": "nowhere"}, add | {"game": "cakes"}, add | {"gesture": "timer"})
    tab.send(add | {"gesture": "close"}, add | {"extra": 1}, {"type": "Return", "away": -5}, 7)
    tab.type("Label", "far too long")
    assert tab.widget.game.save() == before
    tab.tap("Add")
    assert sweets(tab) == 1


def test_a_new_page_gets_the_scene_and_no_old_effects(tab):
    tab.tap("Add")
    again = Tab(tab.widget)
    assert again.nodes["sweets"]["value"] == "1"
    assert again.effects == []


def test_time_passes_only_while_somebody_looks(clock):
    widget = GameWidget(JarView, Jar())
    clock[0] += 50
    assert widget.game.time == 0
    tab = Tab(widget)
    clock[0] += 3
    assert widget.game.time == 3
    clock[0] += 100
    tab.send({"type": "Return", "away": 98})
    assert (widget.game.time, widget.view.absences) == (5, [98])
    tab.send({"type": "Return", "away": 9999})
    clock[0] -= 500
    assert (widget.game.time, widget.view.absences) == (5, [98])
    clock[0] += 1
    assert widget.game.time == 6


def test_a_loop_of_moves_sends_few_patches_and_ends_up_to_date(tab):
    async def cell():
        for _ in range(1000):
            tab.widget.game.add()
        await asyncio.sleep(0.1)

    asyncio.run(cell())
    assert len(tab.patches) < 200
    assert tab.nodes["sweets"]["value"] == "1000"


def test_an_error_in_a_callback_shows_in_a_notebook_but_not_in_an_app(tab, monkeypatch):
    stop = tab.widget.game.subscribe(lambda event: {}["secret"])
    tab.tap("Add")
    assert "KeyError" in tab.text
    monkeypatch.setenv("VOILA_KERNEL_ID", "1")
    tab.tap("Add")
    assert "Oops" in tab.text
    assert "secret" not in tab.text
    stop()
    tab.tap("Carry on")
    assert "Oops" not in tab.text


def test_art_that_fails_is_shown_as_an_error():
    @art(10, 10)
    def blot(pen):
        pen.circel(5, 5, 5)

    class Blotted(JarView):
        def scene(self):
            return Scene([Sprite(blot())])

    assert "circel" in Tab(GameWidget(Blotted, Jar())).text


def test_endless_art_keeps_a_bounded_number_of_widgets(open_widgets):
    @art(600, 600)
    def poster(pen, number):
        pen.text(str(number), 300, 300, 100)

    class Posters(JarView):
        def scene(self):
            return Scene([Sprite(poster(self.game.state.sweets))])

    tab = Tab(GameWidget(Posters, Jar()))
    for _ in range(300):
        tab.widget.game.add()
    assert len(open_widgets()) < 70
    assert "assets" in tab.patches[-1]


def test_traits_follow_the_game_and_cannot_be_set():
    princess, box, seen = MyPrincess(seed=1), IntText(), []
    dlink((princess, "coins"), (box, "value"))
    princess.observe(lambda change: seen.append(change.new), "care")
    princess.game.feed()
    assert (box.value, seen) == (38, [65])
    with pytest.raises(TraitError):
        princess.coins = 1000
    princess.set_state({"coins": 1000, "_esm": "", "fullscreen": True})
    assert (princess.coins, princess.fullscreen) == (38, False)


def test_the_board_trait_tells_observers_of_each_change():
    cakes, seen = MergeCakes(seed=1), []
    cakes.observe(seen.append, "board")
    cakes.game.serve()
    assert [sum(change.new) - sum(change.old) for change in seen] == [1]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: MergeCakes(sead=1), 'Did you mean "seed"'),
        (lambda: MergeCakes(hieght=500), 'Did you mean "height"'),
        (lambda: Arcade(playre="Mia"), 'Did you mean "player"'),
        (lambda: MergeCakes(coins=5), "coins"),
        (lambda: MergeCakes(game=PrincessGame()), "needs a CakesGame"),
        (lambda: MergeCakes(game=CakesGame(), seed=1), "not both"),
        (lambda: MergeCakes(seed=1, player="Mia"), "never saved"),
        (lambda: MergeCakes(width=10), "at least 200"),
        (lambda: Arcade().show("cake"), 'Did you mean "cakes"'),
    ],
)
def test_a_wrong_argument_is_explained(make, message):
    with pytest.raises((TypeError, ValueError), match=message):
        make()


@pytest.mark.parametrize("kind", [MyPrincess, MergeCakes, PixLinks, Arcade])
def test_closing_leaves_nothing(kind, open_widgets):
    tab = Tab(kind(), route="cakes")
    tab.widget.close()
    assert open_widgets() == []
    gone = weakref.ref(tab.widget)
    del tab
    gc.collect()
    assert gone() is None


def test_the_arcade_builds_a_game_when_it_is_first_opened():
    arcade = Arcade(extra={Jar: JarView})
    tab = Tab(arcade)
    assert (arcade.game, arcade._progress.slots) == (None, {})
    tab.tap("Jar", "Add", "Home", "Jar")
    assert arcade.game.state.sweets == 1
    assert list(arcade._progress.slots) == ["jar"]
    tab.send({"type": "Navigate", "route": "no-such-game"})
    assert tab.nodes["root"]["game"] == "hub"
