"""What every game's rules stand on: moves, refusals, chance, time, events and saves."""

from .chance import Chance
from .conformance import check_game
from .errors import NewerSave, Refused, SaveError
from .game import TURN, Game, State, move
from .records import Event, Log, Move, Moved, Restored
from .words import count, did_you_mean

__all__ = [
    "TURN",
    "Chance",
    "Event",
    "Game",
    "Log",
    "Move",
    "Moved",
    "NewerSave",
    "Refused",
    "Restored",
    "SaveError",
    "State",
    "check_game",
    "count",
    "did_you_mean",
    "move",
]
