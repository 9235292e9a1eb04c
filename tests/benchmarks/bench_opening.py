"""From a tap in the hub, or from running a cell, to the end of the game's first frame."""

from statistics import median

from tests.browser.proxy import SLOW
from tests.browser.session import playground
from tests.late import LATE

from .figures import TITLES, Figure
from .probes import FRAME_ENDED

TIME_NEXT_GAME = """(selector) => { window.opened = new Promise((done) => {
  let began = performance.now();
  addEventListener("pointerdown", (event) => { began = event.timeStamp; },
    {once: true, capture: true});
  const look = () => document.querySelector(selector)
    ? FRAME_ENDED.then(() => done(performance.now() - began)) : requestAnimationFrame(look);
  requestAnimationFrame(look);
}); }""".replace("FRAME_ENDED", FRAME_ENDED)


def opening_figure(what, milliseconds):
    return Figure(what, milliseconds, "ms", target="under 500", met=milliseconds < 500)


def from_the_hub(ground, link, link_name):
    for name, title in TITLES.items():
        with ground.open("a = Arcade(fullscreen=True); a", link=link) as p:
            for visit in ("first time", "again"):
                spot = p.centre(title)
                p.page.wait_for_timeout(2000)  # A child chooses.
                p.page.evaluate(TIME_NEXT_GAME, f'[data-pastel-game="{name}"]')
                p.press(spot)
                took = p.page.evaluate("opened")
                yield opening_figure(f"hub to {title}, {link_name}, {visit}", took)
                p.tap("Home")


def from_a_cell(ground):
    """In JupyterLab, once a first run has loaded the libraries."""
    for widget in LATE:
        with ground.open(f"w = {widget}(seed=1); w", host="lab") as p:
            times = []
            for _ in range(3):
                p.run("w.close()")
                p.page.wait_for_timeout(1000)
                p.page.evaluate(TIME_NEXT_GAME, ".pastel[data-ready]")
                p.command("notebook:run-cell")
                times.append(p.page.evaluate("opened"))
            yield opening_figure(f"cell to playable {widget}", median(times))


def run():
    with playground() as ground:
        return [
            *from_the_hub(ground, None, "loopback"),
            *from_the_hub(ground, SLOW, "slow link"),
            *from_a_cell(ground),
        ]
