import asyncio

import pytest

from pastel_widgets import GameWidget, Replay
from pastel_widgets.engine import Chance, Move
from pastel_widgets.games import CakesGame
from tests.jar import Jar, JarView
from tests.widgets.tab import Tab


@pytest.fixture
def tab():
    return Tab(GameWidget(JarView, Jar(seed=1)))


def test_a_bot_plays_after_the_cell_has_returned_until_it_is_paused(tab):
    async def cell():
        watcher = tab.widget.watch(lambda game: Move("add"), speed=50)
        assert watcher.moves == 0
        while watcher.moves < 3:
            await asyncio.sleep(0.01)
        tab.tap("Pause the bot")
        made = watcher.moves
        await asyncio.sleep(0.1)
        tab.tap("One move", "50 a second")
        assert (watcher.moves, watcher.speed) == (made + 1, 1)
        assert tab.nodes["sweets"]["value"] == str(made + 1)

    asyncio.run(cell())


@pytest.mark.parametrize(
    ("bot", "shown"),
    [
        (lambda game: 1 / 0, "ZeroDivisionError"),
        (lambda game: Move("eat"), "The jar is empty"),
        (lambda game: "add", "not a move"),
        (lambda game: game.add(), "return a move"),
    ],
)
def test_a_bots_error_is_shown_and_stops_only_the_bot(tab, bot, shown):
    watcher = tab.widget.watch(bot)
    watcher.step()
    assert watcher.stopped
    assert shown in tab.text
    tab.tap("Close", "Add")
    assert tab.widget.game.state.sweets == 1


def test_a_new_bot_takes_the_place_of_the_old_one(tab):
    first = tab.widget.watch(lambda game: None)
    assert not tab.widget.watch(lambda game: None).stopped
    assert first.stopped


def test_the_scrubber_shows_the_game_as_it_was_after_each_move():
    game, chance = CakesGame(seed=2), Chance.seeded(2)
    states = [game.copy().state]
    for _ in range(130):
        game.wait(3)
        game.apply(chance.choice(game.moves()))
        states.append(game.copy().state)
    replay = Replay(game.log)
    tab = Tab(replay.widget)
    for position in (1, 2, 130, 50, 51, 100, 0):
        replay.slider.value = position
        assert replay.game.state == states[position]
    tab.tap(next(n["name"] for n in tab.nodes.values() if n.get("name", "").startswith("Serve")))
    assert replay.game.state == states[0]
