"""Dealing, reading puzzle files, playing from Python, and WebGL's work on a full board."""

import csv
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from openpyxl import Workbook, load_workbook

from pastel_widgets import Puzzle
from pastel_widgets.engine import Chance, Move
from pastel_widgets.games import PixLinksGame
from pastel_widgets.games.pixlinks.view import PixLinksView
from tests.browser.session import playground

from .figures import Figure, percentile
from .probes import COUNT_DRAW_CALLS


def milliseconds(action):
    """Processor time, which other programs disturb far less than the clock's."""
    start = process_time()
    action()
    return (process_time() - start) * 1000


def deals():
    chance, words = Chance.seeded(1), [f"word {number}" for number in range(2000)]
    separate = {f"Set {n}": [f"{n} {letter}" for letter in "abcdef"] for n in range(5000)}
    overlapping = {f"Set {n}": chance.sample(words, 8) for n in range(5000)}
    for what, options in {
        "level 1": {},
        "level 6, the hardest with no decoys": {"level": 6},
        "level 50": {"level": 50},
        "5,000 groups": {"puzzle": Puzzle(separate)},
        "5,000 groups that share 2,000 words": {"puzzle": Puzzle(overlapping)},
    }.items():
        times = [milliseconds(partial(PixLinksGame, seed, **options)) for seed in range(1000)]
        slow = percentile(times, 0.99)
        yield Figure(f"a deal, 99th percentile: {what}", slow, "ms", target="< 20", met=slow < 20)


def write(path, groups):
    rows = [[f"Set {n}", *(f"café {n} {letter}" for letter in "abcdef")] for n in range(groups)]
    if path.suffix == ".xlsx":
        book = Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    else:
        after_name = ": " if path.suffix == ".txt" else ","
        path.write_text("\n".join(row[0] + after_name + ",".join(row[1:]) for row in rows), "utf-8")


def cells_only(path):
    if path.suffix == ".xlsx":
        book = load_workbook(path, read_only=True)
        list(book.active.values)
        book.close()
    else:
        list(csv.reader(path.read_text("utf-8").splitlines()))


def reading():
    for suffix, library in {".csv": "csv", ".txt": "csv", ".xlsx": "openpyxl"}.items():
        with TemporaryDirectory() as folder:
            path, times = Path(folder, f"puzzle{suffix}"), {}
            for groups in (1000, 10_000):
                write(path, groups)
                times[groups] = min(milliseconds(partial(Puzzle.read, path)) for _ in range(3))
            bare = min(milliseconds(partial(cells_only, path)) for _ in range(2))
        what = f"reading 10,000 groups from {suffix}"
        yield Figure(what, times[10_000], "ms", bare, f"{library} alone, with no checks")
        met = times[10_000] < 15 * times[1000]
        yield Figure(what, times[10_000], "ms", times[1000], "1,000 groups", "ratio < 15", met)


def playing():
    count = 9000
    for level in (1, 50):
        game, player, listing = PixLinksGame(1, level), Chance.seeded(1), 0
        for _ in range(count):
            listing += milliseconds(game.moves)
            game.apply(player.choice(game.moves()))
        each, empty = (
            min(replay(game.log.start, moves) for _ in range(3)) * 1000 / count
            for moves in (game.log.moves, [Move("wait", (0,))] * count)
        )
        yield Figure(f"a random move, level {level}", each, "µs", empty, "wait(0)", "< 8", each < 8)
        yield Figure(f"moves(), level {level}", listing * 1000 / count, "µs")
    view = PixLinksView(PixLinksGame(1, 50))
    times = [milliseconds(view.scene) for _ in range(200)]
    yield Figure("scene() of a full board, median", percentile(times, 0.5), "ms")


def replay(start, moves):
    game = PixLinksGame.load(start)
    return milliseconds(lambda: list(map(game.apply, moves)))


def draw_calls():
    cell = "w = PixLinks(seed=1, level=50, fullscreen=True); w"
    with playground() as ground, ground.open(cell, script=COUNT_DRAW_CALLS) as p:
        p.page.wait_for_timeout(1000)
        dealing = p.page.evaluate("Math.max(...frames_drawn.splice(0, Infinity, 0))")
        for tile in next(iter(PixLinksGame(1, 50).board.answers.values())):
            p.tap(tile)
        p.root.locator(".p-particle").first.wait_for(state="attached")
        p.page.wait_for_timeout(1500)
        confetti = p.page.evaluate("Math.max(...frames_drawn)")
    for what, most in {"dealing 20 tiles": dealing, "a match with confetti": confetti}.items():
        yield Figure(
            f"WebGL draw calls in the busiest frame: {what}",
            most,
            "calls",
            target="≤ 45",
            met=most <= 45,
        )


def run():
    return [*deals(), *reading(), *playing(), *draw_calls()]
