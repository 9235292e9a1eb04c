"""Hands a puzzle to other devices, inside a link."""

from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import urlsplit

from ....scene import Button, Column, Dialog, Download, Node, Sprite, Tap, Text, picture
from ....scene.palette import MAUVE, SKY
from ..art.colors import ICE, NAVY
from ..art.scenery import qr_code
from ..puzzle import Puzzle
from ..rules.state import Draft


def share_dialog(draft: Draft, puzzle: Puzzle, page_url: str, close: Callable[[], None]) -> Dialog:
    download = Download(f"{draft.title.strip() or 'puzzle'}.txt", draft.text)
    save = Button("Save as a file", art=picture("floppy-disk"), color=SKY, size=16)
    save.tap = Tap(lambda: None, [download])
    heading = Text("Share", 24, NAVY, bold=True)
    if not page_url:
        note = _note("Links work in the arcade app. Here, save a file and use Puzzle.read().")
        return Dialog([heading, note, save], close, ICE, name="Share")
    link = f"{page_url}/{puzzle.code}"
    try:
        code: Node = Sprite(qr_code(link), name="QR code", width=236)
    except ValueError:
        code = _note("This puzzle is too long for a QR code, but its link works.")
    note = _note(
        "This address opens on this computer only. Make the link on a tablet, or at the"
        " address that the tablets use."
        if _is_this_computer(page_url)
        else "Scan the code, or send the link. The whole puzzle is inside it."
    )
    address = Column(
        [Text(link, 12, NAVY, selectable=True)],
        look="well",
        height=60,
        scroll=True,
        justify="start",
    )
    return Dialog(
        [heading, Column([code], align="center"), note, address, save], close, ICE, name="Share"
    )


def _note(text: str) -> Text:
    return Text(text, 14, MAUVE)


def _is_this_computer(url: str) -> bool:
    try:
        host = urlsplit(url).hostname or ""
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
