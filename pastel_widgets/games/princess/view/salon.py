"""The nail salon."""

from functools import partial

from ....scene import (
    Animate,
    Board,
    Burst,
    Button,
    Effect,
    Grid,
    Group,
    Motion,
    Node,
    Play,
    Pose,
    Sprite,
    Tap,
    Toggle,
    motion,
)
from ....scene.palette import WHITE
from ....scene.stickers import glint
from ..art import room, salon, sounds
from ..art.colors import COLORS, POLISH, light
from ..content import POLISHES
from . import parts
from .figure import CHEER, princess
from .visit import Visit

_BRUSH_X, _BRUSH_Y = 40, 62
_FURNITURE = [Sprite(salon.shelves(), x=540, y=170), Sprite(room.roses(), x=540, y=330)]


def _stroke(finger: salon.Finger) -> Motion:
    """The brush flies over, sweeps along the nail twice, and goes back to its place."""
    x, y = finger.x - _BRUSH_X + 26, finger.y - _BRUSH_Y - 38
    return Motion(
        0.7,
        x=(0, x, x, x, x, 0),
        y=(0, y + 18, y - 16, y + 18, y - 16, 0),
        angle=(0, 30, 38, 30, 38, 0),
    )


_STROKES = [_stroke(finger) for finger in salon.FINGERS]


def painting(nail: int) -> list[Effect]:
    return [
        Animate(_STROKES[nail], "nail-brush"),
        Animate(motion.SWELL, f"nail-{nail}"),
        Burst(f"nail-{nail}", 8, glint(), size=20, spread=70),
        Play(sounds.SCALE[nail]),
        *CHEER,
    ]


def _nail(visit: Visit, nail: int) -> Group:
    finger, polish = salon.FINGERS[nail], visit.game.nails[nail]
    return Group(
        [Sprite(salon.nail(polish), width=finger.width * 0.8, angle=finger.angle)],
        id=f"nail-{nail}",
        name=f"{finger.name} nail, {polish or 'bare'}",
        x=finger.x,
        y=finger.y,
        width=68,
        height=84,
        tap=Tap(partial(visit.game.paint, nail), [Play(sounds.BRUSH), Animate(motion.SQUASH)]),
    )


def _polish(visit: Visit, polish: str) -> Button:
    feedback = [
        Play(sounds.SCALE[POLISHES.index(polish)]),
        *(Toggle(f"polish-{each}", each == polish) for each in POLISHES),
    ]
    chosen = polish == visit.game.polish
    return Button(
        art=salon.bottle(polish),
        id=f"polish-{polish}",
        name=f"{polish.title()} polish",
        color=light(POLISH[polish], 0.3) if chosen else WHITE,
        size=26,
        pressed=chosen,
        pressed_pose=Pose(y=-8, scale=1.08),
        tap=Tap(partial(visit.game.pick_polish, polish), feedback),
    )


def nail_salon(visit: Visit) -> list[Node]:
    game = visit.game
    middle = salon.WIDTH / 2
    brush = salon.brush(game.polish, game.owns("brush"))
    table = [
        *parts.floor(middle, 290),
        *_FURNITURE,
        princess(visit, x=-170, y=210),
        Sprite(salon.hand(), x=middle, y=salon.HEIGHT / 2),
        Sprite(salon.sleeve(COLORS[game.selected].dress), x=190, y=501),
        parts.stat("Style", game.style, look="panel", padding=7, x=58, y=336, width=108),
        *(_nail(visit, nail) for nail in range(len(salon.FINGERS))),
        Sprite(brush, id="nail-brush", x=_BRUSH_X, y=_BRUSH_Y, loop=motion.BOB),
    ]
    present = Button("Open Present", game.open_present, parts.PRESENT, id="open-present")
    return [
        parts.title("Princess Nail Salon"),
        Board(table, width=salon.WIDTH, height=salon.HEIGHT, reach=2000),
        Grid([_polish(visit, polish) for polish in POLISHES], columns=5, max_width=380),
        Grid([present, parts.back_to_room(visit)], max_width=parts.MENU_WIDTH),
    ]
