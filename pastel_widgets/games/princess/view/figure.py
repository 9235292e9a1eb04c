"""The princess, alive: she sways, blinks, eats, dances and giggles."""

from typing import Any

from ....scene import Animate, Burst, Effect, Group, Motion, Play, Sprite, picture
from ....scene.camera import Photo
from ....scene.stickers import glint
from ..art import body, head, room, sounds, toys
from ..art.colors import COLORS
from ..art.piece import Piece
from .visit import PHOTO, Visit

_FEET, _NECK = (0.5, 1.0), (0.5, 0.46)
_RIGHT_SHOULDER = body.SHOULDER
_LEFT_SHOULDER = (1 - body.SHOULDER[0], body.SHOULDER[1])
_SIZE: dict[str, Any] = {"width": 190, "height": 330}

_GLINTS = {"tiara": [(-36, -160)], "shoes": [(-38, 154), (38, 160)]}

_SWAY = Motion(4.4, angle=(-1.1, 1.1, -1.1), pivot=_FEET)
_NOD = Motion(4.4, delay=-0.7, angle=(-2, 2, -2), pivot=_NECK)
_BLINK = Motion(4.2, "linear", scale_y=(*[1.0] * 44, 0.08, 1, 1, 1, 0.08, 1), pivot=(0.5, 0.65))
_TWINKLE = Motion(1.6, scale=(0.2, 1, 0.2), angle=(0, 45, 90))


def _arms(seconds: float, *lifts: float) -> tuple[Motion, Motion]:
    """Her left and right arm, lifted through these angles."""
    return (
        Motion(seconds, angle=lifts, pivot=_LEFT_SHOULDER),
        Motion(seconds, angle=tuple(-lift for lift in lifts), pivot=_RIGHT_SHOULDER),
    )


_RESTING_ARMS = _arms(2.2, -9, -3, -9)


def _placed(piece: Piece, **options: Any) -> Sprite:
    return Sprite(piece.art, x=piece.x, y=piece.y, **options)


def face(who: str, from_photo: bool) -> Group:
    """Her laugh lies under her smile, and shows when the smile is faded out."""
    if from_photo:
        return Group([Sprite(Photo(PHOTO, 112, 108), id="photo-face", y=-60)], id="face")
    smile = [_placed(head.smiling_face()), _placed(head.eyes(who), loop=_BLINK)]
    return Group([_placed(head.laughing_face()), Group(smile, id="smile")], id="face")


def princess(visit: Visit, **options: Any) -> Group:
    """The selected princess, about 190 by 330, with all that she owns."""
    game, who = visit.game, visit.game.selected
    sleeve = COLORS[who].dress
    gown = body.drawn_gown(visit.dress) if visit.dress else body.gown(who)
    crown = _placed(head.crown(game.owns("tiara")))
    glints = [place for item in game.items for place in _GLINTS.get(item, ())]
    parts = [
        Group([_placed(head.back_hair(who))], loop=_NOD, **_SIZE),
        _placed(body.shoes(game.owns("shoes"))),
        _placed(gown, id="gown"),
        Group(
            [face(who, visit.has_photo_face), _placed(head.fringe(who)), crown],
            id="head",
            loop=_NOD,
            **_SIZE,
        ),
        _placed(body.left_arm(sleeve, game.nails), id="left-arm", loop=_RESTING_ARMS[0]),
        _placed(body.right_arm(sleeve, game.nails), id="right-arm", loop=_RESTING_ARMS[1]),
        Sprite(picture("strawberry"), id="snack", y=-20, width=40, opacity=0),
        Sprite(picture("yo-yo"), id="yo-yo", x=92, y=40, width=44, opacity=0),
        *(Sprite(glint(), x=x, y=y, width=16, loop=_TWINKLE) for x, y in glints),
    ]
    dancer = Group(parts, id="princess", loop=_SWAY, **_SIZE)
    return Group([Sprite(room.shadow(), y=162), dancer], **_SIZE, **options)


def _wave(seconds: float, *lifts: float) -> list[Effect]:
    left, right = _arms(seconds, *lifts)
    return [Animate(left, "left-arm"), Animate(right, "right-arm")]


def _beam(seconds: float) -> Effect:
    return Animate(Motion(seconds, "linear", opacity=(1, *[0.0] * 14, 1)), "smile")


EAT = [
    Animate(
        Motion(
            1.1,
            x=(90, 44, 6, 0, 0, 0, 0, 0),
            y=(50, -10, 0, 0, 0, 0, 0, 0),
            angle=(60, 20, 0, -8, 8, -8, 8, 0),
            scale=(0.4, 1.3, 1.1, 1, 0.75, 0.5, 0.25, 0),
            opacity=(0, 1, 1, 1, 1, 1, 1, 1),
        ),
        "snack",
    ),
    Animate(Motion(1.5, "linear", opacity=(1, 1, 1, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1)), "smile"),
    Animate(Motion(0.7, scale_y=(1, 0.96, 1, 0.96, 1, 0.96, 1), pivot=_NECK), "head", delay=0.4),
    *_wave(1.4, 0, 26, 14, 26, 0),
    Burst("face", 7, toys.heart(), size=22, spread=120, delay=1),
    Play(sounds.MUNCH),
]
DANCE = [
    Animate(
        Motion(
            1.5,
            x=(0, -8, 0, 8, 0, 0, 0, 0, 0),
            y=(0, -16, 0, -16, 0, -26, -18, 0, 0),
            angle=(0, -4, 0, 4, 0, 0, 0, 0, 0),
            scale_y=(1, 1.02, 0.96, 1.02, 0.93, 1.04, 1.02, 0.96, 1),
            pivot=_FEET,
        ),
        "princess",
    ),
    Animate(
        Motion(1.5, y=(0, 60, -30, 60, -30, 50, 0), angle=(0, 900), opacity=(0, 1, 1, 1, 1, 1, 0)),
        "yo-yo",
    ),
    Animate(Motion(1.5, scale_x=(1, 1.06, 1, 1.06, 1, 1.14, 1)), "gown"),
    *_wave(1.5, 0, 50, 15, 50, 15, 55, 0),
    _beam(1.5),
    Burst("gown", 7, toys.note(), size=28, spread=170),
    Play(sounds.DANCE),
]
GIGGLE = [
    Animate(Motion(1.1, scale_y=(1, *[0.965, 1.015] * 4, 1), pivot=_FEET), "princess"),
    Animate(Motion(1.1, angle=(0, -5, 4, -5, 4, 0), pivot=_NECK), "head"),
    *_wave(1.1, 0, 28, 16, 28, 16, 28, 0),
    _beam(1.3),
    Burst("face", 9, glint(), size=22, spread=130),
    Play(sounds.GIGGLE),
]
CHEER = [
    Animate(Motion(0.7, y=(0, -26, 0, -10, 0)), "princess"),
    *_wave(0.9, 0, 55, 35, 55, 0),
    _beam(1),
]
