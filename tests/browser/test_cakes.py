import re

import numpy as np
import pytest
from playwright.sync_api import expect

from pastel_widgets.games.cakes.content import flavours
from pastel_widgets.scene.sound import THUD

from .player import SIZES, difference, share_of

BOARD = "w.game.board"
GLOW, PINK_CAKE = "#ffe04a", "#ee90b6"


def bakery(cakes, more=""):
    return f"""
w = MergeCakes(seed=1, fullscreen=True)
w.game.shop.board[:{len(cakes)}], w.game.shop.best = {cakes}, {max(cakes)}
w.game.state.tallies["merged"] = 1
{more}
w"""


def cake_on(plate):
    return re.compile(rf"level \d+, plate {plate + 1}$")


def shows(p, plate, color):
    """Wait until a good part of a plate has this colour."""
    p.until(lambda: share_of(p.pixels(f"#plate-{plate}"), color, 30) > 0.08)


def rests_at(p, target, spot):
    def away():
        box = p.box(target)
        return abs(box["x"] + box["width"] / 2 - spot[0]) + abs(
            box["y"] + box["height"] / 2 - spot[1]
        )

    p.until(lambda: away() < 2)


@pytest.mark.parametrize("host", ["voila", "lab"])
def test_it_plays_by_touch_mouse_and_keyboard(play, host):
    p = play(f"w = MergeCakes(seed=1, fullscreen={host == 'voila'}); w", host=host)
    for done, by in enumerate(["touch", "mouse", "keyboard"]):
        p.by = by
        p.tap("Serve")
        p.tap("Serve")
        p.expect_python(f"{BOARD}[:{done + 2}]", [2] * done + [1, 1])
        shows(p, done + 1, PINK_CAKE)
        p.drag(cake_on(done + 1), cake_on(done))
        if not done:
            p.sees("Choco Vanilla")
            p.tap("Yummy!")
        p.expect_python(f"{BOARD}[:{done + 2}]", [2] * (done + 1) + [0])
        shows(p, done, flavours.CHOCOLATE)
    assert p.vibrations == [50, 50, 50]
    assert p.python("w.board") == p.python(BOARD)


def test_a_carried_cake_glows_moves_thuds_springs_back_and_is_never_lost(play):
    p = play(bakery([1, 2, 1, 0, 0, 3]))
    home, twin, other = (p.centre(f"#cake-{number}") for number in (1, 3, 2))
    start = p.python(BOARD)

    p.drag("#cake-1", "#plate-10", release=False)
    p.until(lambda: share_of(p.pixels("#cake-3"), GLOW) > 0.05)
    assert share_of(p.pixels("#cake-4"), GLOW) < 0.02
    p.finger("Cancel")
    rests_at(p, "#cake-1", home)

    p.drag("#cake-1", other)
    p.until(lambda: any(note["hertz"] == THUD.score.notes[0].hertz for note in p.notes))
    rests_at(p, "#cake-1", home)
    p.drag("#cake-1", (195, 70))
    rests_at(p, "#cake-1", home)

    # A second finger lands on the twin, and both fingers lift away from any plate.
    p.drag("#cake-1", (195, 70), release=False)
    p.finger("Start", (195, 70), twin)
    p.finger("End")
    rests_at(p, "#cake-1", home)
    rests_at(p, "#cake-3", twin)
    assert p.python(BOARD) == start

    p.tap("#cake-2")
    p.tap("Empty plate 8")
    p.expect_python(f"{BOARD}[:8]", [1, 0, 1, 0, 0, 3, 0, 2])
    expect(p.find("#cake-2")).to_have_accessible_name("Choco Vanilla, level 2, plate 8")
    shows(p, 7, flavours.CHOCOLATE)

    p.link.stall()
    p.drag("#cake-1", "#plate-9", release=False)
    shows(p, 9, PINK_CAKE)
    p.finger("Move", twin)
    p.finger("End")
    p.until(lambda: p.vibrations == [50])
    p.tap("Serve")
    p.drag("#cake-4", "Sell")
    assert p.python(f"{BOARD}[:6]") == [1, 0, 1, 0, 0, 3]
    p.link.mend()
    p.expect_python(f"{BOARD}[:8]", [1, 0, 2, 0, 0, 0, 0, 2])


def test_gifts_upgrades_awards_secrets_and_a_new_bakery(play):
    p = play(bakery([11, 11, 0, 4, 4, 0, 4], "w.game.state.gift_at = 10**7"))
    expect(p.find("Open gift")).to_be_hidden()
    p.run("w.game.state.gift_at = w.game.state.milliseconds + 1500; w.game.wait(0)")
    p.tap("Open gift")
    p.tap("Watch a show to double it")
    p.sees("The Baking Show")
    assert p.python("w.game.tally('shows')") == 0
    p.tap("Hooray!")
    p.expect_python("w.game.tally('shows')", 1)

    p.run("w.game.shop.board[:] = [11, 11, 0, 4, 4, 0, 4] + [0] * 5; w.game.wait(60)")
    p.drag(cake_on(6), "Empty plate 6")
    p.sees("Teddy Bun")
    p.tap("Wow!")
    p.tap("Awards")
    p.tap("Claim Detective")
    p.expect_python("'Detective' in w.game.state.prizes", False)
    p.tap("Close")
    p.tap("Upgrades")
    p.tap("Buy Bigger table")
    p.tap("Close")
    p.drag(cake_on(3), "Empty plate 16")
    p.expect_python(f"{BOARD}[15]", 4)

    street = p.pixels()
    p.drag(cake_on(0), cake_on(1))
    p.tap("Yummy!")
    p.tap("Let’s go!")
    p.tap("Serve")
    p.tap("Yummy!")
    p.expect_python(f"(w.game.bakery.title, {BOARD}[0])", ("Coconut Cove", 1))
    shows(p, 0, flavours.LIME)
    assert difference(street, p.pixels()) > 10
    p.tap("Recipes")
    p.tap("Sugar Street")
    p.sees("Wedding Bells")


def test_coins_agree_with_python_and_everything_fits_every_screen(play):
    p = play(bakery([4] * 16, "w.game.state.gift_at = 0"))
    counter = p.find("#coins").locator(".p-number")
    first = p.until(counter.inner_text)
    p.until(lambda: counter.inner_text() != first)
    p.until(lambda: f"{p.python('w.game.catch_up() or w.game.coins'):,}" == counter.inner_text())
    p.run("w.game.state.coins = 1_299_999 * 10**24; w.game.wait(0)")
    expect(counter).to_have_text("1.2No")

    for width, height in SIZES:
        p.resize(width, height)
        p.until(lambda: p.box(p.root)["height"] == height)  # noqa: B023
        p.centre("#cake-16")
        measure = "(buttons) => buttons.map((each) => each.getBoundingClientRect().toJSON())"
        for box in p.root.get_by_role("button").evaluate_all(measure):
            assert min(box["width"], box["height"]) >= 43.9, (width, box)
            assert 0 <= box["x"] <= width - box["width"]
            assert 0 <= box["y"] <= height - box["height"]
        assert p.box("Serve")["y"] > 0.8 * height

    p.run("w.view.returned(2 * 3600)")
    p.sees("Welcome back!")
    p.sees("1.1M")


def test_merging_makes_no_more_widgets_and_a_pupils_mesh_stands_in(play):
    p = play(bakery([1, 2, 3], "from ipywidgets.widgets.widget import _instances"))
    merge = "w.game.state.coins = 9999; w.game.merge(w.game.serve(), w.game.serve())"
    p.run(merge)
    shows(p, 4, flavours.CHOCOLATE)
    widgets = p.python("len(_instances)")
    for _ in range(3):
        p.run(merge)
    p.drag(cake_on(4), cake_on(1))
    p.expect_python(f"{BOARD}[1]", 3)
    assert p.python("len(_instances)") == widgets

    p.run("""
import pythreejs as three
paint = three.MeshBasicMaterial(color="#00aa44")
w.view.custom[1] = three.Mesh(three.SphereGeometry(1, 24, 16), paint, position=(0, 1, 0))
w.refresh()""")
    shows(p, 0, "#00aa44")


def test_a_photo_stands_on_the_finest_cake_until_it_is_deleted(play):
    def green(node):
        red, green, blue = np.moveaxis(np.asarray(p.pixels(node), int), -1, 0)
        return np.mean((green > red + 60) & (green > blue + 60))

    p = play(bakery([1, 0, 0, 0, 2]), permissions=["camera"])
    for button in ("Photo booth", "Photo Cake", "Open camera"):
        p.tap(button)
    p.until(lambda: green(p.root) > 0.02)
    p.tap("Take photo")
    p.find("Delete photo").wait_for()
    p.tap("Close")
    p.until(lambda: green("#cake-2") > 0.05)
    assert green("#cake-1") < 0.01

    for button in ("Photo booth", "Photo Cake", "Delete photo", "Close"):
        p.tap(button)
    p.until(lambda: green(p.root) < 0.001)
    shows(p, 4, flavours.CHOCOLATE)


def test_the_coins_are_centred_and_serve_says_its_new_price(play):
    p = play(bakery([1]), size=(320, 568))
    assert p.centre("#coins")[0] == pytest.approx(160, abs=1)
    p.tap("#serve")
    p.expect_python("w.game.price", 153)
    expect(p.find("#serve")).to_have_attribute("aria-label", "Serve 153")
