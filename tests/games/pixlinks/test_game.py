import json
import subprocess
import sys
from datetime import date

import pytest

from pastel_widgets import Puzzle, Refused
from pastel_widgets.engine import Chance, SaveError
from pastel_widgets.engine.conformance import check_game
from pastel_widgets.games.pixlinks import Decoy, Matched, Missed, PixLinksGame, Won

SMALL = Puzzle({"Odd": list("1357"), "Even": list("2468"), "Vowels": list("aeio")})
BIG = Puzzle({f"Set {n}": [f"{n} {letter}" for letter in "abcdef"] for n in range(400)})


def heard(game, kind):
    events = []
    game.subscribe(events.append, kind)
    return events


def win(game):
    for name, four in game.board.answers.items():
        if name not in game.solved:
            assert game.guess(four)


@pytest.mark.parametrize("options", [{}, {"level": 20}, {"puzzle": SMALL}, {"puzzle": BIG}])
def test_conformance(options):
    check_game(lambda seed: PixLinksGame(seed, **options), seeds=range(2), steps=30)


def test_a_whole_visit_replays():
    game = PixLinksGame(1)
    for start in (game.hint, game.next_level, lambda: game.play_daily(date(2027, 3, 1))):
        start()
        game.shuffle()
        win(game)
    game.play_puzzle(BIG)
    game.new_board()
    game.keep_draft(0, "Title", "A: b")
    assert PixLinksGame.replay(game.log).state == game.state == PixLinksGame.load(game.save()).state


def test_a_seed_deals_the_same_in_every_process():
    code = "from pastel_widgets.games import PixLinksGame as G; print(G(3, 25).save())"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert printed.strip() == PixLinksGame(3, 25).save()


def test_boards_grow_from_three_rows_to_five():
    assert [len(PixLinksGame(0, level).tiles) for level in (1, 4, 13, 10**6)] == [12, 16, 20, 20]


def test_matches_clear_the_board():
    game = PixLinksGame(1)
    matches, wins = heard(game, Matched), heard(game, Won)
    win(game)
    assert [match.group for match in matches] == list(game.solved)
    assert (game.won, game.tiles, wins) == (True, [], [Won(3)])


def test_one_away_and_free_repeats():
    game = PixLinksGame(puzzle=SMALL)
    misses = heard(game, Missed)
    for guess in ("1352", "2531", "1324"):
        assert not game.guess(list(guess))
    assert [(miss.one_away, miss.repeat) for miss in misses] == [(1, 0), (1, 1), (0, 0)]
    assert game.mistakes == 2


def test_a_decoy_is_explained_and_free():
    fruit = ["pear", "fig", "plum", "kiwi", "orange"]
    game = PixLinksGame(
        puzzle=Puzzle({"Fruit": fruit, "Colours": ["red", "blue", "tan", "orange"]})
    )
    decoys = heard(game, Decoy)
    assert not game.guess(fruit[1:])
    assert ([decoy.group for decoy in decoys], game.mistakes) == (["Fruit"], 0)


@pytest.mark.parametrize(("wrong", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1), (40, 1)])
def test_stars_fall_with_mistakes_but_nobody_loses(wrong, stars):
    game = PixLinksGame(puzzle=SMALL)
    wins = heard(game, Won)
    for move in game.moves()[:wrong]:
        game.apply(move)
    win(game)
    assert wins == [Won(stars)]


def test_playing_a_level_again_does_not_pile_up_stars():
    game = PixLinksGame(1)
    for again in (game.restart, game.new_board, game.next_level):
        win(game)
        again()
    assert (game.level, game.stars) == (2, 3)


@pytest.mark.parametrize(
    "guess", [list("135"), list("1133"), list("13579"), list("135x"), "1357", list("2468"), None]
)
def test_bad_guesses_are_refused(guess):
    game = PixLinksGame(puzzle=SMALL)
    game.guess(list("2468"))
    before = game.save()
    with pytest.raises(Refused):
        game.guess(guess)
    assert game.save() == before


def test_gaps_stay_on_easy_levels_and_close_on_hard_ones():
    easy, hard = PixLinksGame(1, 1), PixLinksGame(1, 7)
    for game in (easy, hard):
        game.guess(next(iter(game.board.answers.values())))
    gaps, before = [tile is None for tile in easy.board.places], easy.tiles
    easy.shuffle()
    assert [tile is None for tile in easy.board.places] == gaps
    assert (sum(gaps), hard.board.places) == (4, hard.tiles)
    assert easy.tiles != before
    assert sorted(easy.tiles) == sorted(before)


def test_restart_keeps_the_deal_and_new_changes_it():
    game = PixLinksGame(5, 8)
    dealt, groups = game.tiles, set(game.board.answers)
    game.apply(game.moves()[0])
    game.shuffle()
    game.restart()
    assert (game.tiles, game.mistakes) == (dealt, 0)
    game.new_board()
    assert game.level == 8
    assert groups.isdisjoint(game.board.answers)


def test_hints_name_a_group_and_then_mark_up_to_three_tiles():
    assert PixLinksGame(1, 6).board.clue
    game = PixLinksGame(1, 7)
    assert game.board.clue is None
    marked = []
    for _ in range(5):
        group = game.hint()
        marked.append(len(game.board.marked))
    assert marked == [0, 1, 2, 3, 3]
    assert set(game.board.marked) < set(game.board.answers[group])
    game.guess(game.board.answers[group])
    assert game.board.clue is None


def test_the_daily_puzzle_is_the_same_for_everyone():
    mine, yours = PixLinksGame(1), PixLinksGame(2, 30)
    for game in (mine, yours):
        game.play_daily(date(2027, 1, 2))
    assert mine.tiles == yours.tiles
    with pytest.raises(Refused, match="tomorrow"):
        mine.new_board()
    yours.play_daily(date(2027, 1, 3))
    assert mine.tiles != yours.tiles


def test_each_way_to_play_keeps_its_progress():
    game, left = PixLinksGame(1, 9), []
    ways = [
        game.play_levels,
        lambda: game.play_daily(date(2027, 1, 2)),
        lambda: game.play_puzzle(SMALL),
    ]
    for start in ways:
        start()
        game.guess(next(iter(game.board.answers.values())))
        left.append(game.tiles)
    for start, tiles in zip(ways, left, strict=True):
        start()
        assert game.tiles == tiles


def test_a_save_of_a_big_puzzle_plays_on_without_it():
    game = PixLinksGame(1, puzzle=BIG)
    elsewhere = PixLinksGame.load(game.save().replace(BIG.key, "#gone"))
    win(elsewhere)
    assert [move.name for move in elsewhere.moves()] == ["restart", "play_levels"]
    with pytest.raises(Refused, match="teacher"):
        elsewhere.new_board()


def test_saves_stay_small():
    game, player = PixLinksGame(1, 30, BIG), Chance.seeded(1)
    for _ in range(2):
        guesses = game.moves()[:-5]
        for _ in range(500):
            if set((move := player.choice(guesses)).args[0]) <= set(game.tiles):
                game.apply(move)
        game.play_levels()
    assert len(game.save()) < 3500


def test_drafts_are_bounded():
    game = PixLinksGame()
    for place in range(12):
        game.keep_draft(place, "", "unfinished")
    for arguments in [(12, "", ""), (-1, "", ""), (0, "x" * 41, ""), (0, "", "x" * 4001)]:
        with pytest.raises(Refused):
            game.keep_draft(*arguments)
    game.delete_draft(0)
    assert len(game.state.drafts) == 11


@pytest.mark.parametrize(
    "damage",
    [
        {"dealt": ["eye"]},
        {"shuffled": ["eye"]},
        {"solved": ["Nothing"]},
        {"hints": 9},
        {"answers": {"A": list("abcd"), "B": list("abcd")}, "dealt": list("abcdabcd")},
        {"mode": "daily"},
        {"level": 0},
        {"puzzle_key": "nonsense"},
    ],
)
def test_damaged_saves_are_refused(damage):
    save = json.loads(PixLinksGame(1).save())
    state = save["state"]
    (state if damage.keys() <= state.keys() else state["boards"]["levels"]).update(damage)
    with pytest.raises(SaveError):
        PixLinksGame.load(json.dumps(save))
