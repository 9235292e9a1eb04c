"""Shows what the maker has understood of the text so far."""

from functools import lru_cache
from itertools import islice

from ....scene import Column, Node, Row, Sprite, Text
from ....scene.palette import PLUM, WHITE, mix
from ..art.colors import GROUP_COLORS
from ..art.faces import puzzle_face
from ..dealing import FOUR
from ..puzzle import Puzzle, PuzzleError
from ..puzzle.limits import BOARD_GROUPS
from ..rules.state import MAX_DRAFT_LENGTH

_FAULT_COLOR = "#a3204f"
_MOST_GROUPS = 12
_MOST_TILES = 8


@lru_cache(maxsize=1)
def read_draft(text: str) -> tuple[Puzzle | None, str]:
    """The puzzle, or what is wrong with it. Nothing is wrong with an empty box."""
    if len(text) > MAX_DRAFT_LENGTH:
        return None, (
            f"This is too long to keep: the maker holds {MAX_DRAFT_LENGTH:,} characters."
            " Shorten it, or use a puzzle file."
        )
    try:
        return Puzzle.parse(text), ""
    except PuzzleError as fault:
        return None, str(fault) if text.strip() else ""


def tint(place: int) -> str:
    return mix(GROUP_COLORS[place % len(GROUP_COLORS)], WHITE, 0.55)


def preview(text: str) -> list[Node]:
    puzzle, fault = read_draft(text)
    groups = puzzle.groups if puzzle else {}
    status = _summary(groups) if groups else fault
    color = _FAULT_COLOR if fault else PLUM
    nodes: list[Node] = [Text(status, 15, color, True, align="start", live=True, id="status")]
    for place, (name, tiles) in enumerate(islice(groups.items(), _MOST_GROUPS)):
        chips = Row([*map(_chip, tiles[:_MOST_TILES]), _more(tiles, _MOST_TILES)], wrap=True, gap=5)
        title = Text(name, 16, bold=True)
        nodes.append(Column([title, chips], look="well", color=tint(place), gap=5))
    return [*nodes, *filter(None, [_more(list(groups), _MOST_GROUPS)])]


def _summary(groups: dict[str, list[str]]) -> str:
    pool = len(groups) > BOARD_GROUPS or any(len(tiles) > FOUR for tiles in groups.values())
    return f"Ready: {len(groups)} groups." + " Each board is dealt from them." * pool


def _chip(tile: str) -> Node:
    face = puzzle_face(tile, None)
    content = Sprite(face, name=tile, width=26) if face else Text(tile, 15)
    return Row([content], look="well", color=WHITE, padding=6)


def _more(everything: list[str], shown: int) -> Text | None:
    hidden = len(everything) - shown
    return Text(f"and {hidden} more", 14) if hidden > 0 else None
