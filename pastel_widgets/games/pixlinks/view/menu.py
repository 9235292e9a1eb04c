"""The ways to play, and the switch for words."""

from collections.abc import Callable
from datetime import date
from functools import partial

from ....scene import Art, Button, Column, Counter, Dialog, Row, Sprite, Text, picture, stickers
from ....scene.palette import LEMON, LILAC, MINT, PEACH, SKY, WHITE
from ..art import scenery
from ..art.colors import ICE
from ..puzzle import Puzzle
from ..rules import PixLinksGame


def menu(
    game: PixLinksGame,
    featured: Puzzle | None,
    close: Callable[[], None],
    open_maker: Callable[[], None],
) -> Dialog:
    def choice(label: str, do: Callable[[], None], art: Art, color: str) -> Button:
        def choose() -> None:
            close()
            do()

        return Button(label, choose, art, color)

    def puzzle_choice(label: str, puzzle: Puzzle | None) -> Button | None:
        if puzzle is None:
            return None
        return choice(label, partial(game.play_puzzle, puzzle), picture("books"), PEACH)

    words = game.state.words
    heading = [
        Text("PixLinks", 26, bold=True),
        Counter(game.stars, stickers.star(), name="Stars"),
    ]
    choices = [
        choice(f"Level {game.level}", game.play_levels, picture("puzzle-piece"), MINT),
        choice("Daily puzzle", lambda: game.play_daily(date.today()), picture("sun"), SKY),
        puzzle_choice("Teacher’s puzzle", featured),
        puzzle_choice("Last puzzle", None if game.puzzle == featured else game.puzzle),
        choice("Puzzle maker", open_maker, picture("pencil"), LILAC),
        Button(
            f"Words: {'on' if words else 'off'}",
            partial(game.show_words, not words),
            scenery.letters(),
            LEMON if words else WHITE,
            id="words",
            pressed=words,
        ),
    ]
    return Dialog([Row(heading), Column(choices, gap=10)], close, ICE, name="Menu")


def notice(text: str, close: Callable[[], None]) -> Dialog:
    sign = Column([Sprite(picture("broken-chain"), width=64)], align="center")
    content = [sign, Text(text, 18), Button("Keep playing", close, color=MINT)]
    return Dialog(content, close, ICE, name="Puzzle link")
