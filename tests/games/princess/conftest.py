import pytest

from pastel_widgets.games.princess import PrincessGame


@pytest.fixture
def game():
    return PrincessGame(seed=1)


@pytest.fixture
def rich(game):
    game.state.coins, game.state.presents = 1000, 5
    return game


@pytest.fixture
def unlocked(game):
    """A new game, but for having every mini-game."""
    game.state.mini_games += ["sparkles", "cards"]
    return game
