"""Round tool buttons, and plain symbols for them: a colourful picture would be too loud."""

from .art import Look, art
from .effects import Play
from .gestures import Handler, Tap
from .nodes import Button
from .palette import PLUM, WHITE
from .pen import Pen
from .sound import CLICK

_SPEAKER = "M4 13 L9 13 L15 8 L15 24 L9 19 L4 19 Z"
_STROKES = {
    "back": "M19 7 L10 16 L19 25",
    "next": "M13 7 L22 16 L13 25",
    "close": "M9 9 L23 23 M23 9 L9 23",
    "check": "M7 17 L13 23 L25 10",
    "plus": "M16 7 L16 25 M7 16 L25 16",
    "menu": "M7 9 L25 9 M7 16 L25 16 M7 23 L25 23",
    "home": "M5 15 L16 6 L27 15 M8 14 L8 26 L13 26 L13 19 L19 19 L19 26 L24 26 L24 14",
    "restart": "M24 11 C19 3 7 7 7 16 C7 27 22 29 25 19 M25 5 L25 12 L18 12",
    "shuffle": "M5 10 C16 10 14 22 26 22 M5 22 C16 22 14 10 26 10 M23 6 L27 10 L23 14"
    " M23 18 L27 22 L23 26",
    "camera": "M5 11 L11 11 L13 7 L19 7 L21 11 L27 11 L27 25 L5 25 Z"
    " M16 14 C21 14 21 21 16 21 C11 21 11 14 16 14",
    "stop": "M10 10 L22 10 L22 22 L10 22 Z M13 13 L19 13 L19 19 L13 19 Z M16 15 L16 17",
    "play": "M11 7 L25 16 L11 25 Z",
    "pause": "M11 8 L11 24 M21 8 L21 24",
    "sound": f"{_SPEAKER} M20 12 Q23 16 20 20 M24 8 Q31 16 24 24",
    "muted": f"{_SPEAKER} M21 12 L28 20 M28 12 L21 20",
}


@art(32, 32)
def icon(pen: Pen, name: str, color: str = PLUM) -> None:
    pen.path(_STROKES[name], stroke=color, line=3)


def tool(name: str, look: Look, do: Handler, keys: tuple[str, ...] = ()) -> Button:
    """A small round button."""
    return Button(name=name, art=look, color=WHITE, tap=Tap(do, [Play(CLICK)], keys))
