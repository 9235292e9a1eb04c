"""Each game, new and late, in the app and in JupyterLab: answering, working and resting.

Our script's time comes from Chromium's sampling profiler, and includes the layout and the WebGL
calls that it causes. It is counted in 16.7 ms slots while a random tapper plays.
"""

import time
from collections import Counter
from statistics import median

import psutil

from tests.browser.proxy import SLOW
from tests.browser.session import playground
from tests.browser.tapper import tap_at_random
from tests.late import LATE, showing

from .figures import Figure, percentile

HOSTS = {"voila": "app", "lab": "notebook"}
TARGETS = {
    "MyPrincess": '[role=button]:has-text("Feed")',
    "MergeCakes": '[role=button][aria-label^="Serve"]',
    "PixLinks": "[aria-pressed]:not(.p-Button)",
}
# From a finger landing to the end of the first frame after the element under it has changed.
TIME_NEXT_TAP = """(target) => { window.lag = new Promise((done) => {
  let landed;
  setTimeout(done, 3000, null); // A card has opened over it.
  addEventListener("pointerdown", (event) => { landed = event.timeStamp; },
    {once: true, capture: true});
  const watch = new MutationObserver(() => {
    if (!landed) return;
    watch.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - landed)));
  });
  watch.observe(target, {attributes: true, subtree: true});
}); }"""


def slow_down(p, times):
    p._devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})


def tap_lag(p, selector):
    target, lags = p.root.locator(selector).first, []
    spot = p.centre(target)
    for _ in range(6):
        target.evaluate(TIME_NEXT_TAP)
        p.tap(spot)
        lags.append(p.page.evaluate("lag"))
        p.page.wait_for_timeout(450)
    return median(lag for lag in lags if lag is not None)


def script_per_frame(p):
    p._devtools.send("Profiler.enable")
    p._devtools.send("Profiler.setSamplingInterval", {"interval": 500})
    p._devtools.send("Profiler.start")
    for seed in range(25):
        tap_at_random(p, 1, seed)
        p.page.wait_for_timeout(200)
    profile = p._devtools.send("Profiler.stop")["profile"]
    ours = set()
    for node in profile["nodes"]:  # Parents come first.
        if node["id"] in ours or node["callFrame"]["url"].startswith("blob:"):
            ours |= {node["id"], *node.get("children", ())}
    slots, now = Counter(), 0
    for node, microseconds in zip(profile["samples"], profile["timeDeltas"], strict=True):
        now += microseconds
        slots[now // 16_667] += microseconds / 1000 * (node in ours)
    return percentile([slots[slot] for slot in range(now // 16_667)], 0.95)


def at_rest(p):
    kernel = psutil.Process(p.kernel.pid)
    p.page.wait_for_timeout(1000)
    before = len(p.messages), sum(kernel.cpu_times()[:2]), time.monotonic()
    p.page.wait_for_timeout(2000)
    cpu = (sum(kernel.cpu_times()[:2]) - before[1]) / (time.monotonic() - before[2])
    return len(p.messages) - before[0], cpu * 100


def playing(ground, host):
    """The worse of a new and a late game."""
    for widget in LATE:
        worst = Counter()
        for late in (False, True):
            with ground.open(showing(widget, late), host=host, link=SLOW) as p:
                messages, cpu = at_rest(p)
                measured = {"messages": messages, "cpu": cpu}
                for times in (1, 4):
                    slow_down(p, times)
                    measured[f"lag{times}"] = tap_lag(p, TARGETS[widget])
                for times in (1, 4):
                    slow_down(p, times)
                    measured[f"script{times}"] = script_per_frame(p)
            worst |= Counter(measured)
        where = f"{widget}, {HOSTS[host]}"
        yield Figure(f"{where}: tap to changed frame", worst["lag1"], "ms")
        yield Figure(f"{where}: the same, CPU slowed 4x", worst["lag4"], "ms")
        for key, what in (
            ("script1", "our script in a frame, p95"),
            ("script4", "the same, CPU slowed 4x"),
        ):
            yield Figure(f"{where}: {what}", worst[key], "ms", target="under 4", met=worst[key] < 4)
        idle = worst["messages"]
        yield Figure(f"{where}: idle messages", idle, "", target="none", met=idle == 0)
        yield Figure(f"{where}: idle kernel CPU", worst["cpu"], "%")


def run():
    with playground() as ground:
        return [figure for host in HOSTS for figure in playing(ground, host)]
