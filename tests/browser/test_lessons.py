"""What pupils make in lessons 3 and 6, and the example game, under JupyterLab."""

from pathlib import Path

from pastel_widgets.lessons.source import Code, Exercise, read_source
from pastel_widgets.server.options import NOTEBOOKS

from .player import share_of
from .test_cakes import cake_on

EXAMPLE = Path(__file__).parents[2] / "examples" / "find_the_bunny.py"
THREE_GAMES = f"""
%run "{EXAMPLE}"
from ipywidgets import HBox
princess, cakes, bunny = MyPrincess(seed=3), MergeCakes(seed=6), GameWidget(BunnyView, Bunny(1))
HBox([princess, cakes, bunny])
"""
TURQUOISE, TOMATO, GOLD = "#40e0d0", "#ff6347", "#ffd700"


def parts_of(lesson):
    (source,) = (NOTEBOOKS / "lessons" / "source").glob(f"{lesson}_*.md")
    return read_source(source.read_text("utf-8"))


def answer(lesson, task):
    return [part.answer for part in parts_of(lesson) if isinstance(part, Exercise)][task - 1]


def turn_to(p, game):
    p.ready(game)
    p.root = p.page.locator(f'.pastel[data-pastel-game="{game}"]')


def test_a_dress_a_cake_and_a_whole_game(play):
    p = play(THREE_GAMES, host="lab", size=(1700, 1200))
    wears_a_drawn_dress(p)
    bakes_a_built_cake(p)
    plays_the_example(p)


def wears_a_drawn_dress(p):
    turn_to(p, "princess")
    assert share_of(p.pixels("#gown"), TURQUOISE) < 0.01
    p.run(answer(3, 2))
    p.until(lambda: share_of(p.pixels("#gown"), TURQUOISE) > 0.25)
    gown = p.pixels("#gown")
    assert share_of(gown.crop((0, 0, gown.width, gown.height // 2)), GOLD) > 0.01
    assert share_of(gown.crop((0, 0, gown.width // 8, gown.height // 8)), TURQUOISE) == 0
    p.run(answer(3, 3))
    p.until(lambda: share_of(p.pixels("#gown"), TOMATO) > 0.25)
    p.tap("Feed +Care")
    p.expect_python("princess.care", 65)
    p.run("princess.wear(None)")
    p.until(lambda: share_of(p.pixels("#gown"), TOMATO) < 0.01)


def bakes_a_built_cake(p):
    def green():
        return share_of(p.pixels(), "#00d000", tolerance=48)

    turn_to(p, "cakes")
    helpers = [part.text for part in parts_of(6) if isinstance(part, Code)][1]
    p.run(f"from pythreejs import CylinderGeometry, Mesh, MeshLambertMaterial\n{helpers}")
    p.run(answer(6, 3).replace("hotpink", "#00ff00"))
    for _ in range(2):
        p.tap("Serve")
    p.expect_python("cakes.board[:3]", [1, 1, 0])
    assert green() < 0.0005
    p.drag(cake_on(0), cake_on(1))
    p.expect_python("cakes.board[:3]", [0, 2, 0])
    p.sees("Cherry Tower")
    p.until(lambda: green() > 0.005)


def plays_the_example(p):
    turn_to(p, "bunny")
    assert share_of(p.pixels("fox"), "#ff822d") > 0.1
    heard = len(p.notes)
    p.tap("rabbit-face")
    p.expect_python("bunny.game.state.score", 1)
    p.until(lambda: {523, 659, 784} <= {round(note["hertz"]) for note in p.notes[heard:]})
    for lives, by in ((2, "touch"), (1, "mouse"), (0, "keyboard")):
        p.by = by
        p.tap("fox")
        p.expect_python("bunny.game.state.lives", lives)
    p.sees("Your score: 1")
    p.tap("Play again")
    p.expect_python("bunny.game.state.lives", 3)
