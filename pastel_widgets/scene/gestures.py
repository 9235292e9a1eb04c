"""What a player can do to a node.

The browser plays a gesture's `feedback` at once, and Python then calls its `do`. The browser
only ever names a node, so it can do nothing that the scene does not offer.
"""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from msgspec import field

from .effects import Effect
from .motion import Pose
from .wire import Wire

Handler = Callable[..., object]


class Tap(Wire):
    """Calls `do()` as the finger lands, or on Enter, Space or one of `keys`."""

    do: Handler
    feedback: Sequence[Effect] = ()
    keys: tuple[str, ...] = ()
    timed: bool = False
    """Call `do(seconds)` instead, with the time on the scene's `Timer`."""


class Upload(Wire):
    """Asks for a text file when tapped, and calls `do(text)`."""

    do: Handler
    accept: str = ""


class Drag(Wire):
    """Lets a node be carried to a `Drop`: by dragging, by two taps, or with the keyboard."""

    kind: str
    value: Any = None
    """What the drop's `do` is called with."""
    feedback: Sequence[Effect] = ()
    lift: Pose = field(default_factory=lambda: Pose(y=-12, scale=1.1))


class Drop(Wire):
    """Takes a dragged node of one `kind`, or of any kind that no earlier drop took if it is "*".

    In `feedback`, an effect that names no node happens at the target.
    """

    kind: str
    do: Handler | None = None
    feedback: Sequence[Effect] = ()
    then: Literal["stay", "vanish", "return"] = "return"
    """What the dragged node does until Python answers."""
    wanted: bool = False
    """While such a node is held, show the target's children that have `when="wanted"`."""


class Slide(Wire):
    """Follows a finger anywhere on the board, or the arrow keys and A and D, while a `Timer` runs.

    Speeds are board units a second.
    """

    left: float
    right: float
    speed: float = 2000
    key_speed: float = 420


class Catch(Wire):
    """Calls `do(seconds, x)` if the sliding node comes within `reach` of this one's x in time.

    The browser reports catches a few seconds' worth at a time, and always before the timer ends.
    """

    do: Handler
    start: float
    end: float
    reach: float
    feedback: Sequence[Effect] = ()
