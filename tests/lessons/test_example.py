"""The example shows that the public engine and scene are enough for a whole game."""

import ast
from pathlib import Path
from runpy import run_path

from pastel_widgets import Arcade
from pastel_widgets.engine import check_game
from tests.widgets.tab import Tab

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "find_the_bunny.py"


def test_it_fits_in_sixty_lines_of_public_names_and_the_docs_show_it():
    text = EXAMPLE.read_text("utf-8")
    assert len(text.splitlines()) <= 60
    homes = {node.module for node in ast.walk(ast.parse(text)) if isinstance(node, ast.ImportFrom)}
    assert homes <= {"functools", "pastel_widgets", "pastel_widgets.engine"}
    assert text in (ROOT / "docs" / "making-a-game.md").read_text("utf-8")


def test_it_conforms():
    check_game(run_path(EXAMPLE)["Bunny"])


def test_it_joins_the_arcade_and_is_saved_there():
    example, storage = run_path(EXAMPLE), {}
    for score in (1, 2):
        arcade = Arcade(extra={example["Bunny"]: example["BunnyView"]})
        Tab(arcade, storage, route="bunny").tap("rabbit-face")
        assert arcade.game.state.score == score
        arcade.close()
