"""Moves and environment steps a second, against Gymnasium's Taxi."""

import time
from functools import partial
from random import Random

import gymnasium

import pastel_widgets.gym  # noqa: F401 - registers the environments.
from pastel_widgets.games import CakesGame, PixLinksGame, PrincessGame

from .figures import Figure

STEPS = 4000
ROUNDS = 7
TAXI = max(name for name in gymnasium.registry if name.startswith("Taxi"))


def at_random(env, allowed, chance):
    return chance.choice(allowed)


def never_selling(env, allowed, chance):
    return [action for action in allowed if "sell" not in env.action_names[action]][-1]


def never_wrong(env, allowed, chance):
    """Clears a board in the fewest steps, so that dealing takes the largest share of the time."""
    board = env.game.board
    four = next(four for name, four in board.answers.items() if name not in board.solved)
    return board.dealt.index(four[len(env._picked)])


def stepping(name, policy=at_random, **options):
    """Legal actions, chosen beforehand so that only `step` and `reset` are timed."""
    env, chance, actions = gymnasium.make(name, **options), Random(1), []
    _, info = env.reset(seed=1)
    for _ in range(STEPS):
        actions.append(policy(env.unwrapped, info["action_mask"].nonzero()[0].tolist(), chance))
        _, _, terminated, truncated, info = env.step(actions[-1])
        if terminated or truncated:
            _, info = env.reset()

    def play():
        env.reset(seed=1)
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()

    return play


def applying(game):
    """Random legal moves, with a wait as every fifth."""
    start, chance = game.save(), Random(1)
    for turn in range(STEPS):
        game.apply(chance.choice(game.moves())) if turn % 5 else game.wait(5)
    moves = game.log.moves[-STEPS:]

    def play():
        again = game.load(start)
        for move in moves:
            again.apply(move)

    return play


def rich_bakery():
    game = CakesGame(seed=2)
    game.state.coins = 10**30
    return game


def rates(ours, taxi):
    """The best of several turns each, taken alternately so that both meet the same load."""
    best = [float("inf")] * 2
    for _ in range(ROUNDS):
        for side, play in enumerate((ours, taxi)):
            start = time.process_time()
            play()
            best[side] = min(best[side], time.process_time() - start)
    return [STEPS / seconds for seconds in best]


def run() -> list[Figure]:
    environment = partial(str.format, "pastel/{}-v0")
    cases = [
        ("PrincessGame, moves", applying(PrincessGame(seed=1)), 1),
        ("CakesGame, moves", applying(CakesGame(seed=1)), 1),
        ("CakesGame with 10^30 coins, moves", applying(rich_bakery()), 1),
        ("PixLinksGame at level 1, moves", applying(PixLinksGame(seed=1)), 1),
        ("PixLinksGame at level 20, moves", applying(PixLinksGame(seed=1, level=20)), 1),
        *(
            (f"{environment(name)}, steps", stepping(environment(name)), 0.5)
            for name in ("MergeCakes", "PixLinks", "CatchHearts", "RoyalCards")
        ),
        ("pastel/PixLinks-v0 at level 20, steps", stepping(environment("PixLinks"), level=20), 0.5),
        (
            "pastel/MergeCakes-v0 played well, steps",
            stepping(environment("MergeCakes"), never_selling),
            0.5,
        ),
        (
            "pastel/PixLinks-v0 with no mistake, so a new deal every 12 steps",
            stepping(environment("PixLinks"), never_wrong),
            0.5,
        ),
    ]
    taxi, figures = stepping(TAXI), []
    for what, play, share in cases:
        ours, theirs = rates(play, taxi)
        target = f"a ratio of {share} or more"
        figures.append(Figure(what, ours, "a second", theirs, TAXI, target, ours >= share * theirs))
    return figures
