"""What players have stored keeps opening. Add a sample for each new version; change none."""

import json
from pathlib import Path

import pytest

from pastel_widgets import Arcade
from pastel_widgets.engine import Chance
from pastel_widgets.engine.game import LOG_LIMIT
from pastel_widgets.games import CakesGame, PixLinksGame, PrincessGame
from pastel_widgets.widgets.progress.bundle import read_bundle
from pastel_widgets.widgets.progress.roster import Roster
from tests.widgets.tab import Tab

SAMPLES = Path(__file__).parent / "saves"
GAMES = {game.name: game for game in (CakesGame, PixLinksGame, PrincessGame)}


def holds(whole, part):
    """Whether every fact of `part` is in `whole`, which may have gained others."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    return whole == part


@pytest.mark.parametrize("game", [*GAMES.values(), Roster])
def test_each_version_has_a_sample_that_opens_whole(game):
    for version in range(1, game.version + 1):
        text = (SAMPLES / f"{game.name}-{version}.json").read_text("utf-8")
        opened = game.load(text)
        assert opened.moves()
        assert version < game.version or holds(json.loads(opened.save()), json.loads(text))


def test_a_progress_file_opens():
    assert (
        read_bundle((SAMPLES / "progress-1.json").read_text("utf-8"), GAMES).keys() == GAMES.keys()
    )


def test_a_browsers_storage_opens():
    tab = Tab(Arcade(), json.loads((SAMPLES / "storage-1.json").read_text("utf-8")))
    tab.tap("Zoë", "Player 1", "My Princess")
    assert tab.widget.game.coins == 38
    tab.tap("Home", "Player 1", "Zoë", "My Princess")
    assert tab.widget.game.coins == 39
    tab.widget.close()


@pytest.mark.parametrize("kind", GAMES.values())
def test_the_save_and_the_log_stay_small_after_100000_moves(kind):
    game, luck = kind(seed=1), Chance.seeded(1)
    for turn in range(100_000):
        moves = game.moves() if turn % 5 else []
        game.apply(luck.choice(moves)) if moves else game.wait(2)
    assert len(game.save()) < 5000
    assert len(game.log) < LOG_LIMIT
    assert kind.replay(game.log).state == game.state
