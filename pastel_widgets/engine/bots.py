"""A bot is a function from a game to its next move."""

from collections.abc import Callable
from typing import Any

from .errors import Refused
from .game import Game
from .records import Move

Bot = Callable[[Any], Move | None]


def let_play(game: Game[Any], bot: Bot) -> Move | None:
    """Make the move that the bot picks, if it picks one."""
    trial = game.copy()  # On a copy, a bot can try moves out and spoil nothing.
    if (move := bot(trial)) is not None:
        game.apply(move)
    elif trial.state != game.state:
        raise Refused("A bot should return a move from game.moves(), not make it.")
    return move
