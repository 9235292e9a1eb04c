"""Puts a view's scene in the frame that all games share: top bar, sound switch and dialog."""

from ...scene import Column, Dialog, Node, Row, Scene, icon, tool
from ...scene.nodes import Children, Mute, Root


def frame(game: str, title: str, scene: Scene, corner: Children, dialog: Dialog | None) -> Root:
    mute = Mute(icon("sound"), icon("muted"), id="@mute", name="Mute")
    # Two sides that grow alike keep what is between them in the middle.
    left = Row([*corner, *scene.hud], id="@hud", gap=5, justify="start", grow=1)
    right = Row(
        [mute, *scene.tools], id="@tools", gap=5, justify="end", grow=1 if scene.middle else 0
    )
    bar = Row([left, scene.middle, right], id="@bar", gap=5)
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
