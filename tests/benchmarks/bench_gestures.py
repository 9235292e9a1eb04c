"""A seeded random tapper, let loose on a late game of each kind."""

from concurrent.futures import ThreadPoolExecutor

from tests.browser.session import playground
from tests.browser.tapper import agrees_with_python, tap_at_random
from tests.late import LATE, showing

from .figures import Figure

GESTURES = 5000


def random_gestures(widget):
    options = {"size": (320, 568), "reduced_motion": "reduce"}
    with playground() as ground, ground.open(showing(widget, late=True), **options) as p:
        screens = tap_at_random(p, GESTURES, seed=7)
        faults = p.problems + ["Python met an error"] * (not agrees_with_python(p))
    what = f"{widget}: faults in {GESTURES:,} random gestures, over {len(screens)} screens"
    return Figure(" ".join([what, *faults[:1]]), len(faults), "", target="none", met=not faults)


def run():
    # Nothing here is timed, and each tapper spends most of its time waiting for a frame.
    with ThreadPoolExecutor() as tappers:
        yield from tappers.map(random_gestures, LATE)
