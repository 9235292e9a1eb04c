import json
import random

import pytest

from pastel_widgets.engine import SaveError
from pastel_widgets.engine.conformance import check_game
from pastel_widgets.games.princess import PrincessGame


def test_conformance():
    check_game(PrincessGame, seeds=range(3), steps=250)


def test_a_save_stays_small(game):
    player = random.Random(1)
    longest = 0
    for _ in range(20_000):
        game.apply(player.choice(game.moves()))
        longest = max(longest, len(game.save()))
    assert len(game.princesses) == 4 and longest < 1200


def test_a_round_carries_on_from_a_save(game):
    game.start("hearts")
    for _ in range(100):
        game.steer(0)
    loaded = PrincessGame.load(game.save())
    assert (loaded.seconds_left, loaded.hearts, loaded.score) == (20, game.hearts, game.score)


@pytest.mark.parametrize(
    "damage",
    [
        {"coins": -1},
        {"selected": "luna"},
        {"princesses": {"rose": {}, "ariel": {}}},
        {"princesses": {"rose": {"care": 101}}},
        {"princesses": {"rose": {"nails": ["pink"]}}},
        {"princesses": {"rose": {"nails": ["tartan"] * 5}}},
        {"items": ["tiara", "tiara"]},
        {"polish": "tartan"},
        {"mini_games": ["chess"]},
        {"bests": {"chess": 1}},
        {"round": {"name": "hearts", "seed": 1, "elapsed": 31}},
        {"round": {"name": "hearts", "seed": 1, "score": 5}},
        {"round": {"name": "sparkles", "seed": 1, "lit": [0] * 9}},
        {"round": {"name": "sparkles", "seed": 1, "score": 500}},
        {"round": {"name": "cards", "seed": 1, "turned": [0, 0]}},
        {"round": {"name": "cards", "seed": 1, "found": ["crown", "gem", "rose", "ribbon"]}},
    ],
    ids=str,
)
def test_an_impossible_save_is_refused(game, damage):
    save = json.loads(game.save())
    save["state"] |= damage
    with pytest.raises(SaveError):
        PrincessGame.load(json.dumps(save))
