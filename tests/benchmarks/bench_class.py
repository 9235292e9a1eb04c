"""A class arrives at once and plays, beside stock Voilà. One of each crowd is a real browser."""

import random
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass

import psutil
from playwright.sync_api import Error as BrowserError
from websockets.exceptions import ConnectionClosed

from tests.browser.chromium import chromium
from tests.server.hosts import Served, wait_until
from tests.server.hub import Hub
from tests.server.touring import play_each_game, tablet
from tests.server.visitor import MOVES, Gamer

from .figures import Figure, percentile
from .probes import game_ready
from .stock_board import BoardVisitor, StockBoard, board_move, board_ready

GAMES = list(MOVES)
SECONDS_OF_PLAY = 8


@dataclass
class Lesson:
    arrived: int
    seconds: float
    megabytes: float
    slow_reply: float


def megabytes(host):
    server = psutil.Process(host.process.pid)
    return sum(p.memory_full_info().pss for p in [server, *server.children(recursive=True)]) / 1e6


def play_ours(page, link):
    answers = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: answers.append(f)))
    page.goto(link + "#pixlinks", wait_until="commit")
    game_ready(page, "pixlinks")
    page.locator('[data-id^="tile "][aria-pressed]').first.click(force=True)
    while not any(re.search(rb'"confirmed":\{"[^"]+":[1-9]', frame) for frame in answers):
        page.wait_for_timeout(20)


def play_stock(page, link):
    assert "model_id" in page.goto(link).text(), "the page has no widget"
    board_ready(page)
    board_move(page)


def lesson(browser, host, kind, play_in_browser, size):
    arrival_times = []

    def arrive(number):
        visitor = kind(host.link).start(GAMES[number % 3])
        visitor.move()
        arrival_times.append(time.perf_counter())
        return visitor

    def play(visitor):
        waits, due = [], time.perf_counter() + random.random() / 2
        for _ in range(2 * SECONDS_OF_PLAY):
            time.sleep(max(0, due - time.perf_counter()))
            began = time.perf_counter()
            try:
                visitor.move()
            except (TimeoutError, ConnectionClosed):
                return [*waits, float("inf")]
            waits.append(time.perf_counter() - began)
            due += 0.5
        return waits

    with ThreadPoolExecutor(size) as crowd, browser.new_page(reduced_motion="reduce") as page:
        page.set_default_timeout(90_000)
        time.sleep(3)  # The server and the browser finish starting, as they would before a lesson.
        began = time.perf_counter()
        arrivals = [crowd.submit(arrive, number) for number in range(size - 1)]
        with suppress(BrowserError, AssertionError):
            play_in_browser(page, host.link)
            arrival_times.append(time.perf_counter())
        visitors = [each.result() for each in arrivals if not each.exception()]
        # Waiting for those who never get a game is not counted against the server.
        seconds = max(arrival_times, default=float("inf")) - began
        waits = [wait for each in crowd.map(play, visitors) for wait in each]
        slow_reply = 1000 * percentile(waits, 0.95) if waits else float("nan")
        result = Lesson(len(arrival_times), seconds, megabytes(host), slow_reply)
        list(crowd.map(lambda visitor: visitor.close_tab(), visitors))
    return result


def growth_over_visits(host, spares, count=300):
    def visit(number):
        visitor = Gamer(host.link).start(GAMES[number % 3])
        visitor.move()
        visitor.close_tab()

    def memory_after(visits, rest):
        with ThreadPoolExecutor(4) as crowd:
            list(crowd.map(visit, range(visits)))
        wait_until(lambda: len(host.kernels) == spares)
        time.sleep(rest)
        return megabytes(host)

    # Jupyter's timers hold on to a closed connection for a minute.
    return memory_after(4, rest=1), memory_after(count, rest=62)


def hub_megabytes(browser):
    """One pupil's Jupyter server and kernel. Pods share little, so all that is resident counts."""
    with closing(Hub()) as hub, tablet(browser) as player:
        hub.log_in(player, "pupil")
        play_each_game(player)
        theirs = psutil.Process(hub.process.pid).children(recursive=True)
        return sum(each.memory_info().rss for each in theirs) / 1e6


def run():
    with chromium() as browser:
        with closing(Served("--class", "--players=100")) as host:
            spares = len(host.kernels)
            ours = lesson(browser, host, Gamer, play_ours, 30)
            before, after = growth_over_visits(host, spares)
            hundred = lesson(browser, host, Gamer, play_ours, 100)
        on_hub = hub_megabytes(browser)
        with closing(StockBoard()) as host:
            stock = lesson(browser, host, BoardVisitor, play_stock, 30)

    def beside_stock(what, measure, unit, target, met):
        values = getattr(ours, measure), unit, getattr(stock, measure)
        return Figure(f"30 visitors: {what}", *values, "stock Voilà", target, met)

    sooner, smaller = stock.seconds / ours.seconds, stock.megabytes / ours.megabytes
    reply = "move to reply, 95th percentile"
    return [
        beside_stock("got a game", "arrived", "visitors", "all", ours.arrived == 30),
        beside_stock("until all have moved", "seconds", "s", "5x sooner", sooner >= 5),
        beside_stock("memory (PSS)", "megabytes", "MB", "half", smaller >= 2),
        beside_stock(reply, "slow_reply", "ms", "under 30 ms", ours.slow_reply < 30),
        Figure("100 visitors: got a game", hundred.arrived, "visitors"),
        Figure("100 visitors: until all have moved", hundred.seconds, "s"),
        Figure("100 visitors: memory (PSS)", hundred.megabytes, "MB"),
        Figure(f"100 visitors: {reply}", hundred.slow_reply, "ms"),
        Figure("memory for each pupil on JupyterHub (RSS)", on_hub, "MB"),
        Figure(
            "memory after 300 visits",
            *(after, "MB", before, "before them", "within 10%", after <= 1.1 * before),
        ),
    ]
