"""Pieces that several screens share."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from ....engine import Chance
from ....scene import (
    Art,
    Bar,
    Board,
    Button,
    Column,
    Counter,
    Motion,
    Node,
    Row,
    Sprite,
    Text,
    icon,
    picture,
)
from ....scene.palette import GOLD, LILAC, MINT, PINK, WHITE
from .. import PrincessGame
from ..art import garden, room
from ..art.colors import FLOOR
from ..content import PRINCESSES
from .visit import Visit

SKY = ("#ffcfe5", "#fffafd", "#d6ecff")
COIN, PRESENT, CROWN = picture("coin"), picture("wrapped-gift"), picture("crown")
LOCK, TROPHY = picture("locked"), picture("trophy")
PICTURES = {
    "hearts": picture("growing-heart"),
    "sparkles": picture("sparkles"),
    "cards": picture("🃏"),
}
MENU_WIDTH = 620
_STATS = {"Care": ("strawberry", PINK), "Fun": ("balloon", GOLD), "Style": ("gem-stone", LILAC)}


def counters(game: PrincessGame) -> Row:
    counter = partial(Counter, size=16, pill=False)
    of_all = f"{{}}/{len(PRINCESSES)}"
    return Row(
        [
            counter(game.coins, COIN, id="coins", name="Coins"),
            counter(game.presents, PRESENT, id="presents", name="Presents"),
            counter(len(game.princesses), CROWN, of_all, id="princesses", name="Princesses"),
        ],
        look="pill",
        gap=5,
        padding=6,
    )


def banner(message: str, **options: Any) -> Row:
    words = Text(message, 16, id="message", live=True, width=300, height=38)
    return Row([Row([words], look="pill", padding=4, width=328)], id="banner", **options)


def stat(label: str, value: int, **options: Any) -> Column:
    art, color = _STATS[label]
    heading = [Sprite(picture(art), width=20), Text(label, 17, bold=True)]
    meter = [
        Bar(value, color=color, id=label.lower(), name=label, grow=1),
        Counter(value, size=14, pill=False, width=26),
    ]
    return Column([Row(heading, gap=4, justify="start"), Row(meter, gap=2)], gap=0, **options)


def title(text: str, **options: Any) -> Row:
    return Row([Row([Text(text, 24, bold=True)], look="pill")], **options)


def back(do: Callable[[], object], **options: Any) -> Button:
    return Button("Back", do, icon("back"), **options)


def back_to_room(visit: Visit, **options: Any) -> Button:
    return back(partial(visit.go, "room"), **options)


def round_bar(visit: Visit, middle: list[Node | None], right: Node) -> Row:
    """The top of a mini-game: the way out, and the score."""
    leave = Button(do=visit.game.leave, art=icon("back"), name="Back")
    return Row([leave, Row(middle), right], justify="space-between", max_width=400)


def amount(art: Art, text: str, size: float = 16) -> Row:
    return Row([Sprite(art, width=size + 4), Text(text, size, bold=True)], gap=3)


@cache
def backdrop(with_floor: bool, still: bool) -> Board:
    """Faint floating hearts. Most screens lay their own floor, under her feet.

    They are few and `still` in a timed round, which needs every frame for itself.
    """
    chance = Chance.seeded("hearts")
    hearts = [
        Sprite(
            room.faint_heart(),
            id=f"faint-{place}",
            x=(place % 7 + chance.between(0.1, 0.9)) * 800 / 7,
            y=(place // 7 + chance.between(0.1, 0.9)) * 110,
            width=round(chance.between(18, 40)),
            angle=round(chance.between(-20, 20)),
            loop=None if still else Motion(7, delay=-(place % 5) * 1.4, y=(0, -26, 0)),
        )
        for place in range(35)
    ]
    return Board(
        [*hearts[:: 3 if still else 1], *(floor(400, 590) if with_floor else ())],
        width=800,
        height=800,
        fit="cover",
        anchor="bottom",
    )


@cache
def floor(middle: float, top: float) -> tuple[Node, ...]:
    """The pink floor. It runs far past its board, so that it reaches every edge of any screen."""
    return (
        Column(look="well", color=FLOOR, x=middle, y=top + 350, width=2400, height=700),
        Column(look="well", color=WHITE, x=middle, y=top - 3, width=2400, height=7, padding=0),
        *(Sprite(room.scallops(), x=middle + 240 * step, y=top + 32) for step in range(-4, 5)),
    )


@cache
def scenery(middle: float, ground: float) -> tuple[Node, ...]:
    """The palace garden, behind the mini-games."""
    return (
        Sprite(garden.horizon(), x=middle, y=ground - 95),
        *(Sprite(garden.tree(MINT), x=middle + x, y=ground - 62, width=96) for x in (-400, 410)),
        *floor(middle, ground),
        *(Sprite(garden.tree(PINK), x=middle + x, y=ground - 56) for x in (-280, 290)),
    )
