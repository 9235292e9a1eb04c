"""Everything that the browser and Python say to each other, as JSON.

The browser sends text as a custom widget message. Python answers with a `Patch` in a buffer.
"""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta, MsgspecError, Raw, field
from msgspec.json import Decoder

from ...engine.game import LONGEST_WAIT
from ...scene.camera import Crop, Trouble
from ...scene.motion import Keyframes
from ...scene.solids import Vector
from ...scene.sound import Score
from ...scene.tree import Screen
from ...scene.wire import Wire

T = TypeVar("T")

MAX_MESSAGE_LENGTH = 8_000_000
MAX_LINK_LENGTH = 100_000
MAX_INPUTS = 200

Name = Annotated[str, Meta(max_length=2000)]
Address = Annotated[str, Meta(max_length=MAX_LINK_LENGTH)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Seconds = Annotated[float, Meta(ge=0, le=LONGEST_WAIT)]


class Touch(Wire):
    """A gesture on a node of one game's scene."""

    game: Name
    node: Name
    gesture: Literal["tap", "drop", "catch", "timer", "text"]
    carried: Name = ""
    seconds: float = 0
    x: float = 0
    text: str = ""


class Resize(Wire):
    screen: Screen


class Return(Wire):
    """The page is back in sight."""

    away: Seconds


class Navigate(Wire):
    route: Address


class Stored(Wire):
    """An entry in the browser's storage. As an input: another tab or widget has changed it."""

    key: Name
    text: str
    writer: Name = ""
    idle: Seconds = 0
    """For how long the game stayed on screen after this was written."""
    away: Seconds = 0
    """The time since then."""


class Lack(Wire):
    """Something that this browser turned out not to have."""

    what: Literal["webgl", "storage", "space"]


class CameraNews(Wire):
    """`data` is a PNG in base64, and only ever answers a request from Python."""

    what: Literal["photo", "lost", "unsaved", "closed", "clip", "picture", Trouble]
    name: Name = ""
    ticket: Count = 0
    data: str = ""


Input = Touch | Resize | Return | Navigate | Stored | Lack | CameraNews


class Inputs(Wire):
    """Each browser numbers its inputs from 1, so one that is sent again counts once."""

    client: Name
    first: Count
    inputs: Annotated[list[Raw], Meta(max_length=MAX_INPUTS)]
    """Read one by one, so that a bad one does not hold up those after it."""


class Hello(Wire):
    """A browser has arrived, or has missed something, and wants the whole scene."""

    client: Name
    screen: Screen
    stored: Annotated[list[Stored], Meta(max_length=2000)] = field(default_factory=list)
    confirmed: Count = 0
    url: Address = ""
    route: Address = ""


class Cutout(Wire):
    """Where a piece of art lies on an ipycanvas sheet."""

    sheet: str
    x: int
    y: int
    width: int
    height: int


class Piece(Wire):
    """A part of a model. `shape` is a pythreejs widget."""

    shape: str
    color: str = "#ffffff"
    at: Vector = (0, 0, 0)
    turn: Vector = (0, 0, 0)
    size: Vector = (1, 1, 1)
    art: str = ""


class Studio(Wire):
    """The pythreejs widgets that every model is rendered with."""

    renderer: str
    matte: str
    glossy: str
    decal: str


class Solid(Wire):
    studio: Studio
    pieces: list[Piece]
    width: float
    height: float
    tilt: float
    look_at: float
    glossy: bool


Definition = Cutout | Solid | Keyframes | Score | Crop


class Lens(Wire):
    """Where photos are kept, the ipywebrtc camera if it is on, and once, the camera script."""

    album: str
    stream: str
    script: str


class Write(Wire):
    """Text for the browser to store, under a second key too if there is a `backup`."""

    key: str
    text: str
    backup: str = ""


class Patch(Wire):
    number: int
    confirmed: dict[str, int]
    """For each browser, its last input that this patch takes into account."""
    now: float = 0
    """The game's time."""
    clock_runs: bool = True
    fresh: bool = False
    """It holds the whole scene, and no earlier asset is needed."""
    greets: str = ""
    """The browser whose `Hello` this answers."""
    assets: dict[str, Definition] = field(default_factory=dict)
    nodes: list[Raw] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    effects: list[Raw] = field(default_factory=list)
    writes: list[Write] = field(default_factory=list)
    writer: str = ""
    """Stored beside the writes, so that a widget knows its own saves again."""
    keeper: str = ""
    """The one browser that stores the writes."""
    playing: str = ""
    """The storage key of the game on screen."""
    lens: Lens | None = None


_MESSAGE: Decoder[Hello | Inputs] = Decoder(Hello | Inputs)
_INPUT: Decoder[Input] = Decoder(Input)


def read_message(content: object) -> Hello | Inputs | None:
    """None for anything malformed, unknown or oversized."""
    fits = isinstance(content, str) and len(content) <= MAX_MESSAGE_LENGTH
    return _read(_MESSAGE, str(content)) if fits else None


def read_input(raw: Raw) -> Input | None:
    return _read(_INPUT, raw)


def _read(decoder: Decoder[T], text: str | Raw) -> T | None:
    try:
        return decoder.decode(text)
    except (MsgspecError, UnicodeError, RecursionError):
        return None
