"""The things on screen.

Boxes lay their children out, in units that are a pixel on a phone and grow on larger screens.
The children of any other node are placed by their centres: on a `Board`, from its top left
corner; elsewhere, from the parent's centre. Later children are in front.
"""

from collections.abc import Sequence
from typing import Literal

from .art import Art, Look
from .effects import Effect, Play
from .gestures import Catch, Drag, Drop, Handler, Slide, Tap, Upload
from .motion import Flight, Motion, Pose
from .palette import PINK
from .sound import CLICK, Sound
from .wire import Wire

Children = Sequence["Node | None"]

_CLICK = (Play(CLICK),)


class Node(Wire, kw_only=True):
    id: str = ""
    """Give one to a node that moves, is named by an effect, or changes its name or label."""
    name: str = ""
    """What a screen reader calls it. Anything that can be tapped needs one."""
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    grow: float = 0
    """Its share of the room left over in a row or column."""
    scale: float = 1
    angle: float = 0
    opacity: float = 1
    hidden: bool = False
    dimmed: bool = False
    needs: tuple[str, str] | None = None
    """A counter's id and an amount, as text: the node is dimmed while the counter is lower."""
    appears_at: float = 0
    """The game time, in seconds, before which it is hidden."""
    when: Literal["", "pressed", "unpressed", "wanted"] = ""
    """Show it only while its parent is in this state."""
    pressed: bool | None = None
    pressed_pose: Pose | None = None
    enter: Motion | None = None
    exit: Motion | None = None
    loop: Motion | None = None
    flight: Flight | None = None
    tap: Tap | Upload | None = None
    drag: Drag | None = None
    drops: Sequence[Drop] = ()
    slide: Slide | None = None
    catch: Catch | None = None


class Sprite(Node):
    """Art or a model, at its natural size unless given a `width`. It springs to a new place."""

    look: Look
    children: Children = ()

    def __post_init__(self) -> None:
        if not isinstance(self.look, Look):
            raise TypeError(
                f'A Sprite needs art, such as picture("cat") or my_art(), not {self.look!r}.'
            )
        self.width = self.width or self.look.width
        self.height = self.height or self.width * self.look.height / self.look.width


class Group(Node):
    """Nodes that move as one. Its `width` and `height` are the area that can be touched."""

    children: Children = ()


class Board(Node):
    """A `width` by `height` world of placed nodes, scaled to the room that is left for it."""

    children: Children = ()
    fit: Literal["contain", "cover"] = "contain"
    anchor: Literal["top", "center", "bottom"] = "center"
    reach: float = 0
    """A touch this far outside a node still counts. The nearest centre wins."""


class Box(Node):
    children: Children = ()
    look: Literal["", "panel", "pill", "well"] = ""
    color: str = ""
    """The background of a box that has a `look`."""
    gap: float = 8
    padding: float | None = None
    align: Literal["stretch", "start", "center", "end"] = "stretch"
    justify: Literal["start", "center", "end", "space-between"] = "center"
    max_width: float = 0
    scroll: bool = False


class Column(Box):
    pass


class Row(Box):
    align: Literal["stretch", "start", "center", "end"] = "center"
    wrap: bool = False


class Split(Box):
    """A column on an upright screen, and a row on a wide one."""

    across: bool = False
    """The other way round, for the inside of a card that is itself in a `Split`."""
    wide_height: float = 0
    """The most height that it takes on a wide screen."""


class Grid(Box):
    columns: int = 2
    wide_columns: int = 0
    """The columns when the grid itself is at least 520 pixels wide."""


class Dialog(Node):
    """A card over everything else. With `close`, it has a close button and obeys Escape."""

    children: Children = ()
    close: Handler | None = None
    color: str = ""


class Text(Node):
    """Plain text, never markup. With a `width` and a `height`, it wraps and shrinks to fit."""

    text: str
    size: float = 17
    color: str = ""
    bold: bool = False
    outline: str = ""
    align: Literal["start", "center", "end"] = "center"
    live: bool = False
    """Screen readers read it out when it changes."""
    selectable: bool = False


class Button(Node):
    """A glossy button; with no label it is round, and needs a `name`.

    `Button("Feed", game.feed)` is short for a `tap` that clicks and calls `game.feed()`.
    """

    label: str = ""
    do: Handler | None = None
    art: Look | None = None
    color: str = PINK
    size: float = 18
    stacked: bool = False
    """Put a larger picture above the label."""
    children: Children = ()
    """Laid out after the label: a price, say."""

    def __post_init__(self) -> None:
        if self.do and not self.tap:
            self.tap, self.do = Tap(self.do, _CLICK), None


class Counter(Node):
    """A whole number of any size, shown as 1,234 or 1.2M, which rolls to a new value.

    It rises by `rate` at each whole second of game time after `since`, with no messages.
    """

    value: int | str
    art: Art | None = None
    text: str = "{}"
    rate: int | str = "0"
    since: float = 0
    size: float = 18
    color: str = ""
    pill: bool = True

    def __post_init__(self) -> None:
        # JavaScript's numbers lose digits past 2**53, so amounts travel as text.
        self.value, self.rate = str(self.value), str(self.rate)


class Bar(Node):
    value: float
    most: float = 100
    color: str = PINK


class Timer(Node):
    """Counts down in the browser, then calls `do()`. It waits while it is out of sight.

    A scene has at most one. It starts from `elapsed` when its id first appears; a negative
    number gives the player time to get ready. `cues` are effects, each played at its `delay`.
    """

    seconds: float
    do: Handler
    elapsed: float = 0
    art: Art | None = None
    paused: bool = False
    cues: Sequence[Effect] = ()


class Field(Node):
    """A box to type in. `do(text)` is called as typing pauses, and before any later input."""

    do: Handler
    text: str = ""
    placeholder: str = ""
    lines: int = 1
    max_length: int = 200


class Root(Node):
    """The whole screen, which the stage builds from a `Scene`. Its `name` is the game's title."""

    game: str
    children: Children
    sky: tuple[str, ...]
    sky_drifts: bool = False
    music: Sound | None = None


class Mute(Node):
    """The sound switch, which lives in the browser. The stage adds it to every scene."""

    on: Art
    off: Art
