"""What the stage itself has to tell the player."""

import os
import re
import traceback
import zlib

from IPython.core.getipython import get_ipython
from IPython.display import publish_display_data

from ...scene import Button, Column, Dialog, Node, Row, Scene, Sprite, Text, picture
from ...scene.gestures import Handler
from ...scene.motion import BOB
from ...scene.palette import MAUVE, MINT

# With no kernel, JupyterLab puts an error where a saved widget was, and offers no way to change
# it. This style, as the output just before, shows a note in its place.
_ORPHAN = (
    ".jp-OutputArea-child:has(style.{name}) + .jp-OutputArea-child"
    " .jp-OutputArea-output.jupyter-widgets:not(:has(*))"
)
_NOTE = (
    '<style class="{name}">{orphan} {{visibility: hidden}}'
    ' {orphan}::before {{visibility: visible; display: block; content: "{text}"}}</style>'
)


def under_voila() -> bool:
    return any(name.startswith("VOILA_") for name in os.environ)


def leave_note(note: str) -> None:
    if hasattr(get_ipython(), "kernel") and not under_voila():
        name = f"pastel-note-{zlib.crc32(note.encode())}"
        text = re.sub(r"[^\w :.]", lambda found: f"\\{ord(found[0]):06x}", note)
        style = _NOTE.format(name=name, orphan=_ORPHAN.format(name=name), text=text)
        publish_display_data({"text/html": style, "text/plain": ""})  # type: ignore[no-untyped-call]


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
    if under_voila():
        button = Button("Carry on", close, color=MINT)
        return notice("adhesive-bandage", "Oops!", "Something went wrong.", button, close=close)
    lines = "".join(traceback.format_exception(error, limit=-2, chain=False)[1:-1]).rstrip()
    where = Column([Text(lines, size=13, align="start", selectable=True)], look="well")
    return notice("bug", type(error).__name__, str(error)[:1000], where, close=close)
