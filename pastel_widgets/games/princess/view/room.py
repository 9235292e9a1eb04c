"""The care room."""

from functools import cache, partial

from ....scene import (
    Animate,
    Board,
    Burst,
    Button,
    Column,
    Grid,
    Motion,
    Node,
    Play,
    Row,
    Sprite,
    Tap,
    Text,
    motion,
    picture,
    sound,
)
from ..art import mirror, room, sounds, toys
from ..content import PRINCESSES
from . import parts
from .figure import princess
from .visit import Visit

_WIDTH, _HEIGHT, _FLOOR = 390, 470, 352
_MIDDLE = _WIDTH / 2


@cache
def _furniture() -> tuple[Node, ...]:
    purr = Motion(3, scale_y=(1, 1.03, 1), pivot=(0.5, 1))
    hearts = Burst(count=5, art=toys.heart(), size=18, spread=60)
    stroke = Tap(lambda: None, [Play(sounds.MEOW), Animate(motion.SQUASH), hearts])
    return (
        *parts.floor(_MIDDLE, _FLOOR),
        *(Sprite(room.bunting(), x=_MIDDLE + 100 + 200 * step, y=30) for step in range(-5, 5)),
        Sprite(room.window(), x=334, y=186, width=108),
        Sprite(room.bed(), x=-170, y=272),
        Sprite(room.vanity(), x=530, y=282),
        Sprite(room.rug(), x=_MIDDLE, y=418),
        Sprite(
            room.kitten(), name="Stroke the kitten", x=346, y=366, width=82, loop=purr, tap=stroke
        ),
    )


def _mirror(visit: Visit) -> Sprite:
    look = Tap(visit.use_photo, [Play(sounds.MAGIC), Animate(motion.SQUASH)])
    return Sprite(mirror.standing_mirror(), name="Magic Mirror", x=44, y=326, width=78, tap=look)


def care_room(visit: Visit) -> list[Node]:
    game = visit.game
    name = PRINCESSES[game.selected].title
    stats = [
        parts.stat("Care", game.care),
        parts.stat("Fun", game.fun),
        parts.stat("Style", game.style),
    ]
    tickle = Tap(game.laugh, [Play(sound.POP), Animate(motion.SQUASH)])
    stage = [
        *_furniture(),
        _mirror(visit) if visit.camera else Sprite(room.roses(), x=44, y=342),
        parts.title("My Princess", x=_MIDDLE, y=26, width=300),
        Column(stats, look="panel", padding=7, gap=6, x=55, y=150, width=108),
        princess(visit, id="her", name=f"Tickle {name}", x=_MIDDLE, y=250, scale=1.06, tap=tickle),
        Row([Text(name, 20, bold=True, id="name")], look="pill", x=_MIDDLE, y=448, width=110),
    ]
    button = partial(Button, size=16.5)
    buttons = [
        button("Feed +Care", game.feed, picture("🍓")),
        button("Play +Fun", game.play, picture("🪀")),
        button("Laugh Voice", game.laugh, picture("😄")),
        button("Paint Nails", partial(visit.go, "salon"), picture("💅")),
        button("Mini Games", partial(visit.go, "games"), picture("🎮")),
        button("Shop/Unlock", partial(visit.go, "shop"), picture("🛍️")),
    ]
    return [
        Board(stage, width=_WIDTH, height=_HEIGHT),
        Grid(buttons, columns=2, wide_columns=3, max_width=parts.MENU_WIDTH),
    ]
