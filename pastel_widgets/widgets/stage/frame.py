"""Puts a view's scene in the frame that all games share: top bar, sound switch and dialog."""

from ...scene import Button, Column, Dialog, Node, Play, Row, Scene, Tap, icon
from ...scene.art import Look
from ...scene.gestures import Handler
from ...scene.nodes import Children, Mute, Root
from ...scene.palette import WHITE
from ...scene.sound import CLICK


def tool(name: str, art: Look, do: Handler, keys: tuple[str, ...] = ()) -> Button:
    """A small round button."""
    return Button(name=name, art=art, color=WHITE, tap=Tap(do, [Play(CLICK)], keys))


def frame(game: str, title: str, scene: Scene, corner: Children, dialog: Dialog | None) -> Root:
    mute = Mute(icon("sound"), icon("muted"), id="@mute", name="Mute")
    hud = Row(scene.hud, id="@hud", gap=5, justify="start", grow=1)
    bar = Row([*corner, hud, mute, *scene.tools], id="@bar", gap=5)
    screen = Column(scene.children, id=f"@{scene.screen}:", grow=1)
    dialog = dialog or scene.dialog
    children = [scene.backdrop, bar, screen, _card(dialog) if dialog else None]
    return Root(game, children, scene.sky, scene.sky_drifts, scene.music, name=title)


def _card(dialog: Dialog) -> Node:
    close = tool("Close", icon("close"), dialog.close, ("Escape",)) if dialog.close else None
    return Dialog(
        [Column(dialog.children, gap=12, scroll=True, justify="start"), close],
        color=dialog.color,
        id=dialog.id,
        name=dialog.name,
        width=dialog.width,
    )
