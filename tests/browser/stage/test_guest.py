"""The widgets in somebody else's notebook."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import difference

LAYOUTS = """
from ipywidgets import *
left, right = MyPrincess(seed=1, width="50%", height=480), MyPrincess(seed=2, width=300, height=480)
cakes, links, output = MergeCakes(seed=1, height=420), PixLinks(seed=1, height=420), Output()
with output:
    display(left)
coins = IntText()
dlink((left, "coins"), (coins, "value"))
row = HBox([left, right], layout={"width": "640px"})
folded = Accordion([links])
tabs = Tab([output, cakes, folded])
VBox([row, coins, tabs])
"""
COUNT_RESOURCES = """
window.held = {contexts: 0, timers: new Set()};
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
  const context = getContext.call(this, kind, ...rest);
  if (kind.includes("webgl") && context && !context.counted) {
    context.counted = ++held.contexts;
    if (kind === "webgl") held.ours = context;
  }
  return context;
};
const [start, stop] = [setInterval, clearInterval];
window.setInterval = (...args) => { const id = start(...args); held.timers.add(id); return id; };
window.clearInterval = (id) => { held.timers.delete(id); stop(id); };
"""


def game(p, place):
    p.root = p.page.locator(".pastel").nth(place)
    return p


def colours(picture):
    return len(picture.resize((40, 40)).getcolors(1600))


@pytest.mark.parametrize("host", ["lab", "notebook"])
def test_games_share_a_page_with_each_other_and_with_the_notebook(play, host):
    p = play(LAYOUTS, host=host, size=(1000, 1400), reduced_motion="reduce")
    game(p, 0).tap("Feed +Care")
    game(p, 2).tap("Feed +Care")
    p.expect_python("left.coins, right.coins, coins.value", (41, 35, 41))
    for place, coins in enumerate((41, 35, 41)):
        expect(game(p, place).root.locator(f'[data-value="{coins}"]')).to_be_visible()

    game(p, 1).tap("Mute")
    expect(game(p, 0).find("Mute")).to_have_attribute("aria-pressed", "false")
    cells = p.page.locator(".jp-Cell").count()
    for key in "addbx":
        p.page.keyboard.press(key)
    assert p.page.locator(".jp-Cell").count() == cells

    narrow = p.box("Feed +Care")["width"]
    p.run("row.layout.width = '900px'")
    p.until(lambda: p.box("Feed +Care")["width"] > narrow * 1.2)

    p.run("tabs.selected_index = 1")
    p.root = p.page.locator('[data-pastel-game="cakes"]')
    p.tap(re.compile("^Serve"))
    p.expect_python("sum(cakes.board)", 1)
    p.run("tabs.selected_index = 2; folded.selected_index = 0")
    p.root = p.page.locator('[data-pastel-game="pixlinks"]')
    tile = p.root.locator("[aria-pressed]:not(.p-Button)").first
    p.tap(tile)
    expect(tile).to_have_attribute("aria-pressed", "true")
    assert colours(p.pixels(tile)) > 100

    if host == "lab":
        game(p, 0).centre("Play +Fun")
        light = p.pixels("Play +Fun")
        for theme in ("Dark", "Light"):
            change = f"'apputils:change-theme', {{theme: 'JupyterLab {theme}'}}"
            p.page.evaluate(f"jupyterapp.commands.execute({change})")
            p.page.wait_for_selector(f"[data-jp-theme-name$={theme}]", state="attached")
            p.until(lambda: difference(light, p.pixels("Play +Fun")) < 3)


def test_no_move_is_lost_when_a_cell_and_a_finger_play_at_once(play):
    p = play("w = MyPrincess(seed=1); w", host="lab", reduced_motion="reduce")
    spot = p.centre("Play +Fun")
    p.page.evaluate(
        "(code) => void jupyterapp.shell.currentWidget.sessionContext.session.kernel"
        ".requestExecute({code})",
        "import time\nfor _ in range(1000):\n    w.game.feed()\n    time.sleep(0.002)",
    )
    for _ in range(10):
        p.tap(spot)
    total = 35 + 1000 * 3 + 10 * 4
    expect(p.root.locator(f'[data-value="{total}"]')).to_be_visible()
    p.expect_python("w.coins", total)


def test_a_bot_plays_visibly_and_a_log_is_scrubbed(play):
    p = play(
        "w = MyPrincess(seed=1); w",
        "bot = w.watch(lambda game: game.moves()[0], 5)",
        host="lab",
        reduced_motion="reduce",
    )
    p.until(lambda: p.python("bot.moves") >= 3)
    p.tap("Pause the bot")
    p.expect_python("bot.paused", True)
    made = p.python("bot.moves")
    p.tap("One move")
    expect(p.root.locator(f'[data-value="{35 + 3 * (made + 1)}"]')).to_be_visible()
    p.tap("Resume the bot")
    p.until(lambda: p.python("bot.moves") > made + 2)
    p.tap("Stop the bot")

    p.run("log = w.game.log; w.close()")
    p.page.evaluate(
        "jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.source = 'Replay(log)'"
    )
    p.command("notebook:run-cell")
    expect(p.root.locator('[data-value="35"]')).to_be_visible()
    p.page.get_by_role("slider").press("ArrowRight")
    expect(p.root.locator('[data-value="38"]')).to_be_visible()


def test_twenty_3d_games_and_fifty_cycles_leave_nothing_behind(play):
    p = play(
        """
from ipywidgets import Box, widgets
from pastel_widgets.games import CakesGame
def bakery():
    game = CakesGame(seed=1)
    game.serve()
    return MergeCakes(game=game, width=200, height=300)
box = Box([bakery()], layout={"flex_flow": "row wrap"})
box
""",
        host="lab",
        script=COUNT_RESOURCES,
        reduced_motion="reduce",
    )
    ready = p.page.locator(".pastel[data-ready]")

    def close_all():
        p.run("for each in box.children: each.close()\nbox.children = []")
        expect(p.page.locator(".pastel")).to_have_count(0)

    def resources():
        close_all()
        window = p.devtools.send("Runtime.evaluate", {"expression": "window"})["result"]
        listeners = p.devtools.send(
            "DOMDebugger.getEventListeners", {"objectId": window["objectId"]}
        )
        return (
            p.python("len(widgets.widget._instances)"),
            len(listeners["listeners"]),
            *p.page.evaluate("[held.contexts, held.timers.size]"),
        )

    before = resources()
    for count in (10, 20, 20):
        close_all()
        p.run(f"box.children = [bakery() for _ in range({count})]")
        expect(ready).to_have_count(count, timeout=120_000)
    p.root = ready.last
    cake = p.root.locator("[aria-pressed]:not(.p-Button)").first
    p.tap(re.compile("^Serve"))
    p.expect_python("sum(box.children[-1].board)", 2)
    p.centre(cake)
    seen = p.pixels(cake)
    assert colours(seen) > 100
    assert resources() == before

    p.page.evaluate("held.ours.getExtension('WEBGL_lose_context').loseContext()")
    p.run("box.children = [bakery()]")
    p.root = ready.first
    pink = p.root.locator("[aria-pressed]:not(.p-Button)").first
    p.centre(pink)
    assert difference(p.pixels(pink), seen) < 12
