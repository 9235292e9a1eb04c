"""One check that every game must pass."""

from collections.abc import Callable, Iterable
from typing import Any

from .chance import Chance
from .errors import Refused
from .game import Game
from .records import Move

_NONSENSE = (-1, 10**6, "", "nonsense", None, 0.5, float("nan"))


def check_game(
    new_game: Callable[[int], Game[Any]], seeds: Iterable[int] = range(5), steps: int = 150
) -> None:
    """Play at random, and raise `AssertionError` at the first promise that the game breaks.

    `new_game` takes a seed; a `Game` subclass will do.
    """
    for seed in seeds:
        game, twin = new_game(seed), new_game(seed)
        player = Chance.seeded(f"player {seed}")
        seen = [Move("wait", (1,))]
        for _ in range(steps):
            listed = _check_listed_moves(game, player)
            seen += listed
            _check_refusals(game, player.choice(seen), player)
            waits = not listed or player.below(5) == 0
            chosen = Move("wait", (player.between(0, 20),)) if waits else listed[0]
            game.apply(chosen)
            twin.apply(chosen)
            _expect(game.state == twin.state, f"seed {seed} gave two results for {chosen}")
            _expect(game.load(game.save()).state == game.state, f"a save differs after {chosen}")
        _expect(game.replay(game.log).state == game.state, f"the replay of seed {seed} differs")


def _check_listed_moves(game: Game[Any], player: Chance, most: int = 12) -> list[Move]:
    before = game.save()
    listed = game.moves()
    tried = player.sample(listed, min(most, len(listed)))
    for each in tried:
        try:
            game.copy().apply(each)
        except Refused as reason:
            raise AssertionError(f"{each} is listed, but refused: {reason}") from None
    _expect(game.save() == before, "listing moves, or playing a copy, changed the game")
    return tried


def _check_refusals(game: Game[Any], earlier: Move, player: Chance) -> None:
    garbled = tuple(player.choice([value, *_NONSENSE]) for value in earlier.args)
    for each in (earlier, Move(earlier.name, garbled)):
        trial = game.copy()
        try:
            trial.apply(each)
        except Refused as reason:
            _expect(bool(str(reason)), f"{each} was refused with no reason")
            unchanged = trial.state == game.state and trial.log == game.log
            _expect(unchanged, f"{each} was refused, but changed the game")


def _expect(promise_kept: bool, complaint: str) -> None:
    if not promise_kept:
        raise AssertionError(complaint)
