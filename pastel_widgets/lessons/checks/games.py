"""Lesson 8: a game of your own."""

from contextlib import suppress
from typing import Any

from ...engine import Chance, Game, Refused, SaveError, check_game
from ...scene import Scene, Tap, picture
from ..work import NotYet, Work, need

_WARM = 5


def _egg(work: Work, warmth: int) -> Any:
    game = work["Egg"](seed=1)
    for name in ("rub", "hatch"):
        need(name in game._rules, f"Keep {name}, with @move on the line above its def.")
    game.state.warmth = warmth
    return game


def _hatches(game: Any) -> bool:
    try:
        game.hatch()
    except Refused:
        return False
    return True


def _need_sound_rules(kind: type[Game[Any]]) -> None:
    try:
        check_game(kind, seeds=range(3), steps=100)
    except AssertionError as hole:
        raise NotYet(f"The bot found a hole in your rules: {hole}") from None
    except SaveError as fault:
        raise NotYet(
            "Your state cannot be saved. Something marked int must stay a whole number, and"
            f" something marked str must stay text. ({fault})"
        ) from None


def hatch(work: Work) -> str:
    for pet in work["PETS"]:
        try:
            picture(pet)
        except ValueError as fault:
            raise NotYet(str(fault)) from None
    game = _egg(work, _WARM)
    game.hatch()
    need(len(game.state.pets) == 1, "Keep the lines that add one pet.")
    need(game.state.warmth == 0, "The next egg is still warm. Set self.state.warmth to 0.")
    return f"I hatched a {game.state.pets[0]}"


def refusal(work: Work) -> str:
    for warmth in range(_WARM):
        need(
            not _hatches(_egg(work, warmth)),
            f"An egg hatched at a warmth of {warmth}. Add an if. Refused needs the word raise.",
        )
    need(_hatches(_egg(work, _WARM)), "A warmth of 5 is enough. Refuse only when it is less.")
    _need_sound_rules(work["Egg"])
    return "The bot played 300 moves, and found no holes."


def button(work: Work) -> str:
    game = _egg(work, _WARM)
    scene = work["EggView"](game).scene()
    need(not game.state.pets, "Write self.game.hatch with no brackets: the button does the call.")
    need(isinstance(scene, Scene), "End scene with: return s.Scene(things)")
    for node in scene.walk():
        if isinstance(node.tap, Tap):
            with suppress(Refused):
                node.tap.do()
    need(game.state.pets, "Add a button that calls self.game.hatch, with a comma after it.")
    return "Your game is ready. Run the next cell to play it."


def twist(work: Work) -> str:
    kind = work["Twist"]
    new = kind._rules.keys() - work["Egg"]._rules.keys()
    need(new, "Add a new function to Twist, with @move on the line above it.")
    _need_sound_rules(kind)
    game, player, listed = kind(seed=1), Chance.seeded(1), set()
    for _ in range(1000):
        moves = game.moves()
        listed |= {move.name for move in moves}
        game.apply(player.choice(moves)) if moves else game.wait(10)
    for name in sorted(new):
        need(name in listed, f'moves never lists {name}. Append Move("{name}") when it is allowed.')
    return f"{min(new)} is a rule that nobody else's game has. You are a game designer!"


TASKS = (hatch, refusal, button, twist)
