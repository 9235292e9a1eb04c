"""The plates, and the cakes that can be carried between them."""

from functools import cache, partial
from itertools import count
from typing import TYPE_CHECKING

from ....scene import (
    Animate,
    Burst,
    Drag,
    Drop,
    Effect,
    Group,
    Motion,
    Node,
    Play,
    Sprite,
    Text,
    Vibrate,
    picture,
)
from ....scene.motion import POP_OUT, SHAKE, SQUASH, SWELL
from ....scene.palette import PLUM
from ....scene.sound import CHIME, POP, THUD, WHOOSH
from ..art import cake, stall
from ..art.themes import THEMES
from ..rules.shop import PLATES, place
from .photo import topper

if TYPE_CHECKING:
    from .view import CakesView

_FIRST_ROW, _ROW_PITCH = 214, 97
_BASE = 19
"""How far below the middle of its touch area a cake stands."""

_LAND = Motion(0.42, "spring", y=(-34, 0), scale=(0.2, 1))
_PICK_UP = (Play(WHOOSH),)
_MISMATCH = Drop("*", None, (Play(THUD), Animate(SHAKE)))
_SET_DOWN = (Play(POP), Animate(SQUASH))


def merge_effects(node: str = "") -> tuple[Effect, ...]:
    return Play(CHIME), Animate(SWELL, node), Burst(node, count=22), Vibrate(50)


class Table:
    """Gives each cake an id that goes with it from plate to plate, so that it glides there."""

    def __init__(self, view: "CakesView") -> None:
        self._view = view
        self._ids: dict[int, int] = {}
        self._numbers = count(1)

    def id_at(self, plate: int) -> str:
        if plate not in self._ids:
            self._ids[plate] = next(self._numbers)
        return f"cake-{self._ids[plate]}"

    def follow(self, source: int, target: int) -> None:
        if source in self._ids:
            self._ids[target] = self._ids.pop(source)

    def forget(self, plate: int) -> None:
        self._ids.pop(plate, None)

    def clear(self) -> None:
        self._ids.clear()

    def nodes(self) -> list[Node]:
        board = self._view.game.board
        wide = len(board) > PLATES
        back_to_front = sorted(range(len(board)), key=lambda plate: place(plate)[::-1])
        plates = [self._plate(plate, board[plate], wide) for plate in back_to_front]
        return plates + [
            self._cake(each, board[each], wide) for each in back_to_front if board[each]
        ]

    def _plate(self, plate: int, level: int, wide: bool) -> Node:
        game = self._view.game
        x, y = spot(plate, wide)
        slide = partial(self._view.by_hand, game.slide, target=plate)
        return Sprite(
            stall.plate(THEMES[game.state.here].plate),
            id=f"plate-{plate}",
            name="" if level else f"Empty plate {plate + 1}",
            x=x,
            y=y,
            width=85 if wide else 104,
            enter=_LAND if plate >= PLATES else None,
            drops=() if level else [Drop("*", slide, _SET_DOWN, then="stay")],
        )

    def _cake(self, plate: int, level: int, wide: bool) -> Node:
        view, game = self._view, self._view.game
        x, y = spot(plate, wide)
        id, kind, size = self.id_at(plate), f"level {level}", 0.9 if wide else 1.02
        merge = partial(view.by_hand, game.merge, target=plate)
        top = topper(view) if level == max(game.shop.board) else None
        rim = THEMES[game.state.here].awning
        return Group(
            [
                Sprite(stall.glow(), y=0, width=128 * size, when="wanted"),
                Sprite(stall.shadow(), y=_BASE + 3, width=82 * size),
                Sprite(
                    picture("coin"), x=30 * size, y=34, width=16, loop=_coin(self._ids[plate] % 7)
                ),
                Sprite(
                    view.model(level, top=top), y=_BASE - cake.FOOT * size, width=cake.WIDTH * size
                ),
                Sprite(stall.badge(rim), [_number(level)], x=30 * size, y=34),
            ],
            id=id,
            name=f"{view.recipe_name(level)}, level {level}, plate {plate + 1}",
            x=x,
            y=y - _BASE - 2,
            width=84 if wide else 104,
            height=_ROW_PITCH,
            enter=_LAND,
            exit=POP_OUT,
            drag=Drag(kind, plate, _PICK_UP),
            drops=[Drop(kind, merge, merge_effects(), then="vanish", wanted=True), _MISMATCH],
        )


def spot(plate: int, wide: bool) -> tuple[float, float]:
    column, row = place(plate)
    x = 180 + (column - 1.5) * 87 if wide else 180 + (column - 1) * 113
    return x, _FIRST_ROW + row * _ROW_PITCH


def _number(level: int) -> Text:
    return Text(str(level), size=14 if level < 100 else 10, color=PLUM, bold=True)


@cache
def _coin(turn: int) -> Motion:
    """A coin floats up from behind the level's badge now and then, to show the cake earning."""
    rest = (0,) * 6
    return Motion(
        4.2, "linear", -0.6 * turn, y=(0, -26, -42, -50, *rest), opacity=(1, 1, 1, 0, *rest)
    )
