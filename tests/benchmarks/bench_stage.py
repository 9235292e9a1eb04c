"""The hub and each game, new and late, in the app and in JupyterLab: at work and at rest."""

import time
from collections import defaultdict
from functools import partial
from statistics import median

import psutil

from tests.browser.proxy import SLOW
from tests.browser.session import playground
from tests.browser.tour import HUB, tour
from tests.late import LATE, showing

from .figures import Figure, percentile
from .playing import PLAYING, close_cards
from .probes import FRAME_ENDED, script_by_frame, slowed

HOSTS = {"voila": "app", "lab": "notebook"}
SPEEDS = {1: "", 4: ", CPU slowed 4x"}
LINKS = {"loopback": {"round_trip": 0, "bits_per_second": float("inf")}, "slow link": SLOW}
TARGETS = {"MyPrincess": "Feed +Care", "MergeCakes": "#serve", "PixLinks": "Hint"}
# From a finger landing to the end of the first frame after the element under it has changed.
TIME_NEXT_TAP = """(target) => { window.lag = new Promise((done) => {
  let landed;
  addEventListener("pointerdown", (event) => { landed = event.timeStamp; },
    {once: true, capture: true});
  const watch = new MutationObserver(() => {
    if (!landed) return;
    watch.disconnect();
    requestAnimationFrame(() => FRAME_ENDED.then(() => done(performance.now() - landed)));
  });
  watch.observe(target, {attributes: true, subtree: true});
}); }""".replace("FRAME_ENDED", FRAME_ENDED)


def tap_lag(p, name):
    spot, lags = p.centre(name), []
    for _ in range(5):
        close_cards(p)
        p.find(name).evaluate(TIME_NEXT_TAP)
        p.press(spot)
        lags.append(p.page.evaluate("lag"))
        p.page.wait_for_timeout(450)
    return median(lags)


def at_rest(p):
    kernel = psutil.Process(p.kernel.pid)
    p.page.wait_for_timeout(1000)
    before = len(p.messages), sum(kernel.cpu_times()[:2]), time.monotonic()
    p.page.wait_for_timeout(2000)
    cpu = (sum(kernel.cpu_times()[:2]) - before[1]) / (time.monotonic() - before[2])
    return len(p.messages) - before[0], cpu * 100


def script(p, action):
    return percentile(script_by_frame(p, action), 0.95)


def in_play(p, widget):
    yield from zip([("idle messages", ""), ("idle kernel CPU", "%")], at_rest(p), strict=True)
    for times, speed in SPEEDS.items():
        with slowed(p, times):
            for name, link in LINKS.items():
                vars(p.link).update(link)
                yield (f"tap to changed frame, {name}{speed}", "ms"), tap_lag(p, TARGETS[widget])
    for times, speed in SPEEDS.items():
        close_cards(p)
        with slowed(p, times):
            yield (f"script in play{speed}", "ms"), script(p, partial(PLAYING[widget], p))


def on_every_screen(p, widget):
    for _ in tour(p, widget):
        p.page.wait_for_timeout(700)


def filming(p):
    p.tap("Photo booth")
    p.tap("Record a clip")
    p.find("Stop the clip").wait_for()
    return script(p, lambda: p.page.wait_for_timeout(2000))


def while_playing(ground, host, widget):
    for late in (False, True):
        with ground.open(showing(widget, late), host=host) as p:
            yield from in_play(p, widget)
            if late:
                close_cards(p)
                yield ("script while filming a clip", "ms"), filming(p)


def readings(ground, host, widget):
    if widget in LATE:
        yield from while_playing(ground, host, widget)
    cell = showing(widget, late=True) if widget in LATE else HUB
    for times, speed in SPEEDS.items():
        with ground.open(cell, host=host) as p, slowed(p, times):
            touring = partial(on_every_screen, p, widget)
            yield (f"script on a tour of every screen{speed}", "ms"), script(p, touring)


def figures(ground, host, widget):
    """Each is the worse of a new and a late game, and a script's is its 95th percentile."""
    worst = defaultdict(float)
    for what, value in readings(ground, host, widget):
        worst[what] = max(worst[what], value)
    for (what, unit), value in worst.items():
        figure = Figure(f"{widget}, {HOSTS[host]}: {what}", value, unit)
        if what.startswith("script"):
            figure.target, figure.met = "under 4 a frame", value < 4
        elif what == "idle messages":
            figure.target, figure.met = "none", value == 0
        yield figure


def run():
    with playground() as ground:
        for host in HOSTS:
            for widget in [*LATE, "Arcade"]:
                yield from figures(ground, host, widget)
