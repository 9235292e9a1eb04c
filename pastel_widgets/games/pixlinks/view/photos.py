"""Photos as tiles. A photo stands in for one word of one puzzle in the maker, on this device."""

from collections.abc import Callable
from hashlib import blake2b

from ....scene import Art, Column, Dialog, Sprite, Text, picture
from ....scene.camera import Camera, Photo
from ..art.colors import ICE
from ..art.faces import puzzle_face
from ..puzzle import Puzzle
from ..rules import PixLinksGame
from ..rules.state import Draft
from .drafts import read_draft

_PREFIX = "tile-"
_FRAME = 200


def photo_name(draft: Draft, tile: str) -> str:
    return _album(draft) + blake2b(tile.encode(), digest_size=4).hexdigest()


def has_photos(camera: Camera | None, draft: Draft) -> bool:
    return bool(camera and any(name.startswith(_album(draft)) for name in camera.photos))


def draft_face(camera: Camera | None, draft: Draft, tile: str) -> Art | None:
    name = photo_name(draft, tile)
    if camera and name in camera.photos:
        return Photo(name, 32, 32, "rounded")
    return puzzle_face(tile, None)


def photographed_draft(
    camera: Camera | None, game: PixLinksGame, puzzle: Puzzle | None
) -> Draft | None:
    """The player's own draft of this puzzle, if they have taken photos for it."""
    drafts = (draft for draft in game.state.drafts if has_photos(camera, draft))
    return next((draft for draft in drafts if puzzle and read_draft(draft.text)[0] == puzzle), None)


def delete_unused_photos(camera: Camera, drafts: list[Draft]) -> None:
    """A draft with a fault keeps all of its photos, since its tiles cannot be told yet."""
    wanted: list[str] = []
    for draft in drafts:
        puzzle, _ = read_draft(draft.text)
        tiles = puzzle.pool.groups_of if puzzle else None
        wanted += [photo_name(draft, tile) for tile in tiles] if tiles else [_album(draft)]
    for name in camera.photos:
        if name.startswith(_PREFIX) and not name.startswith(tuple(wanted)):
            camera.delete(name)


def photo_dialog(camera: Camera, draft: Draft, tile: str, close: Callable[[], None]) -> Dialog:
    name = photo_name(draft, tile)
    view = camera.viewfinder(_FRAME, _FRAME, shape="rounded", selfie=False)
    if view:
        frame = Column([view], align="center")
    elif name in camera.photos:
        frame = Column([Sprite(Photo(name, _FRAME, _FRAME, "rounded"), name="Your photo")])
    else:
        frame = Column([Sprite(picture("camera"), width=96)], height=_FRAME)
    heading = Text(f"A photo for “{tile}”", 20, bold=True)
    return Dialog([heading, frame, camera.controls(name)], close, ICE, name="Photo")


def _album(draft: Draft) -> str:
    return f"{_PREFIX}{draft.id:x}-"
