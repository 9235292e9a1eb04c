import re
from itertools import combinations

import pytest
from PIL import Image
from playwright.sync_api import expect

from pastel_widgets.games.princess.art.colors import COLORS, PALE_GOLD, POLISH
from pastel_widgets.games.princess.rules import hearts

from .player import SIZES, difference, share_of
from .proxy import SLOW

CAMERA_GREEN = "#008700"
NEW_GAME = "w = MyPrincess(seed=3, fullscreen=True); game = w.game; w"
# The page's clock can run fast, to spare us most of a round, or slow, for a busy machine's sake.
CLOCK = """
const realNow = performance.now.bind(performance);
let pace = 1, since = 0, base = 0;
performance.now = () => base + (realNow() - since) * pace;
window.setPace = (next) => { [base, since, pace] = [performance.now(), realNow(), next]; };
"""
NEXT_FRAMES = "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }"
SPARKLES = '[data-id^="sparkle-"]:not(.p-hidden).p-flying'


def run_out_the_clock(p):
    p.page.evaluate("setPace(12)")
    expect(p.root.get_by_role("timer")).to_have_count(0)
    p.page.evaluate("setPace(1)")


def shows_counter(p, name, value):
    expect(p.find(f"#{name}")).to_have_attribute("data-value", str(value))


def shows_color(p, target, color, share):
    p.until(lambda: share_of(p.pixels(target), color) > share)


def catcher_x(p):
    box = p.box(p.root.get_by_role("group", name="Catcher"))
    return box["x"] + box["width"] / 2


def pop_sparkles(p, spots):
    p.page.evaluate("setPace(0.4)")
    for spot in spots:
        sparkle = p.find(f"#sparkle-{spot}")
        sparkle.wait_for()
        box = sparkle.bounding_box()
        p.tap((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))


def test_from_a_new_game_through_every_room_by_touch(play):
    p = play(NEW_GAME, script=CLOCK)
    p.sees("Welcome to My Princess")
    shows_color(p, "#gown", COLORS["rose"].dress, 0.05)
    for label, times in (("Feed +Care", 5), ("Play +Fun", 2), ("Laugh Voice", 1)):
        place = p.centre(label)
        for _ in range(times):
            p.tap(place)
    p.sees("Rose giggles")
    assert p.python("(game.care, game.fun, game.coins)") == (100, 83, 58)
    p.until(lambda: {784, 988, 1175} <= {round(note["hertz"] or 0) for note in p.notes})

    p.tap("Paint Nails")
    p.tap("Blue polish")
    p.sees("Now tap the big nails")
    x, y = p.centre("#nail-2")
    p.tap((x, y + 70))  # On the finger, well below its nail.
    shows_color(p, "#nail-2", POLISH["blue"], 0.1)
    p.tap("Open Present")
    p.sees("win them in the mini-games")
    p.tap("Back")
    p.find("Feed +Care").wait_for()
    shows_color(p, "#right-arm", POLISH["blue"], 0.001)

    p.tap("Mini Games")
    p.tap(re.compile("Sparkle Pop"))
    p.sees("more than 220")
    p.tap("Catch Hearts")
    p.sees("catch the hearts")
    p.drag((195, 500), (100, 500))
    p.until(lambda: abs(catcher_x(p) - 100) < 2)
    run_out_the_clock(p)
    caught = p.python("game.bests['hearts']")
    assert caught >= 9
    p.sees(f"{caught} hearts")
    p.tap("Done")
    shows_counter(p, "coins", 60 + caught * 2)

    p.tap(re.compile("Sparkle Pop"))
    expect(p.root.locator(SPARKLES)).to_have_count(9)
    pop_sparkles(p, range(12))
    run_out_the_clock(p)
    p.sees("12 sparkles")
    assert p.python("(game.coins, game.presents, game.fun)") == (96 + caught * 2, 2, 99)
    p.tap("Done")
    p.tap("Back")

    p.tap("Shop/Unlock")
    p.tap(re.compile("^Violet"))
    p.sees(f"You need {220 - 96 - caught * 2} more coins")
    p.tap(re.compile("^Luna"))
    shows_counter(p, "princesses", 2)
    p.tap("Back")
    shows_color(p, "#gown", COLORS["luna"].dress, 0.05)

    p.tap("Mini Games")
    p.tap("Royal Cards")
    face_down = p.pixels(p.find("#card-0"))
    faces = p.python("game.state.round.secret_faces()")
    p.tap("#card-0")
    p.until(lambda: difference(face_down, p.pixels("#card-0")) > 15)
    p.tap(f"#card-{next(card for card, face in enumerate(faces) if face != faces[0])}")
    p.sees("Moves: 1")
    expect(p.find("#card-0")).to_have_attribute("aria-pressed", "false")
    for card in sorted(range(8), key=faces.__getitem__):
        p.tap(f"#card-{card}")
    p.sees("5 moves")
    assert p.python("(game.coins, game.presents, game.fun)") == (16 + caught * 2 + 24, 4, 68)


def test_timed_rounds_score_the_same_on_a_slow_or_stalled_link(play):
    p = play(NEW_GAME, link=SLOW, script=CLOCK)
    p.run("game.state.mini_games.append('sparkles'); game.start('hearts')")
    schedule = [hearts.heart(p.python("game.state.round.seed"), n) for n in range(hearts.HEARTS)]
    timer = p.root.get_by_role("timer")
    expect(timer).not_to_have_text("30")
    p.set_hidden(True)
    left = timer.inner_text()
    p.page.evaluate("setPace(4)")
    p.page.wait_for_timeout(400)
    p.page.evaluate("setPace(1)")
    assert timer.inner_text() == left
    p.set_hidden(False)
    run_out_the_clock(p)
    in_reach = sum(abs(heart.x - hearts.WIDTH / 2) <= hearts.REACH for heart in schedule)
    p.expect_python("game.bests", {"hearts": in_reach})

    p.run("game.start('sparkles')")
    expect(p.root.locator(SPARKLES)).to_have_count(9)
    p.link.stall()
    pop_sparkles(p, [0, 9, 1, 0, 10, 9, 2])
    shows_counter(p, "score", 7)
    expect(p.root.locator(SPARKLES)).to_have_count(9)
    p.link.mend()
    run_out_the_clock(p)
    p.expect_python("game.bests.get('sparkles')", 7)


@pytest.mark.parametrize("host", ["voila", "lab"])
def test_by_touch_mouse_and_keyboard(play, host):
    p = play(NEW_GAME, host=host, script=CLOCK)
    empty_bar = p.pixels("#care")
    for feeds, p.by in enumerate(("touch", "mouse", "keyboard"), start=1):
        p.tap("Feed +Care")
        shows_counter(p, "coins", 35 + 3 * feeds)
    p.expect_python("game.care", 85)
    p.until(lambda: difference(empty_bar, p.pixels("#care")) > 3)

    p.tap("Mini Games")
    p.tap("Catch Hearts")
    p.sees("catch the hearts")
    p.page.evaluate("setPace(0.2)")
    cells = p.page.locator(".jp-Cell").count()
    for key, direction in (("a", -1), ("d", 1), ("ArrowLeft", -1), ("ArrowRight", 1)):
        start = catcher_x(p)
        p.page.keyboard.down(key)
        p.until(lambda start=start, way=direction: (catcher_x(p) - start) * way > 1)
        p.page.keyboard.up(key)
        p.page.mouse.click(start, p.box("#field")["y"] + 300)
        p.until(lambda start=start: abs(catcher_x(p) - start) < 1)
    assert p.page.locator(".jp-Cell").count() == cells
    p.tap("Back")
    p.expect_python("(game.playing, game.coins)", (None, 44))


def test_the_magic_mirror_gives_her_a_face_and_a_portrait(play):
    def green(picture):
        return share_of(picture, CAMERA_GREEN, tolerance=70)

    p = play(NEW_GAME, permissions=["camera"])
    p.tap("Magic Mirror")
    p.tap("Open camera")
    p.until(lambda: green(p.pixels("#portrait")) > 0.1)
    p.tap("Take photo")
    with p.page.expect_download() as download:
        p.tap("Save portrait")
    assert download.value.suggested_filename == "royal-portrait.png"
    portrait = Image.open(download.value.path()).convert("RGB")
    assert green(portrait) > 0.1 and share_of(portrait, PALE_GOLD) > 0.01
    p.tap("Back")
    p.find("#photo-face").wait_for()
    p.until(lambda: green(p.pixels("#photo-face")) > 0.2)

    p.tap("Magic Mirror")
    p.tap("Be her face")
    p.expect_python("w.game.load(w.game.save()).state.wears_photo", False)
    p.tap("Be her face")
    p.tap("Delete photo")
    p.tap("Back")
    p.find("Feed +Care").wait_for()
    p.until(lambda: green(p.pixels("#head")) == 0)


BOXES = """(root) => [...root.querySelectorAll(
  ".p-Button, [data-id^=card-][role], [data-id=coins], [data-id=princesses], [data-id=message]"
)].filter((node) => !node.closest("[inert]")).map((node) => (
  {...node.getBoundingClientRect().toJSON(), id: node.dataset.id, role: node.role}
))"""


def layout_faults(p, width, height):
    boxes = p.root.evaluate(BOXES)
    for box in boxes:
        if not (0 <= box["left"] < box["right"] <= width and box["bottom"] <= height):
            yield f"{box['id']} is cut off"
        if box["role"] == "button" and min(box["width"], box["height"]) < 43.9:
            yield f"{box['id']} is too small"
    for a, b in combinations(boxes, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        if across > 1 and down > 1:
            yield f"{a['id']} overlaps {b['id']}"


def test_every_screen_fits_every_size(play):
    p = play("w = MyPrincess(fullscreen=True); game = w.game; w", reduced_motion="reduce")
    p.run("game.state.coins = 9999; game.buy('luna')")
    places = ("room", "salon", "games", "shop")
    screens = {f"w.view.go('{place}'); w.refresh()": f"#@{place}:" for place in places}
    screens["w.view.use_photo(); w.refresh()"] = "#portrait"
    screens["game.start('cards')"] = "#card-0"
    screens["game.leave(); game.start('hearts'); game.steer(0)"] = "#field"
    for code, landmark in screens.items():
        p.run(code)
        p.find(landmark).wait_for()
        for width, height in SIZES:
            p.resize(width, height)
            p.page.evaluate(NEXT_FRAMES)
            assert list(layout_faults(p, width, height)) == [], (code, width)
            if landmark == "#field":
                assert (
                    0.68 < p.centre(p.root.get_by_role("group", name="Catcher"))[1] / height < 0.77
                ), width
