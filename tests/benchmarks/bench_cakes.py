"""Merge Cakes from Python, and a full table of its fanciest cakes against plain pythreejs."""

import math
import random
from pathlib import Path
from statistics import median
from time import perf_counter
from timeit import repeat

from pastel_widgets.engine import Chance, Move
from pastel_widgets.games import CakesGame
from pastel_widgets.games.cakes.view import CakesView
from tests.browser.proxy import SLOW
from tests.browser.session import playground

from .figures import Figure
from .probes import COUNT_DRAW_CALLS, FRAME_ENDED

FANCIEST = """
from pastel_widgets.games.cakes.art.cake import bake
from pastel_widgets.games.cakes.content.bakeries import BAKERIES
named = [recipe for bakery in BAKERIES.values() for recipe in bakery.recipes]
recipes = sorted(named, key=lambda recipe: len(bake(recipe)))[-16:]
"""
OURS = """
w = MergeCakes(seed=1, fullscreen=True)
w.view.custom = dict(enumerate(recipes, 1))
w.game.shop.board, w.game.shop.best = list(range(1, 17)), 16
w
"""
PLAIN = Path(__file__).with_name("plain_cakes.py").read_text() + "\nw, glide = table(recipes)\nw"

# From the next finger move to the end of the first frame in which `probe` gives something new.
TIME_NEXT_MOVE = """(probe) => {
  const read = new Function(`return ${probe}`), before = read();
  window.lag = new Promise((done) => addEventListener("pointermove", (event) => {
    const [{timeStamp}] = event.getCoalescedEvents();
    let frames = 0;
    const look = () => {
      frames++;
      if (read() === before) requestAnimationFrame(look);
      else FRAME_ENDED.then(() => done([performance.now() - timeStamp, frames]));
    };
    requestAnimationFrame(look);
  }, {once: true, capture: true}));
}""".replace("FRAME_ENDED", FRAME_ENDED)
DRAWS = "frames_drawn.reduce((sum, calls) => sum + calls)"
CAKE_X = """document.querySelector('[data-id="cake-1"]').getBoundingClientRect().x"""


def lag(p, start, probe):
    """The median milliseconds, and frames, from a drag's first move to a change."""
    lags = []
    for step in range(9):
        p.page.wait_for_timeout(random.uniform(1200, 1300))
        p.page.evaluate(TIME_NEXT_MOVE, probe)
        p.swipe(start, 24 + 8 * (step % 2))
        lags.append(p.page.evaluate("lag"))
    return [median(column) for column in zip(*lags, strict=True)]


def frames(p, step):
    """The frames a second, and the most draw calls in one, while `step(seconds)` is repeated."""
    p.page.evaluate("frames_drawn = [0]; began = performance.now()")
    start = perf_counter()
    while (seconds := perf_counter() - start) < 3:
        step(seconds)
    rate = "(frames_drawn.length - 1) * 1000 / (performance.now() - began)"
    return p.page.evaluate(f"[{rate}, Math.max(...frames_drawn)]")


def ours(ground):
    with ground.open(FANCIEST + OURS, link=SLOW, script=COUNT_DRAW_CALLS) as p:
        x, y = p.centre("#cake-1")
        first_paint = p.page.evaluate(DRAWS)
        delay, frames_late = lag(p, (x, y), CAKE_X)
        p.finger("Start", (x, y))

        def circle(t):
            p.finger("Move", (190 + 120 * math.sin(4 * t), 450 + 150 * math.cos(4 * t)))

        return first_paint, *frames(p, circle), delay, frames_late


def plain(ground):
    # pythreejs's own renderer asks for WebGL 2.
    script = COUNT_DRAW_CALLS.replace("WebGLRendering", "WebGL2Rendering")
    options = {"host": "stock", "link": SLOW, "script": script, "ready": False}
    with ground.open(FANCIEST + PLAIN, **options) as p:
        p.until(lambda: p.page.evaluate(f"window.frames_drawn && {DRAWS}"), seconds=300)
        pad = p.page.locator(".pad").bounding_box()
        x, y = pad["x"] + 20, pad["y"] + 50
        p.page.wait_for_timeout(2000)
        delay, _ = lag(p, (x, y), DRAWS)
        drawn = p.page.evaluate(DRAWS)
        p.run("glide.play()")
        p.until(lambda: p.page.evaluate(DRAWS) > drawn)
        return *frames(p, lambda _: p.page.wait_for_timeout(100)), delay


def in_browser():
    with playground() as ground:
        first_paint, rate, calls, delay, frames_late = ours(ground)
        plain_rate, plain_calls, plain_delay = plain(ground)
    against = "plain pythreejs meshes"
    for what, most in {"to show the table": first_paint, "a frame, dragging": calls}.items():
        yield Figure(f"draw calls {what}", most, "calls", plain_calls, against, "≤ 45", most <= 45)
    met = rate >= 2 * plain_rate
    yield Figure("frame rate, dragging", rate, "fps", plain_rate, against, "ratio ≥ 2", met)
    sooner = "moved from Python", "4x sooner", delay <= plain_delay / 4
    yield Figure("finger to changed frame, slow link", delay, "ms", plain_delay, *sooner)
    yield Figure(
        "frames until the cake follows", frames_late, "frames", target="1", met=frames_late == 1
    )


def microseconds(action, number=1):
    return min(repeat(action, number=number, repeat=5)) * 1e6 / number


def from_python():
    count = 9000
    for what, cakes, coins in (("a new game", [], 2000), ("a rich game", [11] * 8, 10**30)):
        game, player = CakesGame(1), Chance.seeded(1)
        game.shop.board[: len(cakes)], game.state.coins = cakes, coins
        game = CakesGame.load(game.save())
        for _ in range(count):
            game.apply(player.choice(game.moves()))

        def replay(moves, start=game.log.start):
            return microseconds(lambda: list(map(CakesGame.load(start).apply, moves))) / count

        each, empty = replay(game.log.moves), replay([Move("wait", (0,))] * count)
        yield Figure(f"a random move, {what}", each, "µs", empty, "wait(0)", "< 8", each < 8)
        yield Figure(f"moves(), {what}", microseconds(game.moves, 500), "µs")
    game.shop.board = list(range(1, 17))
    yield Figure("scene() of a full table", microseconds(CakesView(game).scene, 50) / 1000, "ms")


def run():
    return [*from_python(), *in_browser()]
