"""Lesson 5: functions and bots."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from ...engine import Move
from ...games import CakesGame
from ...results import simulate
from ..work import Work, need

GOAL = 1200
"""Coins a second. It takes both upgrades and free coins to get there in five minutes."""


def _with_cakes(count: int) -> CakesGame:
    game = CakesGame(seed=1)
    for _ in range(count):
        game.serve()
    return game


def _choice(bot: Callable[[CakesGame], Any], game: CakesGame) -> str:
    """The name of the move that a bot picks, or nothing if it waits."""
    before = game.save()
    move = bot(game)
    need(game.save() == before, "A bot should return a move, not make it. Use return and find.")
    need(isinstance(move, Move | None), f"{move!r} is not a move. Return what find gives you.")
    return move.name if move else ""


def empty_plates(work: Work) -> str:
    function = work.function("empty_plates", "board")
    for board in ([1, 0, 2, 0, 0], [4, 4], [0, 0, 0, 0, 7]):
        answer, empty = function(board.copy()), board.count(0)
        need(answer is not None, "Nothing came back. Use return: print only shows the answer.")
        need(answer == empty, f"For {board} it gives {answer}, but it should give {empty}.")
    return "It works for any board."


def find(work: Work) -> str:
    function, game = work.function("find", "game", "name"), _with_cakes(2)
    found = {name: function(game, name) for name in ("serve", "merge", "sell")}
    need(found["serve"], 'It found nothing for "serve". Compare move.name with name: no quotes.')
    for name, move in found.items():
        need(move, f'It gave up before it found "{name}". Put return None after the loop.')
        need(isinstance(move, Move), "Return the whole move, not just its name.")
        need(move.name == name, f'I asked for "{name}" and got {move}. Add: if move.name == name:')
    need(function(game, "dance") is None, "When no move has the name, return None.")
    return "Now your bot can look for any move."


def first_bot(work: Work) -> str:
    bot = work.function("my_bot", "game")
    need(
        _choice(bot, _with_cakes(0)) == "serve",
        'At an empty table, your bot should serve. End with: return find(game, "serve")',
    )
    need(
        _choice(bot, _with_cakes(2)) == "merge",
        'Two cakes matched, but your bot did not merge. Look for "merge" first, and return it.',
    )
    return "Look at it go! It is far cleverer than the silly bot."


def champion(work: Work) -> str:
    bot = work.function("champion", "game")
    made: Counter[str] = Counter()

    def counted(game: CakesGame) -> Any:
        move = bot(game)
        made[getattr(move, "name", "")] += 1
        return move

    income = simulate(CakesGame, counted, seeds=[5], seconds=300)[-1]["income"]
    reached = f"Your bot reached {income:,} coins a second."
    if income < GOAL:
        need(made["sell"] < 10, f"{reached} It sells cakes that could be earning.")
        need(made["buy"], f"{reached} It never bought an upgrade. Try that before serving.")
        need(made["claim"] and made["open_gift"], f"{reached} Prizes and gifts are free coins!")
    need(income >= GOAL, f"{reached} Try the moves in another order.")
    return f"{reached} A champion!"


TASKS = (empty_plates, find, first_bot, champion)
