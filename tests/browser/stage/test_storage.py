"""Saves in a real browser's storage."""

import pytest

from pastel_widgets.games import PrincessGame

from .test_faults import PRINCESS, feed, shows_coins

SAVE = "pastel::1/princess"
FAULTS = {
    "storage is full": """
        for (let size = 2 ** 22, key = 0; size; key++) {
          try { localStorage.setItem(key, "x".repeat(size)); } catch { size >>= 1; }
        }""",
    "does not let games save": """
        Object.defineProperty(window, "localStorage", {
          get() { throw new DOMException("denied", "SecurityError"); },
        });""",
}


def export(p, path):
    with p.page.expect_download() as download:
        p.tap("Export")
    download.value.save_as(path)


def test_an_older_tab_never_overwrites_a_newer_save(play):
    older = play(PRINCESS)
    feed(older, 38)
    older.set_hidden(True)
    newer = play(PRINCESS, beside=older)
    feed(newer, 41)
    feed(newer, 44)

    older.run("w.game.laugh()")
    older.expect_python("w.coins, w.fun", (44, 55))
    saved = PrincessGame.load(older.page.evaluate(f"localStorage['{SAVE}']"))
    assert (saved.coins, saved.fun) == (44, 55)
    older.set_hidden(False)
    older.page.bring_to_front()
    feed(older, 47)
    shows_coins(newer, 47)


def test_a_damaged_save_is_kept_and_the_last_good_one_is_offered(play):
    p = play(PRINCESS)
    feed(p, 38)
    p.page.evaluate(f"localStorage['{SAVE}'] = '{{oops'")
    p.page.reload()
    p.sees("This save is damaged")
    p.tap("Use the last good save")
    feed(p, 41)
    assert p.page.evaluate(f"localStorage['{SAVE}']") == "{oops"


@pytest.mark.parametrize("fault", FAULTS)
def test_storage_that_fails_is_said_and_the_export_opens_elsewhere(play, fault, tmp_path):
    p = play(PRINCESS, script=FAULTS[fault])
    if "full" in fault:
        feed(p, 38)
    else:
        p.run("w.game.feed()")
    p.sees(fault)
    export(p, tmp_path / "progress.json")

    other = play("a = Arcade(fullscreen=True); a")
    other.tap("Player 1: change player")
    other.tap("New player")
    other.root.get_by_role("textbox").fill("<i>Zoë</i>")
    other.tap("Done")
    other.tap("<i>Zoë</i>: change player")
    with other.page.expect_file_chooser() as chooser:
        other.tap("Import")
    chooser.value.set_files(tmp_path / "progress.json")
    other.sees("Import this file?")
    other.tap("Import")
    other.tap("My Princess")
    shows_coins(other, 38)
    assert other.page.evaluate(f"localStorage['{SAVE}']") is None


def test_time_away_is_paid_once_and_a_clock_set_back_pays_nothing(play):
    def return_after(hours):
        p.page.add_init_script(f"{{ const now = Date.now; Date.now = () => now() + {hours}*36e5 }}")
        p.page.reload()
        p.ready()
        return p.python("w.coins")

    p = play("w = MergeCakes(fullscreen=True); w", reduced_motion="reduce")
    p.tap("Serve")
    p.find("#cake-1").wait_for()
    before = p.python("w.coins")
    assert return_after(2) - before == pytest.approx(3600, abs=200)
    p.sees("Welcome back!")
    assert return_after(0) - before == pytest.approx(3600, abs=200)
    assert return_after(-50) - before == pytest.approx(3600, abs=200)
