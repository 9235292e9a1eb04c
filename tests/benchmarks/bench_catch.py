"""Catch Hearts beside the same game in plain ipycanvas, both under stock Voilà.

A finger swipes to and fro. The lag runs from a swipe's first move to the end of the first frame
in which the catcher has moved: for us her element, for the baseline its canvas's pixels.
"""

import random
import time
from pathlib import Path
from statistics import median

import psutil

from tests.browser.proxy import SLOW
from tests.browser.session import playground

from .figures import Figure
from .probes import FRAME_ENDED, slowed

SWIPES, LENGTH = 21, 180
AGAINST = "plain ipycanvas"
SETTINGS = {"slow link": (SLOW, 1), "slow link, CPU slowed 4x": (SLOW, 4), "loopback": (None, 1)}

OURS = {
    "cell": "w = MyPrincess(seed=1, fullscreen=True); w",
    "start": "w.game.start('hearts')",
    "surface": ".pastel[data-ready]",
    "running": "document.querySelector('.p-flying')",
    "look": """() => ({
      catcher: document.querySelector("[aria-label=Catcher]").style.translate,
      hearts: document.querySelector(".p-flying:not(.p-hidden)")?.style.translate,
    })""",
}
PLAIN = {
    "cell": Path(__file__).with_name("plain_catch.py").read_text() + "w = PlainCatch(); w.canvas",
    "start": "w.start()",
    "surface": "canvas",
    "running": "document.querySelector('canvas').getContext('2d').getImageData(0,0,1,1).data[3]",
    "look": """() => {
      const pen = document.querySelector("canvas").getContext("2d");
      const row = (y) => pen.getImageData(0, y, 360, 1).data;
      return {
        catcher: row(475).findIndex((value, at) => at % 4 === 0 && value < 100),
        hearts: [100, 200, 300, 400].map((y) => row(y).join()).join(),
      };
    }""",
}

WATCH = """(look) => {
  const seen = (window.seen = {lags: [], frames: 0});
  let before = look(), touched, armed;
  // Only a move that comes while she stands still can show how soon she starts.
  addEventListener("pointerdown", () => { armed = true; }, true);
  addEventListener("pointermove", (event) => {
    if (armed) [touched, armed] = [event.getCoalescedEvents()[0].timeStamp, false];
  }, true);
  const frame = () => {
    requestAnimationFrame(frame);
    const now = look(), since = touched;
    seen.frames += now.hearts !== before.hearts;
    if (since && now.catcher !== before.catcher) {
      touched = undefined;
      FRAME_ENDED.then(() => seen.lags.push(performance.now() - since));
    }
    before = now;
  };
  requestAnimationFrame(frame);
}""".replace("FRAME_ENDED", FRAME_ENDED)


def measure(ground, game, link, slowdown):
    with ground.open(game["cell"], host="stock", link=link, ready=False) as p, slowed(p, slowdown):
        surface = p.page.locator(game["surface"]).first
        surface.wait_for()
        p.run(game["start"])
        p.page.wait_for_function(game["running"])
        box = surface.bounding_box()
        left, y = box["x"] + (box["width"] - LENGTH) / 2, box["y"] + 400
        p.swipe((left + LENGTH, y), -LENGTH)
        p.page.wait_for_timeout(1500)

        kernel = psutil.Process(p.kernel.pid)

        def meters():
            return time.monotonic(), sum(p.link.bytes.values()), sum(kernel.cpu_times()[:2])

        p.page.evaluate(f"({WATCH})({game['look']})")
        before = meters()
        for swipe in range(SWIPES):
            p.swipe(*(((left + LENGTH, y), -LENGTH) if swipe % 2 else ((left, y), LENGTH)))
            p.page.wait_for_timeout(random.uniform(500, 600))
        seen = p.page.evaluate("seen")
        seconds, traffic, cpu = (b - a for a, b in zip(before, meters(), strict=True))
        return {
            "lag": median(seen["lags"]),
            "frames": seen["frames"] / seconds,
            "traffic": traffic / seconds / 1000,
            "cpu": cpu / seconds * 100,
        }


def compare(ours, plain, link_name):
    def figure(key, what, unit):
        return Figure(f"Catch Hearts, {link_name}: {what}", ours[key], unit, plain[key], AGAINST)

    lag = figure("lag", "finger to changed pixel, median", "ms")
    cpu = figure("cpu", "kernel CPU", "%")
    frames = figure("frames", "new frames", "a second")
    traffic = figure("traffic", "traffic, both ways", "kB/s")
    if link_name == "slow link":
        for each in (lag, cpu):
            each.target, each.met = "a tenth", each.ours <= each.baseline / 10
        frames.target, frames.met = "the display's 60, within 5%", frames.ours >= 57
        traffic.target, traffic.met = "a hundredth", traffic.ours <= traffic.baseline / 100
    return [lag, frames, traffic, cpu]


def run():
    figures = []
    with playground() as ground:
        for name, setting in SETTINGS.items():
            figures += compare(*(measure(ground, game, *setting) for game in (OURS, PLAIN)), name)
    return figures
