"""Half an hour of a bot playing each game, at two moves a second.

Memory is read after a garbage collection, a third of the way in and at the end.
"""

import time
from contextlib import ExitStack

import psutil

from tests.browser.session import playground
from tests.late import LATE, showing

from .figures import Figure

MINUTES = 30
BOT = """
import random
from pastel_widgets.engine import Move

def bot(game, luck=random.Random(1)):
    if game.name == "pixlinks":
        left = [four for group, four in game.board.answers.items() if group not in game.solved]
        return Move("guess", (left[0],)) if left else Move("next_level")
    moves = game.moves()
    useful = [move for move in moves if move.name in ("merge", "serve", "buy")]
    return luck.choice(useful or moves or [None])

watcher = w.watch(bot, speed=2)
"""


def memory(p):
    p.devtools.send("HeapProfiler.collectGarbage")
    p.run("import gc; gc.collect()")
    return {
        "script heap": (p.devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6, "MB"),
        "elements": (p.devtools.send("Memory.getDOMCounters")["nodes"], ""),
        "kernel": (psutil.Process(p.kernel.pid).memory_full_info().uss / 1e6, "MB"),
    }


def bots(ground):
    with ExitStack() as pages:
        games = {
            widget: pages.enter_context(ground.open(showing(widget, late=False), size=(320, 568)))
            for widget in LATE
        }
        readings = []
        for p in games.values():
            p.run(BOT)
        for minutes in (MINUTES / 3, MINUTES * 2 / 3):
            end = time.monotonic() + minutes * 60
            while time.monotonic() < end:
                for p in games.values():
                    p.page.wait_for_timeout(1000)
            readings.append({widget: memory(p) for widget, p in games.items()})
        for widget, p in games.items():
            assert (p.problems, p.python("watcher.stopped")) == ([], False)
            moves = p.python("watcher.moves")
            for what, (last, unit) in readings[1][widget].items():
                first = readings[0][widget][what][0]
                title = f"{widget}: {what} after {MINUTES} minutes, {moves:,} moves"
                flat = (
                    {}
                    if what == "elements"
                    else {"target": "within 15%", "met": last < first * 1.15}
                )
                yield Figure(title, last, unit, first, f"after {MINUTES // 3}", **flat)


def run():
    with playground() as ground:
        return list(bots(ground))
