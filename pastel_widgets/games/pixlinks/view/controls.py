"""Everything around the board: the top bar, the clue, the buttons and the background."""

from collections.abc import Callable
from functools import cache

from ....scene import (
    Art,
    Board,
    Button,
    Column,
    Node,
    Row,
    Sprite,
    Text,
    icon,
    picture,
    stickers,
    tool,
)
from ....scene.motion import PULSE
from ....scene.palette import GOLD, LEMON, MINT, WHITE
from ..art import scenery
from ..rules import PixLinksGame
from .banners import pop_in

_WIDTH, _HEIGHT = 330, 104


def progress(game: PixLinksGame) -> Node:
    title = {"levels": f"Level {game.level}", "daily": "Daily", "puzzle": "Puzzle"}[game.state.mode]
    earned = game.board.stars
    stars = [Sprite(stickers.star(place < earned), width=18) for place in range(3)]
    rating = Row(stars, id="rating", name=f"{earned} of 3 stars", gap=0)
    return Column([Text(title, 16, bold=True), rating], look="pill", gap=0, padding=2, width=104)


def clue_text(game: PixLinksGame) -> str:
    group = game.board.clue
    if group is None:
        return "Find 4 that go together"
    # The picture groups have plural names, which finish the sentence; a teacher's may not.
    plural = game.state.mode != "puzzle" and any(word.endswith("s") for word in group.split())
    return f"Find 4 {group}" if plural else f"Find 4: {group}"


def footer(game: PixLinksGame, open_menu: Callable[[], None]) -> Node:
    if game.won:
        menu = tool("Menu", icon("menu"), open_menu)
        onward = Row([_onward(game), menu], id="onward", gap=14, enter=pop_in(0.9, 0.6))
        return Column([onward], id="footer", width=_WIDTH, height=_HEIGHT)
    clue = Text(clue_text(game), 18, bold=True, live=True, width=296, height=26)
    buttons = [
        _action("Hint", game.hint, picture("light-bulb"), LEMON),
        _action("Shuffle", game.shuffle, icon("shuffle")),
        None if game.state.mode == "daily" else _action("New", game.new_board, icon("plus")),
        _action("Menu", open_menu, icon("menu")),
    ]
    rows = [Row([clue], id="clue", look="pill"), Row(buttons, id="buttons")]
    return Column(rows, id="footer", align="center", width=_WIDTH, height=_HEIGHT)


def _action(label: str, do: Callable[[], object], art: Art, color: str = WHITE) -> Button:
    face = Column([Sprite(art, width=26), Text(label, 14, bold=True)], gap=0)
    return Button(name=label, do=do, color=color, children=[face], width=75)


def _onward(game: PixLinksGame) -> Button:
    label, do, color = {
        "levels": ("Next level", game.next_level, GOLD),
        "daily": ("Back to levels", game.play_levels, MINT),
        "puzzle": ("Play again", game.new_board if game.puzzle else game.restart, GOLD),
    }[game.state.mode]
    return Button(label, do, icon("play"), color, 22, loop=PULSE)


@cache
def backdrop() -> Board:
    """It stays still over the drifting sky, which spares tablets' batteries and children's eyes."""
    bubbles = ((90, 130, 300), (880, 250, 380), (400, 60, 130), (640, 880, 280), (130, 800, 220),
               (330, 560, 170), (690, 470, 120), (930, 760, 130))  # fmt: skip
    chains = ((190, 430, -30), (800, 560, 25), (610, 150, -20), (360, 900, 30), (760, 60, 40))
    sparkles = ((300, 250), (705, 330), (90, 600), (860, 690), (450, 965), (560, 40), (250, 720))
    nodes = [Sprite(scenery.bubble(), x=x, y=y, width=size) for x, y, size in bubbles]
    nodes += [Sprite(scenery.chain(), x=x, y=y, angle=angle) for x, y, angle in chains]
    nodes += [Sprite(stickers.glint(WHITE), x=x, y=y, opacity=0.55) for x, y in sparkles]
    return Board(nodes, width=1000, height=1000, fit="cover")
