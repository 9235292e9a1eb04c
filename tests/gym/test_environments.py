import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import pastel_widgets.gym  # noqa: F401 - registers the environments.
from pastel_widgets import Puzzle
from pastel_widgets.engine import Refused
from pastel_widgets.games import CakesGame, PixLinksGame

NAMES = ["MergeCakes", "PixLinks", "CatchHearts", "RoyalCards"]
pytestmark = pytest.mark.filterwarnings("error")


def make(name, **options):
    return gymnasium.make(f"pastel/{name}-v0", render_mode="ansi", **options)


def episode(env, seed):
    """Random legal play. Yields each step's observation, reward and mask."""
    _, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    done = False
    while not done:
        seen, reward, *ends, info = env.step(env.action_space.sample(info["action_mask"]))
        done = any(ends)
        yield seen, reward, info["action_mask"]


@pytest.mark.parametrize("name", NAMES)
def test_gymnasium_accepts_it(name):
    check_env(make(name).unwrapped)


@pytest.mark.parametrize("name", NAMES)
def test_whole_episodes_stay_in_bounds_and_replay_on_the_controller(name):
    env = make(name)
    for seed in range(3):
        for seen, _, _ in episode(env, seed):
            assert seen in env.observation_space and env.render().strip()
        game = env.unwrapped.game
        assert len(game.log) > 1 and game.replay(game.log).state == game.state


@pytest.mark.parametrize("name", NAMES)
def test_it_runs_in_a_vector(name):
    envs = gymnasium.make_vec(f"pastel/{name}-v0", num_envs=2)
    _, info = envs.reset(seed=1)
    for _ in range(320):
        *_, info = envs.step(info["action_mask"].argmax(axis=1))
    assert info["action_mask"].shape == (2, envs.single_action_space.n)


def test_a_masked_action_changes_nothing_and_an_unknown_one_is_an_error():
    env = make("MergeCakes")
    _, info = env.reset(seed=1)
    info["action_mask"][:] = 1  # The agent's own copy.
    _, reward, *_ = env.step(env.unwrapped.action_names.index("sell 0"))
    assert reward == 0 and env.unwrapped.game.state == CakesGame(seed=1).state
    for action in (-1, env.action_space.n):
        with pytest.raises(ValueError, match="from 0 to 38"):
            env.step(action)


def test_the_cakes_mask_is_the_rules_own_list_and_rewards_are_earnings():
    env, total, names_seen = make("MergeCakes", max_episode_steps=900), 0, set()
    actions = env.unwrapped.action_names
    _, info = env.reset(seed=2)
    game = env.unwrapped.game
    for turn in range(900):
        legal = {"wait"}
        for move in game.moves():
            if move.name in ("merge", "sell", "buy"):
                legal.add(f"{move.name} {move.args[-1]}")
            elif move.name in ("serve", "open_gift", "claim"):
                legal.add(
                    {"open_gift": "open gift", "claim": "claim prize"}.get(move.name, "serve")
                )
        allowed = [actions[number] for number in info["action_mask"].nonzero()[0]]
        assert set(allowed) == legal
        choice = [name for name in allowed if name.startswith("sell") == (turn == 500)][-1]
        names_seen.add(choice)
        _, reward, *_, info = env.step(actions.index(choice))
        total += reward
    assert {"buy table", "buy oven", "open gift", "claim prize"} < names_seen
    assert total == game.tally("earned") and len(game.board) == 16


@pytest.mark.parametrize(
    "options", [{"level": 20}, {"puzzle": Puzzle({"A": list("qazx"), "B": list("bwcy")})}]
)
def test_pixlinks_is_won_by_tapping_the_answers(options):
    env = make("PixLinks", **options)
    seen, _ = env.reset(seed=4)
    twin = PixLinksGame(seed=4, **options)
    names, tiles = env.unwrapped.tile_names, twin.tiles
    assert names == sorted(names) and [names[n] for n in seen[:20] if n] == tiles
    assert not seen[20:].any() and not any(f"{n}\n" in env.render() for n in twin.board.answers)
    first, second, *_ = answers = list(twin.board.answers.values())
    taps = [first[0], first[0], *first[:3], second[0], *(t for four in answers for t in four)]
    steps = [env.step(tiles.index(tile)) for tile in taps]
    assert steps[0][0][20:40].sum() == 1 and steps[1][0][20:40].sum() == 0
    twin.guess((*first[:3], second[0]))
    assert steps[5][1] == -0.1 * twin.mistakes and steps[5][0][-1] == (3 if twin.mistakes else 4)
    assert sum(step[1] for step in steps[6:]) == len(answers)
    assert [step[2] for step in steps] == [False] * (len(taps) - 1) + [True]


def test_face_down_cards_look_alike_in_every_deal():
    env = make("RoyalCards")
    starts = {(env.reset(seed=seed)[0].tobytes(), env.render()) for seed in range(10)}
    assert len(starts) == 1
    for seen, _, mask in episode(env, 1):
        if mask.any():
            game = env.unwrapped.game
            assert [bool(number) for number in seen] == [bool(face) for face in game.cards]
            assert {m.args[0] for m in game.moves() if m.args} == set(mask.nonzero()[0])
    with pytest.raises(Refused):
        env.unwrapped.game.flip(0)


def test_the_cards_rewards_count_pairs_and_misses():
    env = make("RoyalCards")
    total = sum(reward for _, reward, _ in episode(env, 5))
    assert total == pytest.approx(4 - 0.1 * (env.unwrapped.game.bests["cards"] - 4))


def test_the_hearts_observation_is_enough_to_play_well_and_shows_no_unborn_heart():
    env = make("CatchHearts")
    seen, _ = env.reset(seed=1)
    assert np.count_nonzero(seen[4::3]) == 1
    total, over = 0, False
    while not over:
        gap = seen[2] - seen[0]
        seen, reward, over, *_ = env.step(2 if gap > 21 else 0 if gap < -21 else 1)
        total += reward
    assert total == env.unwrapped.game.bests["hearts"] > 35


def test_headless_imports_load_no_widget_library():
    code = """
import sys, pastel_widgets.games, pastel_widgets.gym, pastel_widgets.results
sys.exit(" ".join(n for n in sys.modules if n.lower().startswith(("ipy", "anyw", "pythree"))) or 0)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
