"""The Royal Shop."""

from functools import partial

from ....scene import (
    Animate,
    Board,
    Button,
    Column,
    Grid,
    Motion,
    Node,
    Play,
    Row,
    Split,
    Sprite,
    Tap,
    motion,
    sound,
)
from ....scene.palette import GOLD, PINK, WHITE
from .. import PrincessGame
from ..art import portraits, toys
from ..art.colors import COLORS
from ..content import ITEMS, PRINCESSES, WARES
from . import parts
from .visit import Visit

_CURTSY = Motion(2.4, angle=(-2.5, 2.5, -2.5), pivot=(0.5, 1))


def _price(name: str) -> Row:
    ware = WARES[name]
    art = parts.PRESENT if ware.presents else parts.COIN
    return parts.amount(art, str(ware.presents or ware.coins))


def _tick() -> Sprite:
    return Sprite(toys.tick(), width=22, name="Owned", enter=motion.POP_IN)


def _princess(game: PrincessGame, name: str) -> Column:
    owned, selected, title = game.owns(name), game.selected == name, PRINCESSES[name].title
    choose = partial(game.select if owned else game.buy, name)
    preview = Sprite(
        portraits.portrait(name, game.items if owned else ()),
        id=f"preview-{name}",
        x=65,
        y=85,
        width=92,
        opacity=1 if owned else 0.6,
        loop=_CURTSY if selected else None,
    )
    lock = Sprite(parts.LOCK, x=112, y=140, width=32, exit=motion.POP_OUT)
    alcove = Sprite(
        toys.alcove(COLORS[name].dress),
        id=f"alcove-{name}",
        name=f"{'Choose' if owned else 'Unlock'} {title}",
        x=65,
        y=90,
        tap=Tap(choose, [Play(sound.CLICK), Animate(motion.SQUASH, f"preview-{name}")]),
    )
    button = Button(
        title,
        choose,
        id=f"ware-{name}",
        color=GOLD if selected else PINK,
        pressed=selected if owned else None,
        children=[_tick() if owned else _price(name)],
    )
    stand = Board([alcove, preview, None if owned else lock], width=130, height=180)
    return Column([stand, button], gap=3, grow=1)


def _item(game: PrincessGame, name: str) -> Button:
    owned = game.owns(name)
    return Button(
        ITEMS[name].title,
        partial(game.buy, name),
        portraits.item(name),
        id=f"ware-{name}",
        size=16,
        stacked=True,
        color=WHITE if owned else PINK,
        children=[_tick() if owned else _price(name)],
    )


def royal_shop(visit: Visit) -> list[Node]:
    game = visit.game
    stands = [_princess(game, name) for name in PRINCESSES]
    return [
        parts.title("Royal Shop"),
        Split(
            [Row(pair, align="stretch", grow=1) for pair in (stands[:2], stands[2:])], max_width=760
        ),
        Grid([_item(game, name) for name in ITEMS], columns=3, max_width=parts.MENU_WIDTH),
        Row([parts.back_to_room(visit, width=160)]),
    ]
