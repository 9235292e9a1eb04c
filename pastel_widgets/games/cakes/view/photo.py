"""The player's own photo, which the finest cakes on the table wear on top."""

from typing import TYPE_CHECKING

from ....scene import Art, Dialog, Node, Row, Sprite
from ....scene.camera import Photo
from ..art import props
from .pieces import heading, remark, spotlight

if TYPE_CHECKING:
    from .view import CakesView

_NAME = "cake-top"
_PHOTO = Photo(_NAME, 120, 120)


def topper(view: "CakesView") -> Art | None:
    return _PHOTO if view.camera and _NAME in view.camera.photos else None


def photo_cake(view: "CakesView") -> Dialog:
    assert view.camera
    if live := view.camera.viewfinder(184, 184):
        preview: Node = Row([Sprite(props.doily(), [live])])
    else:
        finest = max(1, *view.game.board)
        preview = spotlight(view.model(finest, top=topper(view) or props.portrait()))
    children = [
        heading("Photo Cake"),
        preview,
        remark("The finest cake on your table wears your picture."),
        view.camera.controls(_NAME),
    ]
    return Dialog(children, view.close, id="photo", name="Photo Cake")
