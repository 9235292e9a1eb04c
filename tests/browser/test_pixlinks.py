import re

import pytest
from PIL import ImageStat
from playwright.sync_api import expect

from pastel_widgets import Puzzle
from pastel_widgets.games import PixLinksGame
from pastel_widgets.games.pixlinks.art.sounds import PICKS
from pastel_widgets.scene.palette import GOLD

from .player import SIZES, difference, share_of

EGGPLANT = "#8c42b3"
SPILLING_TEXT = """[...document.querySelectorAll('[data-id^="tile "] .p-words')].filter((words) => {
  const range = document.createRange();
  range.selectNodeContents(words);
  const text = range.getBoundingClientRect();
  const tile = words.closest("[role=button]").getBoundingClientRect();
  return text.width > tile.width || text.height > tile.height;
}).map((words) => words.textContent)"""
NOTE_TEXTURES = """window.textures = [];
const upload = WebGLRenderingContext.prototype.texImage2D;
WebGLRenderingContext.prototype.texImage2D = function (...given) {
  if (given.at(-1) instanceof HTMLCanvasElement) textures.push(new WeakRef(given.at(-1)));
  upload.apply(this, given);
};"""


def is_lifted(p, tile, lifted=True):
    expect(p.find(tile)).to_have_attribute("aria-pressed", str(lifted).lower())


@pytest.mark.parametrize("host", ["voila", "lab"])
def test_a_level_by_touch_mouse_and_keyboard(play, host):
    board = PixLinksGame(seed=1).board
    p = play("w = PixLinks(seed=1); w", host=host)
    p.sees(re.compile(f"Find 4:? {board.clue}"))
    for p.by, (name, four) in zip(
        ["touch", "mouse", "keyboard"], board.answers.items(), strict=True
    ):
        place = f"#socket {board.dealt.index(four[0])}"
        p.until(lambda place=place: share_of(p.pixels(place), "#ffffff") > 0.2)
        for tile in four:
            p.tap(tile)
        p.expect_python(f"{name!r} in w.game.solved", True)
        if name != list(board.answers)[-1]:
            p.until(lambda place=place: share_of(p.pixels(place), "#ffffff") < 0.02)
    p.sees("Perfect!")
    p.centre("#star 1")
    p.until(lambda: share_of(p.pixels("#star 1"), GOLD) > 0.15)
    p.tap("Next level")
    p.expect_python("(w.game.level, w.game.stars, len(w.tiles))", (2, 3, 12))


def test_picking_works_with_the_link_stalled_and_on_every_screen(play):
    game = PixLinksGame(seed=2, level=13)
    first, second, *_ = game.board.answers.values()
    p = play("w = PixLinks(seed=2, level=13, fullscreen=True); w")
    p.centre(first[0])
    resting = p.pixels(first[0])

    p.link.stall()
    for tile in (*first[:3], first[2]):
        p.tap(tile)
    is_lifted(p, first[0])
    is_lifted(p, first[2], False)
    p.until(lambda: difference(resting, p.pixels(first[0])) > 5)
    heard = {round(note["hertz"]) for note in p.notes if note["hertz"] and note["wait"] < 0.05}
    assert {round(pick.score.notes[0].hertz) for pick in PICKS[:3]} <= heard
    p.link.mend()
    p.expect_python("w.view.picked", first[:2])

    # A touch in the gap between two tiles goes to the nearer one.
    p.tap("Restart")
    p.expect_python("w.view.picked", [])
    left, right = game.tiles[:2]
    (x, y), (next_x, _) = p.centre(left), p.centre(right)
    p.tap(((x + next_x) / 2 + 2, y))
    p.expect_python("w.view.picked", [right])
    p.tap(right)

    stray = next(
        tile for tile in game.tiles if tile not in first and _is_a_mistake(game, first, tile)
    )
    for tile in (*first[:3], stray):
        p.tap(tile)
    p.sees("One away!")
    is_lifted(p, stray, False)
    p.expect_python("w.mistakes", 1)

    p.tap("Hint")
    p.sees(re.compile(f"Find 4:? {next(iter(game.board.answers))}"))
    for tile in second:
        p.tap(tile)
    p.expect_python("len(w.tiles)", 16)
    for width, height in SIZES:
        p.resize(width, height)

        def everything_fits(width=width, height=height):
            boxes = [p.box(name) for name in (*p.python("w.tiles")[::5], "Restart", "Menu")]
            return all(
                min(box["width"], box["height"]) >= 44
                and 0 <= box["x"] <= width - box["width"]
                and 0 <= box["y"] <= height - box["height"]
                for box in boxes
            )

        p.until(everything_fits)


def _is_a_mistake(game, four, stray):
    trial = game.copy()
    trial.guess([*four[:3], stray])
    return trial.mistakes == 1


def test_a_teacher_makes_and_shares_a_puzzle(play):
    odd = [
        "<img src=x onerror=alert(1)>",
        "007",
        "W" * 40,
        "a long phrase of nearly forty characters",
    ]
    cell = "w = Arcade(fullscreen=True); w"
    teacher = play(cell, fragment="#pixlinks")
    teacher.tap("Menu")
    teacher.tap("Puzzle maker")
    groups = teacher.page.get_by_role("textbox", name="Groups")
    groups.fill("Foods: 🍆, 🍎, 🍌")
    teacher.sees('Row 1: "Foods" has only 3 tiles')
    groups.fill(f"Foods: 🍆, 🍎, 🍌, 🥕\nOdd: {', '.join(odd)}")
    teacher.tap("Share")
    code = teacher.root.get_by_role("img", name="QR code")
    teacher.centre(code)
    teacher.until(lambda: 0.25 < share_of(teacher.pixels(code), "#1d3577", 70) < 0.6)
    link = teacher.find("#link").inner_text()

    pupil = play(cell, fragment=link[link.index("#") :], size=SIZES[0])
    for tile in odd:
        expect(pupil.find(tile)).to_have_text(tile)
    pupil.centre("🍆")
    pupil.until(lambda: share_of(pupil.pixels("🍆"), EGGPLANT, 40) > 0.05)
    assert pupil.page.evaluate(SPILLING_TEXT) == []
    for tile in odd:
        pupil.tap(tile)
    pupil.expect_python("list(w.game.solved)", ["Odd"])


def test_a_teachers_image_is_on_its_tile(play):
    p = play(
        "from PIL import Image\n"
        "green = Image.new('RGB', (90, 90), '#00c000')\n"
        "puzzle = Puzzle({'Ours': [('lawn', green), 'a', 'b', 'c'], 'Odd': [1, 3, 5, 7]})\n"
        "w = Arcade(puzzle=puzzle, fullscreen=True); w",
        fragment="#pixlinks",
    )
    p.centre("lawn")
    p.until(lambda: share_of(p.pixels("lawn"), "#00c000") > 0.3)
    p.tap("Menu")
    p.tap("Level 1")
    p.expect_python("(w.game.state.mode, len(w.game.tiles))", ("levels", 12))


def test_a_photo_becomes_a_tile_and_stays_out_of_the_link(play):
    def is_mostly_green(target):
        red, green, blue = ImageStat.Stat(p.pixels(target)).mean
        return green > max(red, blue) + 25

    p = play("w = Arcade(fullscreen=True); w", fragment="#pixlinks", permissions=["camera"])
    for name in (
        "Menu",
        "Puzzle maker",
        "Start from this example",
        "Photo for pear",
        "Open camera",
    ):
        p.tap(name)
    p.centre(video := p.root.locator("video"))
    p.until(lambda: is_mostly_green(video))
    p.tap("Take photo")
    p.expect_python("len(w.seat.view.camera.photos)", 1)
    p.tap("Close")
    p.tap("Share")
    p.sees("Your photos stay safe on this device")
    shared = Puzzle.from_code(p.find("#link").inner_text().rpartition("/")[2])
    assert shared.groups["Fruit"] == ["apple", "pear", "fig", "plum"]
    p.tap("Close")
    p.tap("Play")
    p.centre("pear")
    p.centre("apple")
    p.until(lambda: is_mostly_green("pear"))
    assert not is_mostly_green("apple")
    for name in ("Menu", "Puzzle maker", "Delete Puzzle 1", "Delete"):
        p.tap(name)
    p.expect_python("w.seat.view.camera.photos", [])


def test_the_art_of_a_past_library_is_freed(play):
    def living(canvases):
        p.devtools.send("HeapProfiler.collectGarbage")
        return p.page.evaluate(f"{canvases}.filter((each) => each.deref()).length")

    p = play("w = PixLinks(seed=1); w", script=NOTE_TEXTURES)
    p.centre(p.python("w.game.tiles[0]"))
    p.until(lambda: living("textures") > 0)
    p.page.evaluate("void (window.past = textures.splice(0))")
    p.run(
        "from pastel_widgets.widgets.adapters.library import Library\n"
        "Library.overgrown = True\n"
        "w.game.guess(next(iter(w.game.board.answers.values())))"
    )
    p.until(lambda: living("textures") > 0)
    p.until(lambda: living("past") == 0)
