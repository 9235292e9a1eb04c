"""Photos of the player's own. They stay in the browser: Python knows only their names."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from .art import Art, picture
from .effects import Effect, Play
from .gestures import Tap
from .nodes import Button, Column, Grid, Node, Text
from .palette import GOLD, MAUVE, MINT, PEACH, SKY, WHITE
from .sound import CLICK, Note, Sound
from .wire import Wire

MAX_PHOTOS = 60

Shape = Literal["oval", "rounded"]
Trouble = Literal["refused", "missing", "insecure", "too-big", "no-picture"]

SHUTTER = Sound(Note(2400, 0, 0.04, "noise"), Note(1500, 0.08, 0.06, "noise"))

_EXPLANATIONS: dict[Trouble, str] = {
    "refused": "The camera was not allowed, and that is fine. Try again, or choose a picture.",
    "missing": "No camera could be opened here. You can choose a picture instead.",
    "insecure": "The camera works only on an https address. You can choose a picture instead.",
    "too-big": "That picture is too big. Choose one under 25 MB.",
    "no-picture": "That file is not a picture. Try another one.",
}


class Crop(Wire):
    name: str
    width: float
    height: float
    shape: Shape


class Photo(Art):
    """A photo as art, cropped to fill its shape. Use it wherever art can go."""

    def __init__(self, name: str, width: float, height: float, shape: Shape = "oval") -> None:
        self.crop = Crop(name, width, height, shape)
        super().__init__(width, height, lambda pen: None, self.crop)


class Viewfinder(Node):
    """The camera's live picture. The camera is released when this leaves the scene."""

    shape: Shape = "oval"
    selfie: bool = True


class Shot(Effect):
    """An effect that the browser's camera script carries out."""


class OpenCamera(Shot):
    """Only the browser in which this was a tap's feedback opens its camera."""


class TakePhoto(Shot):
    name: str


class ChoosePhoto(Shot):
    name: str


class DeletePhotos(Shot):
    keys: list[str]


class Snapshot(Shot):
    """Download a picture of one node, or of the whole game without its dialog."""

    filename: str
    node: str = ""


class StartClip(Shot):
    filename: str
    seconds: float = 20


class StopClip(Shot):
    pass


class SendPicture(Shot):
    """Python's request for a photo, or with no `name`, for a snapshot."""

    ticket: int
    name: str = ""


class Camera:
    """A view's `camera`: what it has taken, and the parts of a photo booth."""

    def __init__(self) -> None:
        self.photos: list[str] = []
        self.is_on = False
        self.used = False
        """Whether the browser needs its camera script."""
        self.trouble: Trouble | None = None
        self.on_photo: Callable[[str], object] = lambda name: None
        """Called with the name of each new photo."""
        self.expected = ""

    def viewfinder(self, width: float, height: float, **options: Any) -> Viewfinder | None:
        """The live picture, while the camera is on."""
        if not self.is_on:
            return None
        return Viewfinder(width=width, height=height, name="Camera preview", **options)

    def controls(self, name: str) -> Node:
        """The buttons that take, choose or delete the photo called `name`."""
        self.used, self.expected = True, name
        if self.is_on:
            shoot = Tap(lambda: None, [TakePhoto(name), Play(SHUTTER)])
            buttons = [
                Button(
                    "Take photo", art=picture("camera-with-flash"), color=GOLD, size=15, tap=shoot
                ),
                Button("Close camera", self.turn_off, color=WHITE, size=15),
            ]
            return Column([Grid(buttons)])
        if name not in self.photos and len(self.photos) >= MAX_PHOTOS:
            return Text(f"There is room for {MAX_PHOTOS} photos. Delete one first.", color=MAUVE)
        look = Tap(self._turn_on, [OpenCamera(), Play(CLICK)])
        choose = Tap(self.turn_off, [ChoosePhoto(name), Play(CLICK)])
        buttons = [
            Button("Open camera", art=picture("camera"), color=MINT, size=15, tap=look),
            Button(
                "Choose a picture", art=picture("framed-picture"), color=SKY, size=15, tap=choose
            ),
        ]
        delete = Button(
            "Delete photo", partial(self.delete, name), picture("wastebasket"), PEACH, 16
        )
        note = _EXPLANATIONS[self.trouble] if self.trouble else "Photos stay on this device."
        return Column(
            [
                Grid(buttons),
                delete if name in self.photos else None,
                Text(note, size=15, color=MAUVE, live=True),
            ]
        )

    def delete(self, name: str) -> None:
        self.photos = [each for each in self.photos if each != name]

    def turn_off(self) -> None:
        self.is_on, self.trouble = False, None

    def _turn_on(self) -> None:
        self.is_on, self.trouble = True, None
