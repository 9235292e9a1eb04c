"""Shows what the maker has understood of the text so far."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from ....scene import Button, Column, Node, Row, Sprite, Text, picture
from ....scene.camera import Camera
from ....scene.palette import WHITE, mix
from ..art.colors import GROUP_COLORS
from ..dealing import FOUR
from ..puzzle.limits import BOARD_GROUPS
from ..rules.state import Draft
from .drafts import read_draft
from .photos import draft_face

_FAULT_COLOR = "#a3204f"
_MOST_GROUPS = 12
_MOST_TILES = 8


def tint(place: int) -> str:
    return mix(GROUP_COLORS[place % len(GROUP_COLORS)], WHITE, 0.55)


def preview(
    draft: Draft, camera: Camera | None, photograph: Callable[[str], None]
) -> list[Node | None]:
    def chip(tile: str) -> Node:
        face = draft_face(camera, draft, tile)
        content = Sprite(face, name=tile, width=34) if face else Text(tile, 15)
        if camera is None:
            return Row([content], look="well", color=WHITE, padding=6)
        return Button(
            name=f"Photo for {tile}",
            do=partial(photograph, tile),
            color=WHITE,
            children=[Row([content], grow=1)],
        )

    puzzle, fault = read_draft(draft.text)
    groups = puzzle.groups if puzzle else {}
    status = _summary(groups) if groups else fault
    color = _FAULT_COLOR if fault else ""
    nodes: list[Node | None] = [
        Text(status, 15, color, True, align="start", live=True, id="status")
    ]
    if camera and (groups or not draft.text):
        tip = (
            "Tap a tile to give it a photo."
            if groups
            else "Type your words first. Then each one can have a photo."
        )
        nodes.append(
            Row(
                [Sprite(picture("camera"), width=24), Text(tip, 14, align="start")], justify="start"
            )
        )
    for place, (name, tiles) in enumerate(islice(groups.items(), _MOST_GROUPS)):
        chips = [*map(chip, tiles[:_MOST_TILES]), _more(len(tiles) - _MOST_TILES)]
        card = [Text(name, 16, bold=True), Row(chips, wrap=True, gap=5)]
        nodes.append(Column(card, look="well", color=tint(place), gap=5))
    return [*nodes, _more(len(groups) - _MOST_GROUPS)]


def _summary(groups: dict[str, list[str]]) -> str:
    pool = len(groups) > BOARD_GROUPS or any(len(tiles) > FOUR for tiles in groups.values())
    return f"Ready: {len(groups)} groups." + " Each board is dealt from them." * pool


def _more(hidden: int) -> Text | None:
    return Text(f"and {hidden} more", 14) if hidden > 0 else None
