"""A seeded random tapper, let loose on a late game of each kind."""

from tests.browser.session import playground
from tests.browser.tapper import agrees_with_python, tap_at_random
from tests.late import LATE, showing

from .figures import Figure

GESTURES = 5000


def random_gestures(ground):
    for widget in LATE:
        with ground.open(showing(widget, late=True), size=(320, 568), reduced_motion="reduce") as p:
            screens = tap_at_random(p, GESTURES, seed=7)
            faults = len(p.problems) + (not agrees_with_python(p))
        what = f"{widget}: faults in {GESTURES:,} random gestures, over {len(screens)} screens"
        yield Figure(what, faults, "", target="none", met=faults == 0)


def run():
    with playground() as ground:
        return list(random_gestures(ground))
