"""The view: puts the screen together, and remembers which menu or card is open."""

from collections.abc import Callable, Iterable
from typing import Any

from ....engine import Moved
from ....scene import (
    Art,
    Board,
    Counter,
    Dialog,
    Effect,
    Model,
    Scene,
    Sprite,
    View,
    picture,
)
from ....scene.palette import PEACH
from ..art import cake
from ..art.cover import cover
from ..art.sounds import MUSIC
from ..art.themes import THEMES
from ..content.bakeries import BAKERIES, FIRST
from ..content.recipe import Recipe
from ..rules import events
from ..rules.game import CakesGame
from .cards import News, card
from .controls import buttons
from .guide import guide
from .photo import photo_cake
from .reactions import celebrations, echoes
from .scenery import backdrop, furniture
from .shelf import shelf
from .show import baking_show
from .table import Table

Menu = Callable[["CakesView"], Dialog]

WORTH_A_CARD = 60
"""A shorter absence, in seconds, is paid for quietly."""


class CakesView(View[CakesGame]):
    title = "Merge Cakes"
    tagline = "Merge sweet cakes into sweeter ones"
    color = PEACH
    photo_offer = ("Photo Cake", "birthday-cake")

    def __init__(self, game: CakesGame) -> None:
        super().__init__(game)
        self.custom: dict[int, Any] = {}
        """A level's stand-in: a `Recipe`, or a pythreejs mesh one unit in radius, on y=0."""
        self.table = Table(self)
        self._by_hand = False
        self.reset()

    @classmethod
    def cover(cls) -> Art:
        return cover()

    def reset(self) -> None:
        self.table.clear()
        self._menu: Menu | None = None
        self._news: list[News] = []
        self._breaking_news: list[News] = []

    def scene(self) -> Scene:
        game, here = self.game, self.game.state.here
        purse = Counter(
            game.coins,
            picture("coin"),
            rate=game.income,
            since=game.state.milliseconds // 1000,
            size=22,
            id="coins",
            name="Total Coins",
        )
        # Built ahead, so the first tap on Serve does not wait for the 3D library.
        in_the_oven = Sprite(self.model(game.shop.oven), hidden=True, id="oven")
        stall = [*furniture(here), in_the_oven, *shelf(self), *self.table.nodes(), *guide(game)]
        return Scene(
            [Board(stall, width=360, height=586, grow=1, id=f"stall-{here}"), buttons(self)],
            middle=purse,
            sky=THEMES[here].sky,
            backdrop=backdrop(here),
            dialog=self._dialog(),
            music=MUSIC,
            screen=here,
        )

    def react(self, event: object) -> Iterable[Effect]:
        match event:
            case events.Slid(source, target):
                self.table.follow(source, target)
            case events.Merged(source=plate) | events.Sold(plate):
                self.table.forget(plate)
            case events.Visited():
                self.table.clear()
                self._menu = None
            case events.Discovered(bakery, 1) if bakery == FIRST:
                return ()  # A card over the very first cake would only be in the way.
            case events.CameBack(seconds) if seconds < WORTH_A_CARD:
                return ()
            case Moved(move):
                # Code cannot close a card, so its next move does.
                kept = self._news if self._by_hand or move.name in ("wait", "come_back") else []
                self._news, self._breaking_news = [*kept, *self._breaking_news], []
        if isinstance(event, News):
            self._breaking_news.append(event)
        return [*(() if self._by_hand else echoes(self, event)), *celebrations(event)]

    def returned(self, seconds_away: float) -> None:
        self.game.come_back(seconds_away)

    def use_photo(self) -> None:
        self._news.clear()
        self.open(photo_cake)

    def model(self, level: int, bakery: str = "", top: Art | None = None) -> Model:
        return cake.cake(self._source(level, bakery), top)

    def recipe_name(self, level: int, bakery: str = "") -> str:
        return self._source(level, bakery).name or "My Cake"

    # What gestures call.

    def by_hand(self, move: Callable[..., object], *args: object, **keywords: object) -> None:
        """Make a move whose feedback the browser has already played."""
        self._by_hand = True
        try:
            move(*args, **keywords)
        finally:
            self._by_hand = False

    def open(self, menu: Menu) -> None:
        self._menu = menu

    def close(self) -> None:
        """Close the card or the menu that is in front."""
        if not self._news:
            self._menu = None
        elif isinstance(self._news.pop(0), events.GiftOpened) and self.game.state.gift:
            self.by_hand(self.game.skip_show)

    def watch_show(self) -> None:
        self.by_hand(self.game.watch_show)
        del self._news[:1]

    def travel(self, bakery: str) -> None:
        self.close()
        self.by_hand(self.game.visit, bakery)

    def _source(self, level: int, bakery: str) -> Recipe | Any:
        return self.custom.get(level) or BAKERIES[bakery or self.game.state.here].recipe(level)

    def _dialog(self) -> Dialog | None:
        if self.game.state.show_ends:
            return baking_show(self)
        if self._news:
            return card(self, self._news[0])
        return self._menu(self) if self._menu else None
