"""What pupils do that no lesson asks them to."""

import pytest

from pastel_widgets.lessons import lesson

START = """
from pastel_widgets.games import PrincessGame
from pastel_widgets.lessons import lesson
check = lesson({})
game = PrincessGame(seed=1)
beginning = game.save()
"""


@pytest.mark.parametrize(
    ("number", "cells", "seen"),
    [
        (1, ["game.laugh()", "check(1)", "check(1)"], "Well done!"),
        (1, ["game.laugh(", "check(1)"], "typing mistake"),
        (1, ["%pwd\ngame.laugh()\ncheck(1)"], "Well done!"),
        (1, ["check"], "like this: check(1)"),
        (1, ["check(9)"], "check(1) to check(5)"),
        (1, ["check(0)"], "check(1) to check(5)"),
        (1, ["check(3)"], "I cannot find my_polish"),
        (1, ["My_polish = 'blue'\ncheck(3)"], "found My_polish"),
        (1, ["my_polish = 3\ncheck(3)"], "text in quotes"),
        (1, ["my_polish = ' Blue'\ngame.pick_polish(my_polish)\ngame.paint(0)\ncheck(3)"], "suits"),
        (2, ["game.restore(beginning)\nwhile game.fun < 100: game.play()\ncheck(1)"], "Well done!"),
        (2, ["game.restore(beginning)\n" + "game.play()\n" * 5 + "check(1)"], "Start your loop"),
        (2, ["raise KeyboardInterrupt"], "If a loop never ends"),
        (5, ["def empty_plates(): return 3\ncheck(1)"], "def empty_plates(board):"),
        (
            5,
            ["def empty_plates(b):\n    return b.cont(0)", "check(1)"],
            "Line 2:  return b.cont(0)",
        ),
        (5, ["def empty_plates(b): return sum(not x for x in b)\ncheck(1)"], "Well done!"),
    ],
)
def test_it_answers_kindly(desk, number, cells, seen):
    desk.run(START.format(number))
    assert seen in [desk.run(cell).text for cell in cells][-1]


def test_an_error_is_short_and_the_whole_of_it_can_be_asked_for(desk):
    desk.run(START.format(1))
    refused = desk.run("game.feed()\ngame.buy('luna')\nprint('went on')")
    assert refused.failed
    assert refused.text.splitlines() == [
        "Line 2:  game.buy('luna')",
        "The game says: You need 42 more coins for Luna.",
    ]
    assert "castle.py" in desk.run("%tb").text


def test_starting_again_stops_the_last_bot(desk):
    desk.run("import pastel_widgets; old = pastel_widgets.MergeCakes(seed=1)")
    assert desk.run("bot = old.watch(lambda game: None); bot.stopped").text == "False"
    desk.run(START.format(5))
    assert desk.run("bot.stopped").text == "True"


def test_a_pupils_words_stay_text_in_a_card(monkeypatch):
    from pastel_widgets.lessons import cards

    shown = []
    monkeypatch.setattr(cards, "display", lambda bundle, raw: shown.append(bundle))
    cards.show_card("Not yet.", '"<b>owl</b>" is there twice.')
    assert "&lt;b&gt;owl" in shown[0]["text/html"] and "<b>owl" in shown[0]["text/plain"]


def test_a_lesson_needs_a_notebook_and_a_real_number():
    with pytest.raises(ValueError, match="1 to 8"):
        lesson(9)
    with pytest.raises(RuntimeError, match="in a notebook"):
        lesson(1)
