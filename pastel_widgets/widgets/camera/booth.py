"""The dialog behind the camera button: a snapshot, a clip, and the game's own use for a photo."""

from collections.abc import Callable

from ...scene import Button, Dialog, Grid, Node, Play, Tap, Text, View, icon, picture, tool
from ...scene.camera import SHUTTER, Snapshot, StartClip, StopClip
from ...scene.motion import PULSE
from ...scene.palette import BERRY, LILAC, MAUVE, SKY, WHITE
from .desk import CameraDesk


def camera_button(desk: CameraDesk, open_booth: Callable[[], None]) -> Node:
    if not desk.recording:
        return tool("Photo booth", icon("camera"), open_booth)
    stop = Tap(lambda: None, [StopClip()])
    return Button(name="Stop the clip", art=icon("stop", WHITE), color=BERRY, tap=stop, loop=PULSE)


def booth(desk: CameraDesk, view: View[object], close: Callable[[], None]) -> Dialog:
    def record() -> None:
        desk.recording = True
        close()
        view.play(StartClip(filename))  # Not as feedback: the clip would open on this dialog.

    def use_photo() -> None:
        close()
        view.use_photo()

    desk.need_script()
    filename = view.title.replace(" ", "-")
    snap = Tap(close, [Snapshot(filename), Play(SHUTTER)])
    offer = view.photo_offer
    buttons = [
        Button("Snapshot", art=picture("framed-picture"), color=SKY, stacked=True, tap=snap),
        Button("Record a clip", record, picture("clapper-board"), LILAC, stacked=True),
    ]
    children = [
        Text("Photo booth", size=24, bold=True),
        Button(offer[0], use_photo, picture(offer[1]), view.color, stacked=True) if offer else None,
        Grid(buttons),
        Text("A picture of your game, or a film of up to 20 seconds.", size=15, color=MAUVE),
    ]
    return Dialog(children, close, name="Photo booth")
