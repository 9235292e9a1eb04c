import json

import pytest

from pastel_widgets import Arcade, GameWidget, MergeCakes, MyPrincess
from pastel_widgets.games import PrincessGame
from tests.jar import Jar, JarView
from tests.widgets.tab import Tab

pytestmark = pytest.mark.usefixtures("clock")


def jar(storage, player=None, **stamps):
    return Tab(GameWidget(JarView, Jar(), saved=True, player=player), storage, **stamps)


def sweets(tab):
    return tab.widget.game.state.sweets


@pytest.fixture
def storage():
    """A browser in which two sweets have been saved."""
    tab = jar({})
    tab.tap("Add", "Add")
    return tab.storage


def test_a_game_resumes_in_the_controller_that_was_handed_out(storage):
    widget = GameWidget(JarView, Jar(), saved=True)
    game = widget.game
    Tab(widget, storage)
    assert game.state.sweets == 2


def test_time_on_screen_and_time_away_are_told_apart(storage):
    tab = jar(storage, idle=7, away=600)
    assert (tab.widget.game.time, tab.widget.view.absences) == (7, [600])


@pytest.mark.parametrize("options", [{"seed": 1}, {"game": PrincessGame()}])
def test_a_scratch_game_neither_reads_nor_writes(options):
    saved = Tab(MyPrincess())
    saved.widget.game.feed()
    before = dict(saved.storage)
    tab = Tab(MyPrincess(**options), saved.storage)
    tab.widget.game.play()
    assert (tab.widget.coins, tab.storage) == (39, before)


def test_a_game_that_python_played_first_leaves_the_save_alone_and_says_so(storage):
    before = dict(storage)
    widget = GameWidget(JarView, Jar(), saved=True)
    widget.game.add(9)
    tab = Tab(widget, storage)
    assert "not being saved" in tab.text
    tab.tap("Close", "Add")
    assert (sweets(tab), storage) == (10, before)
    assert tab.find("Not saved")


def test_players_have_separate_saves(storage):
    jar(storage, player="Mia").tap("Add")
    assert sweets(jar(storage, player=" mia ")) == 1
    assert sweets(jar(storage, player="Player 1")) == sweets(jar(storage)) == 2
    with pytest.raises(ValueError, match="1 to 20"):
        MergeCakes(player=" ")


def test_the_arcade_adds_renames_switches_and_removes_players(storage):
    tab = Tab(Arcade(extra={Jar: JarView}), storage)
    tab.tap("Player 1", "New player")
    tab.type("Name", "player 1")
    tab.tap("Done")
    assert "already" in tab.latest("Say")["text"]
    tab.type("Name", "<b>Zoë</b>")
    tab.tap("fox", "Done", "Jar", "Add")
    assert sweets(tab) == 1

    tab = Tab(Arcade(extra={Jar: JarView}), storage)
    tab.tap("<b>Zoë</b>", "Name and picture")
    tab.type("Name", "Zoë")
    tab.tap("Done", "Zoë", "Player 1", "Jar")
    assert sweets(tab) == 2
    tab.tap("Home", "Player 1", "Zoë", "Jar")
    assert sweets(tab) == 1
    tab.tap("Home", "Zoë", "Name and picture", "Remove player", "Remove", "Jar")
    assert sweets(tab) == 2
    assert {key.split("/")[0] for key in storage if "/" in key} == {"1"}


@pytest.mark.parametrize(
    ("spoil", "explanation"),
    [
        (lambda text: text[:-7], "damaged"),
        (lambda text: text.replace('"version":1', '"version":99'), "newer version"),
    ],
)
@pytest.mark.parametrize(
    ("choice", "kept"), [("Use the last good save", 2), ("Start a new game", 0)]
)
def test_a_save_that_cannot_be_opened_is_kept_and_explained(
    storage, spoil, explanation, choice, kept
):
    storage["1/jar"] = spoilt = spoil(storage["1/jar"])
    before = dict(storage)
    tab = jar(storage)
    tab.widget.game.add()
    assert explanation in tab.text
    assert storage == before
    tab.tap(choice, "Add")
    assert storage["1/jar"] == spoilt
    later = jar(storage)
    assert sweets(later) == kept + 1
    assert explanation not in later.text


def test_a_damaged_list_of_players_loses_nobodys_games(storage):
    jar(storage, player="Mia").tap("Add")
    storage["players"] = "{"
    tab = jar(storage, player="Mia")
    tab.tap("Use the last good save")
    assert sweets(tab) == 1


def test_a_newer_save_from_another_tab_is_taken_up(storage):
    older, newer = jar(storage), jar(storage)
    newer.tap("Add")
    older.send({"type": "Stored", "key": "1/jar", "text": storage["1/jar"], "idle": 2})
    assert "writes" not in older.patches[-1]
    older.tap("Add")
    assert sweets(jar(storage)) == 4


def test_a_write_that_was_lost_with_the_link_is_made_again(storage):
    tab = jar(storage)
    tab.tap("Add")
    stale = dict(storage)
    tab.tap("Add")
    Tab(tab.widget, stale, writer=tab.patches[-1]["writer"])
    assert sweets(jar(stale)) == 4


def test_progress_moves_to_another_device_after_asking_and_can_be_undone(storage):
    here = jar(storage)
    here.tap("Menu", "Export")
    there = jar({})
    there.tap("Add", "Menu")
    there.type("Import", here.latest("Download")["text"])
    assert sweets(there) == 1
    there.tap("Import")
    assert sweets(jar(there.storage)) == 2
    there.tap("Menu", "Undo", "Undo")
    assert sweets(jar(there.storage)) == 1


def test_starting_over_asks_first_and_can_be_undone_on_a_later_visit(storage):
    tab = jar(storage)
    tab.tap("Menu", "Start over", "Cancel")
    assert sweets(tab) == 2
    tab.tap("Menu", "Start over", "Start over")
    later = jar(storage)
    assert sweets(later) == 0
    later.tap("Menu", "Undo", "Undo")
    assert sweets(later) == 2


def bundle(version=1, **saves):
    return json.dumps({"format": "pastel-widgets progress", "version": version, "saves": saves})


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Dear diary", "not a progress file"),
        (bundle(version=2), "newer version"),
        (bundle(jar={"game": "jar", "version": 1, "state": {}}), "damaged"),
        (bundle(cakes={}), "no progress"),
    ],
)
def test_a_bad_file_is_refused_and_loses_nothing(storage, text, reason):
    tab = jar(storage)
    tab.tap("Menu")
    tab.type("Import", text)
    assert reason in tab.latest("Say")["text"]
    assert sweets(jar(storage)) == 2
