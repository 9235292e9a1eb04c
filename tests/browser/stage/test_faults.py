"""Whatever breaks, nothing that the player saw confirmed is lost."""

import re
from contextlib import closing

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.player import difference
from tests.server.hosts import AnyNotebook

PRINCESS = "w = MyPrincess(fullscreen=True); w"
KERNEL = "jupyterapp.widgetManager.kernel"


@pytest.fixture
def impatient_server():
    with closing(AnyNotebook(patience=3)) as server:
        yield server


def shows_coins(p, coins):
    counter = p.root.get_by_role("img", name=re.compile("^coins", re.IGNORECASE)).first
    expect(counter).to_have_attribute("data-value", str(coins), timeout=60_000)


def feed(p, coins):
    p.tap("Feed +Care")
    shows_coins(p, coins)


def comes_back_on_a_new_page(p, fault):
    with p.page.expect_event("framenavigated"):
        fault()
    p.ready()
    expect(p.root.locator(".p-status")).to_be_empty()


def test_the_app_mends_a_cut_link(play):
    p = play(PRINCESS, faults=True)
    feed(p, 38)
    kernel = p.kernel.pid

    p.link.stall()
    p.tap("Feed +Care")  # Lost in the link.
    p.link.cut()
    p.sees("Reconnecting")
    p.tap("Feed +Care")  # Made with no link.
    p.page.wait_for_timeout(5000)
    p.link.mend()
    shows_coins(p, 44)
    expect(p.root.locator(".p-status")).to_be_empty()
    assert (p.python("w.coins"), p.kernel.pid) == (44, kernel)

    # Jupyter's client tries seven times, over as much as two minutes, before it gives up.
    p.page.evaluate(f"{KERNEL}._reconnectLimit = 0")
    p.link.cut()
    p.page.wait_for_function(f"{KERNEL}.connectionStatus === 'disconnected'")
    p.sees("Reconnecting")
    p.link.mend()
    expect(p.root.locator(".p-status")).to_be_empty()
    feed(p, 47)
    p.expect_python("w.coins", 47)


def test_the_app_outlives_its_page_its_kernel_and_its_server(impatient_server, play):
    p = play(PRINCESS, host=impatient_server, faults=True)
    feed(p, 38)
    comes_back_on_a_new_page(p, p.page.reload)
    feed(p, 41)

    comes_back_on_a_new_page(p, psutil.Process(p.kernel.pid).kill)
    feed(p, 44)

    def sleep_until_culled():
        kernel = p.kernel.pid
        p.set_hidden(True)
        p.link.cut()
        p.until(lambda: not psutil.pid_exists(kernel))
        p.link.mend()
        p.set_hidden(False)

    comes_back_on_a_new_page(p, sleep_until_culled)
    feed(p, 47)

    def restart():
        p.host.stop()
        p.sees("Reconnecting")
        p.host.start()

    comes_back_on_a_new_page(p, restart)
    feed(p, 50)
    p.expect_python("w.coins", 50)


@pytest.mark.parametrize("host", ["lab", "notebook"])
def test_a_notebook_survives_a_reload_a_rerun_and_a_dead_kernel(play, host):
    p = play(PRINCESS, host=host, faults=True)
    feed(p, 38)
    p.page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    before = p.pixels("Feed +Care")
    p.page.reload()
    p.ready()
    p.centre("Feed +Care")
    assert difference(before, p.pixels("Feed +Care")) < 12
    feed(p, 41)

    p.rerun()
    feed(p, 44)

    psutil.Process(p.kernel.pid).kill()
    p.sees("Run the cell again")
    p.page.get_by_role("button", name=re.compile("^(ok|close)$", re.IGNORECASE)).click()
    p.wait_for_kernel()
    p.rerun()
    feed(p, 47)

    p.page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    p.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    p.page.reload()
    p.wait_for_kernel()
    output = p.page.locator(".jp-OutputArea-output").last
    note = "(output) => output.innerText + getComputedStyle(output, '::before').content"
    p.until(lambda: "My Princess: run this cell to play" in output.evaluate(note))
    expect(p.page.get_by_text("Error displaying widget")).to_be_hidden()


def test_a_device_too_slow_for_anywidgets_deadline_still_plays(play):
    p = play(
        PRINCESS,
        script="AbortSignal.timeout = () => { const late = new AbortController();"
        " queueMicrotask(() => late.abort()); return late.signal; }",
        faults=True,
    )
    feed(p, 38)
    assert any("Failed to initialize" in error for error in p.errors)
