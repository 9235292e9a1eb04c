"""What the stage itself has to tell the player."""

import os
import traceback

from ..scene import Button, Column, Dialog, Node, Row, Scene, Sprite, Text, picture
from ..scene.gestures import Handler
from ..scene.motion import BOB
from ..scene.palette import MAUVE, MINT


def explanation(emoji: str, title: str, text: str) -> list[Node]:
    return [
        Row([Sprite(picture(emoji), width=72, loop=BOB)]),
        Text(title, size=24, bold=True),
        Text(text, size=16, color=MAUVE),
    ]


def notice(emoji: str, title: str, text: str, *more: Node | None, close: Handler | None) -> Dialog:
    return Dialog([*explanation(emoji, title, text), *more], close, name=title)


def no_webgl(title: str) -> Scene:
    words = explanation(
        "magic-wand",
        f"{title} needs 3D pictures",
        "This browser cannot draw them, because WebGL is off or missing."
        " Try another browser or device, or a game with flat pictures.",
    )
    return Scene([Column(words, look="panel", padding=24, max_width=380)], screen="no-webgl")


def mistake(error: Exception, close: Handler) -> Dialog:
    """A notebook's author sees the traceback. A visitor to an app never does."""
    if any(name.startswith("VOILA_") for name in os.environ):
        button = Button("Carry on", close, color=MINT)
        return notice("adhesive-bandage", "Oops!", "Something went wrong.", button, close=close)
    lines = "".join(traceback.format_exception(error, limit=-2, chain=False)[1:-1]).rstrip()
    where = Column([Text(lines, size=13, align="start", selectable=True)], look="well")
    return notice("bug", type(error).__name__, str(error)[:1000], where, close=close)
