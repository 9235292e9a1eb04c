"""Hands a puzzle to other devices, inside a link."""

from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import urlsplit

from ....scene import (
    Button,
    Column,
    Copy,
    Dialog,
    Download,
    Effect,
    Node,
    Play,
    Row,
    Say,
    Sprite,
    Tap,
    Text,
)
from ....scene.palette import MAUVE, SKY, WHITE
from ....scene.sound import CLICK
from ..art.colors import ICE
from ..art.scenery import qr_code
from ..puzzle import Puzzle
from ..rules.state import Draft

_SCAN = "Scan the code, or send the link. The whole puzzle is inside it."
_LOCAL = (
    "This address opens on this computer only. For a class, make the link at the address"
    " that the tablets use."
)
_PHOTOS = "Your photos stay safe on this device. Everyone else sees the words."
_NO_APP = "Links work in the arcade app. Here, save a file and open it with Puzzle.read()."


def share_dialog(
    draft: Draft, puzzle: Puzzle, photos: bool, page_url: str, close: Callable[[], None]
) -> Dialog:
    heading = Text(draft.title.strip() or "Your puzzle", 22, bold=True)
    file = Download(f"{draft.title.strip() or 'puzzle'}.txt", draft.text)
    save = _button("Save a file", WHITE, file)
    if not page_url:
        return Dialog([heading, _note(_NO_APP), save], close, ICE, name="Share")
    link = f"{page_url}/{puzzle.code}"
    try:
        code: Node = Sprite(qr_code(link), name="QR code", width=270)
    except ValueError:
        code = _note("This puzzle is too long for a QR code, but its link works.")
    address = Text(link, 12, align="start", selectable=True, id="link")
    content = [
        heading,
        code,
        _note(_LOCAL if _is_this_computer(page_url) else _SCAN),
        _note(_PHOTOS) if photos else None,
        Row([_button("Copy link", SKY, Copy(link), Say("Link copied!")), save]),
        Column([address], look="well", color=WHITE, height=64, scroll=True, justify="start"),
    ]
    return Dialog(content, close, ICE, name="Share")


def _button(label: str, color: str, *effects: Effect) -> Button:
    """Browsers only copy and download during a tap, so Python has nothing left to do."""
    return Button(
        label, color=color, size=16, grow=1, tap=Tap(lambda: None, [Play(CLICK), *effects])
    )


def _note(text: str) -> Text:
    return Text(text, 14, MAUVE)


def _is_this_computer(url: str) -> bool:
    try:
        host = urlsplit(url).hostname or ""
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
