"""From the address to a game that takes input, on the slow link, beside stock Voilà."""

import time
from contextlib import closing

from tests.browser.chromium import chromium
from tests.browser.proxy import SLOW, Proxy
from tests.server.hosts import Served

from .figures import TITLES, Figure
from .probes import game_ready
from .stock_board import StockBoard, board_ready


def two_visits(browser, host, ready, game=""):
    """The seconds and the megabytes of a first visit, and of a return."""
    visits = []
    with (
        closing(Proxy(host.port, **SLOW)) as link,
        browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True) as context,
    ):
        for _ in range(2):
            with context.new_page() as page:
                began, before = time.perf_counter(), link.bytes["down"]
                page.goto(f"http://127.0.0.1:{link.port}/#{game}", wait_until="commit")
                ready(page, game)
                visits.append((time.perf_counter() - began, (link.bytes["down"] - before) / 1e6))
    return visits


def run():
    with chromium() as browser:
        with closing(StockBoard()) as host:
            (stock_first, stock_size), (stock_return, _) = two_visits(browser, host, board_ready)
        with closing(Served()) as host:
            ours = {game: two_visits(browser, host, game_ready, game) for game in TITLES}
    figures = []
    for game, ((first, size), (back, _)) in ours.items():
        for what, value, unit, stock, share, target in [
            ("first visit", first, "s", stock_first, 1 / 2, "2x sooner"),
            ("first visit, bytes", size, "MB", stock_size, 1 / 3, "a third"),
            ("return visit", back, "s", stock_return, 1 / 2, "2x sooner"),
        ]:
            met = value <= stock * share
            what = f"{TITLES[game]}: {what}"
            figures.append(Figure(what, value, unit, stock, "stock Voilà", target, met))
    return figures
