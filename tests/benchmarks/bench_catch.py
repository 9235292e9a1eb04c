"""Catch Hearts beside the same game in plain ipycanvas, both under stock Voilà.

A finger jumps to and fro. The lag runs from the touch event to the end of the first frame
in which the catcher has moved: for us her element, for the baseline its canvas's pixels.
Chromium takes some frames to hand an emulated touch to any page, so it is also timed from then.
"""

import time
from pathlib import Path
from statistics import median

import psutil

from tests.browser.proxy import SLOW
from tests.browser.session import playground

from .figures import Figure

JUMPS, PAUSE = 14, 0.55
AGAINST = "plain ipycanvas"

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
  const seen = (window.seen = {lags: [], answers: [], frames: 0});
  let before = look(), touched;
  addEventListener("pointermove", (event) => {
    touched ??= [event.timeStamp, performance.now()];
  }, true);
  const frame = () => {
    requestAnimationFrame(frame);
    const now = look(), since = touched;
    seen.frames += now.hearts !== before.hearts;
    if (since && now.catcher !== before.catcher) {
      touched = undefined;
      const painted = new MessageChannel();
      painted.port1.onmessage = () => {
        seen.lags.push(performance.now() - since[0]);
        seen.answers.push(performance.now() - since[1]);
      };
      painted.port2.postMessage(0);
    }
    before = now;
  };
  requestAnimationFrame(frame);
}"""


def measure(ground, game, link):
    with ground.open(game["cell"], host="stock", link=link, ready=False) as p:
        surface = p.page.locator(game["surface"]).first
        surface.wait_for()
        p.run(game["start"])
        p.page.wait_for_function(game["running"])
        box = surface.bounding_box()
        middle, y = box["x"] + box["width"] / 2, box["y"] + 400
        p.finger("Start", (middle, y))
        p.page.wait_for_timeout(1500)

        kernel = psutil.Process(p.kernel.pid)

        def meters():
            return time.monotonic(), sum(p.link.bytes.values()), sum(kernel.cpu_times()[:2])

        p.page.evaluate(f"({WATCH})({game['look']})")
        before = meters()
        for jump in range(JUMPS):
            p.finger("Move", (middle + (90 if jump % 2 else -90), y))
            p.page.wait_for_timeout(PAUSE * 1000)
        seen = p.page.evaluate("seen")
        seconds, traffic, cpu = (b - a for a, b in zip(before, meters(), strict=True))
        return {
            "lag": median(seen["lags"]),
            "answer": median(seen["answers"]),
            "frames": seen["frames"] / seconds,
            "traffic": traffic / seconds / 1000,
            "cpu": cpu / seconds * 100,
        }


def compare(ours, plain, link_name):
    def figure(key, what, unit):
        return Figure(f"Catch Hearts, {link_name}: {what}", ours[key], unit, plain[key], AGAINST)

    lag = figure("lag", "finger to changed pixel, median", "ms")
    answer = figure("answer", "the same, from when the page is handed the touch", "ms")
    frames = figure("frames", "new frames", "a second")
    traffic = figure("traffic", "traffic, both ways", "kB/s")
    if link_name == "slow link":
        for each in (lag, answer):
            each.target, each.met = "a tenth", each.ours <= each.baseline / 10
        frames.target, frames.met = "the display's 60, within 5%", frames.ours >= 57
        traffic.target, traffic.met = "a hundredth", traffic.ours <= traffic.baseline / 100
    return [lag, answer, frames, traffic, figure("cpu", "kernel CPU", "%")]


def run():
    figures = []
    with playground() as ground:
        for name, link in (("slow link", SLOW), ("loopback", None)):
            figures += compare(measure(ground, OURS, link), measure(ground, PLAIN, link), name)
    return figures
