"""The app as `pastel-widgets serve` shows it to a real browser."""

import re
from contextlib import closing

import nbformat
import pytest
from playwright.sync_api import expect

from pastel_widgets.server.options import NOTEBOOKS
from tests.server.hosts import Served
from tests.server.touring import play_each_game, tablet

from .proxy import Proxy

PUZZLE = "Bugs,ant,bee,fly,moth\nTrees,oak,ash,elm,fir\nTins,tin,zinc,iron,gold\n"
NOTE_WHEN_READY = """new MutationObserver(() => { window.readyAt ??= performance.now(); })
  .observe(document, {subtree: true, attributeFilter: ["data-ready"]})"""
NOTE_WHEN_GREETED = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (bytes) {
  const text = typeof bytes === "string" ? bytes : new TextDecoder().decode(bytes);
  if (text.includes("Hello")) window.greetedAt ??= performance.now();
  send.call(this, bytes);
};"""
HOLD_UP_THE_WIDGETS = """const send = WebSocket.prototype.send;
let held;
WebSocket.prototype.send = function (bytes) {
  const text = new TextDecoder().decode(bytes);
  if (text.includes("request_states")) return void (held = bytes);
  if (text.includes("comm_info_request")) {
    window.gaveUp = true;
    send.call(this, held);
  }
  send.call(this, bytes);
};"""
THREE_ASKED_FOR_AT = """performance.getEntriesByType("resource")
  .find(({name}) => name.includes("threejs"))?.startTime ?? Infinity"""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    puzzle = tmp_path_factory.mktemp("lesson") / "puzzle.csv"
    puzzle.write_text(PUZZLE)
    with closing(Served("--class", "--players=3", "--puzzle", puzzle, "--no-camera")) as made:
        yield made


def test_a_visit_is_light_stays_home_and_ends_with_its_tab(browser, host):
    spares = host.kernels
    with tablet(browser) as player:
        page, asked = player.page, []
        page.on("request", lambda request: asked.append(request.url))
        page.add_init_script("delete AbortSignal.any")  # As on an older iPad.
        page.add_init_script(NOTE_WHEN_READY)
        page.goto(host.link, wait_until="commit")
        expect(page.get_by_text("Getting the games ready")).to_be_visible()
        player.ready("hub")
        expect(page.locator("#curtain")).to_have_count(0)
        assert page.title() == "Pastel Arcade"
        assert player.box(player.root) == {"x": 0, "y": 0, **page.viewport_size}
        player.until(lambda: [url for url in asked if "threejs" in url])
        assert page.evaluate(THREE_ASKED_FOR_AT) > page.evaluate("readyAt")
        assert not [url for url in asked if "webrtc" in url]

        play_each_game(player)
        assert {"ant", "oak", "zinc"} <= set(
            player.root.locator("[aria-pressed]").evaluate_all("all => all.map(e => e.ariaLabel)")
        )
        expect(player.find("Photo booth")).to_have_count(0)
        home = f"http://127.0.0.1:{host.port}/"
        assert [url for url in asked if not url.startswith((home, "blob:", "data:"))] == []
        unlisted = [url for url in asked if re.search(r"/\d+\.\w+\.js", url)]
        assert unlisted == [], "add these to web/template/chunks.toml"
        script = page.request.get(next(url for url in asked if url.endswith("start.js")))
        assert script.headers["content-encoding"] == "gzip"
        assert "immutable" in script.headers["cache-control"]

        assert player.errors == [] and not re.search("Traceback|WARNING", host.log)
        (own,) = re.findall(r'"kernelId": "(.+?)"', page.content())
        assert own in spares
        page.close()
        with tablet(browser) as other:
            other.until(lambda: own not in host.kernels, seconds=15)


def test_joining_by_code_a_cut_link_and_a_restart(browser, host):
    code = host.link.partition("=")[2]
    with closing(Proxy(host.port)) as link, tablet(browser) as player:
        page = player.page
        page.add_init_script(NOTE_WHEN_GREETED)
        page.goto(f"http://127.0.0.1:{link.port}/#cakes")
        for typed in ("not it", f"{code[:4]} {code[4:]}".upper()):
            page.get_by_label("Class code").fill(typed)
            with page.expect_navigation():
                page.get_by_role("button", name="Join").tap()
        player.ready("cakes")
        assert page.evaluate(THREE_ASKED_FOR_AT) < page.evaluate("greetedAt")
        page.evaluate("window.samePage = true")

        link.cut()
        player.sees("Reconnecting")
        player.tap("Serve")
        page.wait_for_timeout(5000)
        link.mend()
        cake = player.root.locator('[data-id^="cake"]').first
        expect(cake).to_be_attached()
        assert page.evaluate("window.samePage")

        host.stop()
        with page.expect_navigation(timeout=120_000):
            host.start()
        player.ready("cakes")
        expect(cake).to_be_attached()


def test_a_page_opens_when_its_widgets_come_late(browser, host):
    """After four seconds a page stops waiting for them all at once, and asks each in turn."""
    with tablet(browser) as player:
        player.page.add_init_script(HOLD_UP_THE_WIDGETS)
        player.page.goto(host.link)
        play_each_game(player)
        assert player.page.evaluate("window.gaveUp") and player.errors == []


@pytest.mark.parametrize(
    ("name", "game"),
    {
        "app": "hub",
        "my_princess": "princess",
        "merge_cakes": "cakes",
        "pixlinks": "pixlinks",
    }.items(),
)
def test_plain_voila_runs_each_notebook(play, name, game):
    cells = nbformat.read(NOTEBOOKS / f"{name}.ipynb", 4).cells
    player = play(*(cell.source for cell in cells if cell.cell_type == "code"), host="stock")
    assert player.root.get_attribute("data-pastel-game") == game
