"""The cards that cover the game: a round's result, the pause, and the party at four of four."""

from functools import partial

from ....engine import count
from ....scene import (
    Button,
    Dialog,
    Grid,
    Motion,
    Row,
    Sprite,
    Text,
    icon,
    motion,
    picture,
    stickers,
)
from ....scene.palette import BERRY, WHITE
from .. import Finished
from ..art import portraits
from ..content import MINI_GAMES, PRINCESSES
from . import parts
from .visit import Visit

_PRAISE = ("Good try!", "Well done!", "Wonderful!")
_SCORED = {"hearts": "heart", "sparkles": "sparkle", "cards": "move"}
STAR_SECONDS = 0.3


def dialog(visit: Visit) -> Dialog | None:
    if visit.result:
        return _result(visit, visit.result)
    return _party(visit) if visit.celebrating else None


def _star(place: int, earned: bool) -> Sprite:
    arrive = Motion(0.45, "spring", delay=STAR_SECONDS * (place + 1), scale=(0, 1))
    return Sprite(stickers.star(earned), width=80 if place == 1 else 62, enter=arrive)


def _result(visit: Visit, result: Finished) -> Dialog:
    game, name = visit.game, result.mini_game
    stars = [_star(place, place < result.stars) for place in range(3)]
    best = game.bests.get(name, 0)
    record = "New best!" if result.new_best else f"Best: {best}"
    prizes = [
        parts.amount(parts.COIN, f"+{result.coins}", 22) if result.coins else None,
        parts.amount(parts.PRESENT, f"+{result.presents}", 22) if result.presents else None,
        parts.amount(picture("balloon"), "+8 Fun", 22),
    ]
    buttons = [
        Button("Again", partial(game.start, name), icon("restart"), color=WHITE),
        Button("Done", visit.close_dialog, icon("check")),
    ]
    return Dialog(
        [
            Text(_PRAISE[result.stars - 1], 30, BERRY, bold=True),
            Row(stars, gap=2, align="end", name=f"{result.stars} of 3 stars"),
            Text(count(result.score, _SCORED[name]), 24, bold=True),
            parts.amount(parts.TROPHY, record, 18) if best else None,
            Row(prizes, look="well", gap=14, wrap=True),
            # Late, or a finger that is still popping sparkles would send the card away unread.
            Grid(buttons, appears_at=visit.finished_at + 1),
        ],
        id="result",
        name=f"{MINI_GAMES[name].title} result",
        close=visit.close_dialog,
    )


def _party(visit: Visit) -> Dialog:
    friends = [
        Sprite(
            portraits.portrait(name, visit.game.items),
            width=66,
            loop=Motion(0.9, delay=-place * 0.22, y=(0, -10, 0)),
        )
        for place, name in enumerate(PRINCESSES)
    ]
    return Dialog(
        [
            Text("A Royal Party!", 28, BERRY, bold=True),
            Row(friends, gap=0),
            Text("All four princesses are together!", 18),
            Button("Hooray!", visit.close_dialog, picture("party-popper"), loop=motion.PULSE),
        ],
        id="party",
        name="A Royal Party",
        close=visit.close_dialog,
    )
