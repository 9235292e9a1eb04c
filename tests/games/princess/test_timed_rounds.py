from itertools import combinations, pairwise

import pytest

from pastel_widgets import Refused
from pastel_widgets.games.princess import PrincessGame
from pastel_widgets.games.princess.rules import hearts, sparkles


def arrivals(game):
    return sorted(game.state.round.to_come(), key=lambda heart: heart.arrives)


def chase(game):
    """Steer towards the lowest heart until the round ends."""
    steps = 0
    while game.playing:
        gap = game.hearts[0][0] - game.catcher if game.hearts else 0
        result = game.steer((gap > 21) - (gap < -21))
        steps += 1
    return result, steps


@pytest.mark.parametrize("seed", range(20))
def test_hearts_fall_every_045_seconds_at_varied_speeds_and_all_arrive(seed):
    game = PrincessGame(seed)
    game.start("hearts")
    schedule = game.state.round.to_come()
    assert {round(b.born - a.born, 3) for a, b in pairwise(schedule)} == {0.45}
    assert len({heart.speed for heart in schedule}) > 20
    assert all(hearts.LEFT <= heart.x <= hearts.RIGHT and heart.arrives < 30 for heart in schedule)


@pytest.mark.parametrize(("score", "presents", "stars"), [(0, 0, 1), (8, 0, 1), (9, 1, 2)])
def test_catch_hearts_pays(game, score, presents, stars):
    game.start("hearts")
    for heart in game.state.round.to_come()[::5][:score]:
        game.catch(heart.number, heart.arrives, heart.x)
    result = game.finish()
    assert (result.score, result.stars, result.new_best) == (score, stars, score > 0)
    assert (game.coins, game.presents, game.fun) == (35 + score * 2, presents, 63)


def test_steering_lasts_30_seconds_and_skill_pays(game):
    game.start("hearts")
    idle = game.copy()
    result, steps = chase(game)
    while idle.playing:
        idle.steer(0)
    assert (steps, result.stars) == (300, 3)
    assert game.bests["hearts"] == result.score > idle.bests["hearts"] * 1.5


def test_a_worse_round_keeps_the_best(game):
    game.start("hearts")
    best, _ = chase(game)
    game.start("hearts")
    assert not game.finish().new_best
    assert game.bests == {"hearts": best.score}


def test_impossible_catches_are_refused(game):
    game.start("hearts")
    pairs = pairwise(arrivals(game))
    first, second = max(
        pairs, key=lambda p: abs(p[0].x - p[1].x) - 2000 * (p[1].arrives - p[0].arrives)
    )
    game.catch(first.number, first.arrives, first.x)
    before = game.save()
    for args, reason in [
        ((first.number, first.arrives, first.x), "not there"),
        ((61, 29, 100), "not there"),
        ((second.number, second.arrives, second.x), "that fast"),
        ((second.number, second.leaves, first.x), "too far"),
        ((second.number, second.leaves, float("nan")), "too far"),
        ((second.number, second.leaves + 0.1, second.x), "out of reach"),
        ((second.number, first.arrives - 1, second.x), "The time must"),
        ((second.number, float("nan"), second.x), "The time must"),
    ]:
        with pytest.raises(Refused, match=reason):
            game.catch(*args)
    assert game.save() == before


@pytest.mark.parametrize("name", ["hearts", "sparkles", "cards"])
def test_a_round_outlasts_waiting_and_leaving_pays_nothing(unlocked, name):
    unlocked.start(name)
    for _ in range(3):
        unlocked.apply(unlocked.moves()[0])
    unlocked.wait(1000)
    with pytest.raises(Refused, match="Finish or leave"):
        unlocked.feed()
    unlocked.leave()
    assert (unlocked.coins, unlocked.presents, unlocked.fun, unlocked.bests) == (35, 0, 55, {})


@pytest.mark.parametrize(("score", "presents"), [(11, 0), (12, 1)])
def test_sparkle_pop_pays(unlocked, score, presents):
    unlocked.start("sparkles")
    assert unlocked.seconds_left == 20
    for _ in range(score):
        spot = next(iter(unlocked.sparkles))
        unlocked.pop(spot)
        assert len(unlocked.sparkles) == 9 and spot not in unlocked.sparkles
    unlocked.finish()
    assert (unlocked.coins, unlocked.presents, unlocked.fun) == (35 + score * 3, presents, 63)


def test_popping_from_python_runs_the_clock_out(unlocked):
    unlocked.start("sparkles")
    while unlocked.playing:
        unlocked.apply(unlocked.moves()[0])
    assert unlocked.bests == {"sparkles": 40}


def test_sparkles_never_overlap_or_leave_the_field():
    half = sparkles.SIZE / 2
    for seed in range(200):
        spots = sparkles.spots(seed)
        for x, y in spots:
            assert half <= x <= sparkles.WIDTH - half and half <= y <= sparkles.HEIGHT - half
        for (x, y), (other_x, other_y) in combinations(spots, 2):
            assert max(abs(x - other_x), abs(y - other_y)) >= sparkles.SIZE


def test_impossible_pops_are_refused(unlocked):
    unlocked.start("sparkles")
    for spot in range(9):
        unlocked.pop(spot, 0)
    for args, reason in [((0, 1), "no sparkle"), ((9, 0), "that fast"), ((9, 20.1), "The time")]:
        with pytest.raises(Refused, match=reason):
            unlocked.pop(*args)
    assert unlocked.score == 9
