"""The board itself: tiles to pick, and what has been solved."""

from collections.abc import Callable
from functools import partial

from ....scene import (
    Board,
    Climb,
    Group,
    Motion,
    Node,
    Play,
    Pose,
    Sprite,
    Tap,
    Text,
    Toggle,
    stickers,
)
from ....scene.camera import Camera
from ....scene.motion import POP_IN, PULSE
from ....scene.sound import POP
from ..art import sounds, tiles
from ..art.faces import library_face, puzzle_face
from ..rules import PixLinksGame
from .banners import FADE_OUT, Faces, pop_in, results, solved_groups
from .layout import WIDTH, Layout
from .photos import draft_face, photographed_draft

_LIFTED = Pose(y=-4, scale=1.1)
_PICKING = (Toggle(), Play(POP), Climb(sounds.PICKS, sounds.PUT_BACK))
_VANISH = Motion(0.42, "in", y=(0, -8, -18), scale=(1, 1.05, 0), angle=(0, -6, 24))
_REACH = 14


def tile_id(tile: str) -> str:
    return f"tile {tile}"


def faces(game: PixLinksGame, camera: Camera | None) -> Faces:
    """Where this board's tiles get their pictures."""
    if game.state.mode != "puzzle":
        return library_face
    puzzle = game.puzzle
    if draft := photographed_draft(camera, game, puzzle):
        return partial(draft_face, camera, draft)
    return partial(puzzle_face, puzzle=puzzle)


def table(game: PixLinksGame, face: Faces, picked: list[str], pick: Callable[[str], None]) -> Board:
    board = game.board
    layout = Layout.of(board, [tile for tile in board.dealt if not face(tile)])
    nodes = results(layout, face) if board.won else solved_groups(layout, face)
    if board.easy and not board.won:
        for place in range(len(board.dealt)):
            x, y, width, height = layout.tile(place)
            socket = tiles.socket(width, height)
            nodes.append(Sprite(socket, id=f"socket {place}", x=x, y=y, exit=FADE_OUT))
    places = {tile: place for place, tile in enumerate(board.places) if tile}
    marked = board.marked
    for tile, place in places.items():
        x, y, width, height = layout.tile(place)
        # An emoji has no word to put under it.
        captioned = game.state.words and any(map(str.isalpha, tile))
        node = Group(
            _tile_parts(tile, face, width, height, captioned, tile in marked),
            id=tile_id(tile),
            name=tile,
            x=x,
            y=y,
            width=width,
            height=height,
            pressed=tile in picked,
            pressed_pose=_LIFTED,
            enter=pop_in(board.dealt.index(tile) * 0.025),
            exit=_VANISH,
            tap=Tap(partial(pick, tile), _PICKING),
        )
        nodes.append(node)
    return Board(nodes, id="table", width=WIDTH, height=layout.height, grow=1, reach=_REACH)


def _tile_parts(
    tile: str, face: Faces, width: float, height: float, captioned: bool, marked: bool
) -> list[Node | None]:
    art = face(tile)
    words = None
    if art is None:
        size = height * 0.5 if len(tile) <= 2 else max(21, height * 0.26)
        words = Text(
            tile, size, bold=True, y=-tiles.FACE_LIFT, width=width - 12, height=height - 17
        )
    elif captioned:
        words = Text(
            tile, height / 5.5, bold=True, y=height * 0.235, width=width - 10, height=height * 0.24
        )
    badge = Sprite(
        stickers.star(),
        name="hinted",
        x=width / 2 - 7,
        y=8 - height / 2,
        width=30,
        enter=POP_IN,
        loop=PULSE,
    )
    return [
        Sprite(tiles.shadow(width, height), y=4),
        Sprite(tiles.glow(width, height), when="pressed"),
        Sprite(tiles.tile(width, height, art, captioned and art is not None)),
        words,
        badge if marked else None,
    ]
