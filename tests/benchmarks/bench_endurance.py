"""Half an hour of a bot playing each game, at two moves a second.

Memory rises and falls as art is drawn and dropped. So it is read every few seconds, after a garbage
collection, and the highest of the last third is set beside the highest of the first.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import psutil

from tests.browser.session import playground
from tests.late import LATE, showing

from .figures import Figure

READINGS, SECONDS_APART, SPEED = 360, 5, 2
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
"""


def megabytes(*pids):
    return sum(psutil.Process(pid).memory_full_info().uss for pid in pids) / 1e6


def memory(p, browser):
    p.devtools.send("HeapProfiler.collectGarbage")
    p.run("import gc; gc.collect()")
    processes = browser.send("SystemInfo.getProcessInfo")["processInfo"]
    return {
        "the whole browser": megabytes(*(each["id"] for each in processes)),
        "its script heap": p.devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        "the kernel": megabytes(p.kernel.pid),
    }


def readings(p, browser):
    began = time.monotonic()
    for count in range(1, READINGS + 1):
        p.page.wait_for_timeout(max(0, began + count * SECONDS_APART - time.monotonic()) * 1000)
        yield memory(p, browser)


def watch(widget, all_read):
    with playground() as ground, ground.open(showing(widget, late=False), size=(320, 568)) as p:
        p.run(f"{BOT}\nwatcher = w.watch(bot, speed={SPEED})")
        read = list(readings(p, ground.browser.new_browser_cdp_session()))
        # The browsers share their code, which counts as the last one's own once the others close.
        all_read.wait()
        assert (p.problems, p.python("watcher.stopped")) == ([], False)
        return p.python("watcher.moves"), read


def run():
    all_read = Barrier(len(LATE), timeout=300)
    with ThreadPoolExecutor() as watchers:
        watched = watchers.map(lambda widget: watch(widget, all_read), LATE)
        results = dict(zip(LATE, watched, strict=True))
    third = READINGS // 3
    for widget, (moves, read) in results.items():
        for what in read[0]:
            values = [each[what] for each in read]
            before, last = max(values[:third]), max(values[-third:])
            title, flat = f"{widget}, {moves:,} moves: {what}", last < before * 1.1
            yield Figure(title, last, "MB", before, "the first ten minutes", "within 10%", flat)
