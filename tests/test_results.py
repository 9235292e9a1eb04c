import csv

import pandas as pd
import pytest

from pastel_widgets import Puzzle, Refused
from pastel_widgets.engine import Game, Move, State, move
from pastel_widgets.games import CakesGame, PixLinksGame, PrincessGame
from pastel_widgets.results import history, row, simulate, write_csv


def first_move(game):
    return game.moves()[0]


def read_back(rows, folder):
    write_csv(rows, folder / "results.csv")
    with (folder / "results.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_rows_of_different_games_make_one_table(tmp_path):
    rows = [row(kind(seed=1), player="Zoë") for kind in (PrincessGame, CakesGame, PixLinksGame)]
    table = pd.DataFrame(rows)
    assert list(table["game"]) == ["princess", "cakes", "pixlinks"]
    assert table["coins"].sum() == 2035
    write_csv(rows, tmp_path / "all.csv")
    assert (tmp_path / "all.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "all.csv"), table, check_dtype=False)


def test_history_follows_the_log_and_leaves_the_game_alone():
    game = PrincessGame(seed=1)
    game.feed()
    game.wait(2.5)
    game.paint(3)
    before = game.save()
    table = pd.DataFrame(history(game, player="Mia"))
    assert table[["turn", "move", "details", "seconds", "coins"]].values.tolist() == [
        [1, "feed", "", 0, 38],
        [2, "paint", "3", 2.5, 40],
    ]
    assert game.save() == before and set(table["player"]) == {"Mia"}


def test_a_game_of_your_own_gives_its_state():
    class DiceState(State):
        total: int = 0
        rolls: tuple[int, ...] = ()

    class Dice(Game[DiceState]):
        @move
        def roll(self):
            self.state.total += 6

    last = simulate(Dice, lambda game: Move("roll"), seeds=["a"], seconds=3)[-1]
    assert last == {"bot": "<lambda>", "seed": "a", "game": "dice", "seconds": 3, "total": 18}


def test_a_simulation_is_the_game_played_by_hand():
    rows = simulate(CakesGame, first_move, seeds=[3, 4], seconds=25)
    assert [(each["seed"], each["seconds"]) for each in rows] == [
        (seed, seconds) for seed in (3, 4) for seconds in (0, 10, 20, 25)
    ]
    game = CakesGame(seed=4)
    for _ in range(25):
        game.apply(first_move(game))
        game.wait(1)
    assert rows[-1] == row(game, bot="first_move", seed=4)


def test_a_bot_cannot_cheat():
    def cheat(game):
        game.state.coins = 10**9
        return Move("wait", (0,))

    assert simulate(CakesGame, cheat, seconds=2)[-1]["coins"] == 2000
    with pytest.raises(Refused, match="not make it"):
        simulate(PrincessGame, lambda game: game.feed())


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: row("cakes"), "widget.game"),
        (lambda: history("cakes"), "widget.game"),
        (lambda: row(CakesGame(), coins=1), "already a column"),
        (lambda: simulate(CakesGame(), first_move), "no brackets"),
        (lambda: simulate(CakesGame, Move("serve")), "no brackets"),
        (lambda: simulate(CakesGame, first_move, seeds=5), r"range\(5\)"),
        (lambda: simulate(CakesGame, first_move, every=0), "1 or more"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()


def test_bad_rows_leave_an_earlier_file_whole(tmp_path):
    file = tmp_path / "kept.csv"
    file.write_text("earlier")
    with pytest.raises(TypeError, match="to_dict"):
        write_csv(pd.DataFrame({"a": [1]}), file)
    assert file.read_text() == "earlier"


@pytest.mark.parametrize(
    "text",
    ["=1+1", " =A1", "+Mia", "-Mia", "@Mia", "\tMia", "＝1", "#N/A", "007", "3/4", "1e5", "$5",
     "May 5", "true", "'Mia"],
)  # fmt: skip
def test_text_that_a_spreadsheet_would_change_is_marked(tmp_path, text):
    assert read_back([{text: text}], tmp_path) == [{f"'{text}": f"'{text}"}]


@pytest.mark.parametrize(
    "text", ["Mia", "May", "Player 1", 'a "b", c;=d', "two\nlines", "雪 🐰", ""]
)
def test_other_text_and_numbers_are_written_as_they_are(tmp_path, text):
    rows = [{"text": text, "small": -3, "large": 10**30}]
    assert read_back(rows, tmp_path) == [{"text": text, "small": "-3", "large": str(10**30)}]


def test_a_puzzles_words_reach_the_file_as_text(tmp_path):
    sums = ["=1+1", "=2+2", "=3+3", "=4+4"]
    game = PixLinksGame(puzzle=Puzzle({"Sums": sums, "Pets": ["cat", "dog", "fish", "rat"]}))
    game.guess(sums)
    assert read_back(history(game), tmp_path)[0]["details"] == "'=1+1, =2+2, =3+3, =4+4"
