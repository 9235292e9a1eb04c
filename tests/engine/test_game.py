import json
import subprocess
import sys
import threading

import numpy
import pytest

from pastel_widgets.engine import Move, Moved, NewerSave, Refused, SaveError
from pastel_widgets.engine.game import LOG_LIMIT
from tests.jar import Added, Jar


def test_a_move_is_logged_once_even_when_it_uses_another():
    jar = Jar(seed=1)
    jar.add(count=3)
    jar.lucky_dip()
    jar.wait(1.5)
    assert list(jar.log) == [Move("add", (3,)), Move("lucky_dip"), Move("wait", (1.5,))]
    assert jar.time == 1.5


@pytest.mark.parametrize("args", [("3",), (2.0,), (True,), (None,), (1, 2), (0,), (11,)])
def test_a_wrong_argument_is_refused_and_changes_nothing(args):
    jar = Jar(seed=1)
    with pytest.raises(Refused):
        jar.add(*args)
    assert jar.state == Jar(seed=1).state
    assert len(jar.log) == 0


def test_numpy_numbers_are_numbers():
    jar = Jar()
    jar.add(numpy.int64(3))
    assert Jar.load(jar.save()).state.sweets == 3


@pytest.mark.parametrize("seconds", [-1, float("nan"), float("inf"), "1"])
def test_time_only_goes_forwards(seconds):
    with pytest.raises(Refused):
        Jar().wait(seconds)


def test_only_moves_can_be_applied():
    with pytest.raises(Refused, match='Did you mean "eat"'):
        Jar().apply(Move("eatt"))
    with pytest.raises(Refused, match="no move"):
        Jar().apply(Move("restore", ("{}",)))
    with pytest.raises(Refused, match=r"game\.moves\(\)"):
        Jar().apply("eat")


def test_listeners_hear_events_after_the_move_and_can_stop():
    jar, heard, added = Jar(), [], []
    stop = jar.subscribe(lambda event: heard.append((event, jar.state.sweets)))
    jar.subscribe(added.append, Added)
    jar.add(2)
    stop()
    jar.add(1)
    assert heard == [(Added(2), 2), (Moved(Move("add", (2,))), 2)]
    assert added == [Added(2), Added(1)]


def test_a_listeners_error_is_reported_and_stops_nothing(capsys):
    jar, heard = Jar(), []
    jar.subscribe(lambda event: 1 / 0, Added)
    jar.subscribe(heard.append, Added)
    jar.add()
    assert (jar.state.sweets, heard) == (1, [Added(1)])
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_a_listener_may_make_a_move():
    jar = Jar()
    jar.subscribe(lambda event: jar.eat(), Added)
    jar.add(3)
    assert jar.state.sweets == 2
    assert Jar.replay(jar.log).state == jar.state


def test_a_copy_goes_its_own_way_with_the_same_luck():
    jar = Jar(seed=3)
    jar.add()
    twin = jar.copy()
    twin.lucky_dip()
    assert jar.state.sweets == 1
    jar.lucky_dip()
    assert (twin.state, twin.log) == (jar.state, jar.log)


def test_the_log_stays_bounded_and_still_replays():
    jar = Jar(seed=3)
    for _ in range(LOG_LIMIT + 5):
        jar.lucky_dip()
    assert len(jar.log) == 5
    assert Jar.replay(jar.log).state == jar.state


def test_no_move_is_lost_between_threads():
    jar = Jar()
    threads = [threading.Thread(target=lambda: [jar.add() for _ in range(4000)]) for _ in "ab"]
    for each in threads:
        each.start()
    for each in threads:
        each.join()
    assert jar.state.sweets == len(jar.log) == 8000


def changed(**fields):
    return json.dumps(json.loads(Jar().save()) | fields)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        Jar().save()[:-9],
        Jar().save().replace('"sweets":0', '"sweets":-1'),
        changed(game="cakes"),
        changed(version=0),
        "[" * 100_000,
        " " * 5_000_000,
    ],
    ids=range(8),
)
def test_a_bad_save_is_a_clear_error(text):
    with pytest.raises(SaveError):
        Jar.load(text)


def test_saves_are_upgraded_but_never_guessed_at():
    class LaterJar(Jar):
        version = 3

        @classmethod
        def upgrade(cls, version, state):
            return state | {"label": state["label"] + str(version)}

    assert LaterJar.load(Jar().save()).state.label == "12"
    with pytest.raises(NewerSave):
        Jar.load(LaterJar().save())


def test_the_controllers_load_no_widget_library():
    code = (
        "import sys, pastel_widgets.games; from pastel_widgets import Puzzle; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"ipywidgets", "anywidget", "ipycanvas", "pythreejs", "ipywebrtc"} & set(loaded)
