"""One-off happenings: the answer to a gesture, or a view's reaction to an event.

Where an effect names no `node`, it happens at the one that the player touched last.
"""

from .art import Art
from .motion import Motion
from .palette import BERRY, CONFETTI
from .sound import Sound
from .wire import Wire


class Effect(Wire, kw_only=True):
    delay: float = 0


class Play(Effect):
    sound: Sound


class Climb(Effect):
    """The first sound when one node with a `Climb` is pressed, the second for two, and so on.

    When this node has just been released, it plays `release` instead.
    """

    sounds: tuple[Sound, ...]
    release: Sound | None = None


class Animate(Effect):
    motion: Motion
    node: str = ""


class Burst(Effect):
    """Confetti, or copies of `art`, thrown out of a node. With `rain`, it falls over everything."""

    node: str = ""
    count: int = 16
    art: Art | None = None
    colors: tuple[str, ...] = CONFETTI
    size: float = 12
    spread: float = 90
    rain: bool = False


class Float(Effect):
    """Words that rise from a node and fade. `{}` stands for `amount`, as a counter shows it."""

    text: str
    node: str = ""
    art: Art | None = None
    color: str = BERRY
    amount: int | str | None = None

    def __post_init__(self) -> None:
        # JavaScript's numbers lose digits past 2**53, so amounts travel as text.
        self.amount = None if self.amount is None else str(self.amount)


class Say(Effect):
    """A short message that shows for a moment, and is read out by screen readers."""

    text: str
    art: Art | None = None


class Vibrate(Effect):
    milliseconds: int = 50


class Download(Effect):
    """Hand the player a text file."""

    filename: str
    text: str


class Copy(Effect):
    """Put text on the clipboard. Browsers allow that only in a tap's `feedback`."""

    text: str


class Guess(Effect):
    """In a gesture's feedback: what Python is expected to decide, shown until it has."""

    node: str = ""


class Hide(Guess):
    pass


class Show(Guess):
    """Reveal a node that is `hidden`."""


class Toggle(Guess):
    """Flip a node's `pressed`, or set it to `to`."""

    to: bool | None = None


class Add(Guess):
    """Add to a `Counter`."""

    amount: int = 1
