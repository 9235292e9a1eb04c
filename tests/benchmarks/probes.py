"""Ways to watch what a page does."""

from collections import Counter
from contextlib import contextmanager

COUNT_DRAW_CALLS = """
window.frames_drawn = [0];
for (const name of ["drawArrays", "drawElements"]) {
  const draw = WebGLRenderingContext.prototype[name];
  WebGLRenderingContext.prototype[name] = function (...values) {
    frames_drawn[frames_drawn.length - 1]++;
    return draw.apply(this, values);
  };
}
(function nextFrame() { frames_drawn.push(0); requestAnimationFrame(nextFrame); })();
"""


# Settles once the frame that is being made has ended. A timer would wait for the finger to lift.
FRAME_ENDED = """new Promise((ended) => {
  const {port1, port2} = new MessageChannel();
  port1.onmessage = ended;
  port2.postMessage(0);
})"""
FRAME = 16_667


def game_ready(page, game):
    page.wait_for_function(f"document.querySelector('[data-pastel-game={game}][data-ready]')")


@contextmanager
def slowed(p, times):
    p.devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})
    yield
    p.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def script_by_frame(p, action):
    """Our script's milliseconds in each 60th of a second, with the layout that it forces."""
    p.devtools.send("Profiler.enable")
    p.devtools.send("Profiler.setSamplingInterval", {"interval": 500})
    p.devtools.send("Profiler.start")
    action()
    profile = p.devtools.send("Profiler.stop")["profile"]
    ours = set()
    for node in profile["nodes"]:  # Parents come first, and anywidget loads us from a blob.
        if node["id"] in ours or node["callFrame"]["url"].startswith("blob:"):
            ours |= {node["id"], *node.get("children", ())}
    frames, now = Counter(), 0
    # The first interval is the profiler's own start.
    for node, microseconds in zip(profile["samples"][1:], profile["timeDeltas"][1:], strict=True):
        now += microseconds
        frames[now // FRAME] += microseconds / 1000 * (node in ours)
    return [frames[frame] for frame in range(now // FRAME)]
