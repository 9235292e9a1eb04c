"""axe-core on every screen, and then random play."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.tapper import agrees_with_python, tap_at_random
from tests.browser.tour import HUB, tour
from tests.late import LATE, showing

SMALL_TARGETS = """[...document.querySelectorAll(".pastel [role=button]")]
  .filter((each) => !each.closest("[inert]") && each.checkVisibility({visibilityProperty: true}))
  .filter((each) => ["width", "height"].some((side) => each.getBoundingClientRect()[side] < 43.5))
  .map((each) => each.ariaLabel ?? each.textContent)"""
# axe-core has this rule too, but it reads "Serve" above "121M" as the one word "Serve121M".
MISNAMED = r"""[...document.querySelectorAll(".pastel [role=button][aria-label]")]
  .filter((each) => !each.closest("[inert]"))
  .map((each) => [each.ariaLabel, each.innerText]
    .map((text) => text.toLowerCase().replace(/\s+/g, " ").trim()))
  .filter(([name, shown]) => !name.includes(shown))"""
RUN_AXE = """axe.run({include: ".pastel", exclude: ".p-effects, .p-toasts"},
  {rules: {"label-content-name-mismatch": {enabled: false}}})"""
SETTLED = """document.getAnimations().every((each) =>
  each.playState !== "running" || each.effect.getTiming().iterations > 1 ||
  each.effect.target.closest(".p-effects, .p-toasts"))"""


def audit(p):
    """Serious accessibility faults, targets under 44 pixels, and names that lack shown words."""
    p.page.wait_for_function(SETTLED)
    if not p.page.evaluate("'axe' in window"):
        p.page.evaluate(AXE_SCRIPT)
    serious = [
        (fault["id"], node["html"][:200], node["failureSummary"])
        for fault in p.page.evaluate(RUN_AXE)["violations"]
        for node in fault["nodes"]
        if fault["impact"] in ("serious", "critical")
    ]
    return serious + p.page.evaluate(SMALL_TARGETS) + p.page.evaluate(MISNAMED)


@pytest.mark.parametrize("widget", LATE)
def test_every_screen_is_accessible_and_random_play_meets_no_error(play, widget):
    p = play(showing(widget, late=True), size=(320, 568), reduced_motion="reduce")
    assert {screen: faults for screen in tour(p, widget) if (faults := audit(p))} == {}
    tap_at_random(p, 100, seed=1)
    assert agrees_with_python(p)


def test_the_hub_and_its_dialogs_are_accessible(play):
    p = play(HUB, size=(320, 568), reduced_motion="reduce")
    assert {screen: faults for screen in tour(p, "Arcade") if (faults := audit(p))} == {}
