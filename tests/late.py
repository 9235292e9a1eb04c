"""Games that have been played for a long time."""

from pastel_widgets.games import PixLinksGame, PrincessGame
from tests.games.cakes.players import Greedy


def late_princess():
    game = PrincessGame(seed=1)
    for turn in range(200):
        game.feed(), game.play(), game.paint(turn % 5)
    for name in ("luna", "peach", "tiara", "shoes"):
        game.buy(name)
    return game


def late_cakes():
    player = Greedy(seed=1)
    player.play(3600)
    return player.game.copy()


def late_pixlinks():
    return PixLinksGame(seed=1, level=60)


GAMES = {"MyPrincess": "PrincessGame", "MergeCakes": "CakesGame", "PixLinks": "PixLinksGame"}
LATE = {"MyPrincess": late_princess, "MergeCakes": late_cakes, "PixLinks": late_pixlinks}


def showing(widget, late):
    """A cell that shows a new or a late game as `w`."""
    save = LATE[widget]().save() if late else None
    start = f"game={GAMES[widget]}.load({save!r})" if late else "seed=1"
    return f"from pastel_widgets.games import *\nw = {widget}({start}, fullscreen=True); w"
