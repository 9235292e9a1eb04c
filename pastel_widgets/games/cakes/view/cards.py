"""The cards that celebrate something: a recipe, a bakery, a gift or the player's return."""

from functools import partial
from typing import TYPE_CHECKING

from ....engine import count
from ....scene import Button, Dialog, Look, Node, Row, Text, picture
from ....scene.palette import GOLD, MINT, PLUM, WHITE
from ..art import cake, props
from ..art.themes import THEMES
from ..content.bakeries import BAKERIES, MAP_PIECES, SECRETS
from ..rules.events import BakeryOpened, CameBack, Discovered, GiftDoubled, GiftOpened, SecretFound
from ..rules.shop import earning
from ..rules.state import Gift
from .book import BONUS
from .pieces import coins, heading, remark, spotlight

if TYPE_CHECKING:
    from .view import CakesView

News = Discovered | SecretFound | BakeryOpened | GiftOpened | GiftDoubled | CameBack


def card(view: "CakesView", news: News) -> Dialog:
    game = view.game

    def show(title: str, look: Look, *below: Node | None) -> Dialog:
        children = [heading(title), spotlight(look), *below]
        return Dialog(children, view.close, id=f"card-{news!r}", name=title)

    def okay(label: str, color: str = MINT) -> Node:
        return Button(label, view.close, color=color)

    match news:
        case Discovered(bakery, level):
            earns = game.state.shops[bakery].boosted(earning(level))
            worth = Row([remark(f"Level {level}"), coins(earns, "+{}/s")], gap=14)
            name = _name(view.recipe_name(level, bakery))
            return show("New recipe!", view.model(level, bakery), name, worth, okay("Yummy!"))
        case SecretFound(recipe):
            model = cake.cake(SECRETS[recipe].recipe)
            return show("Secret recipe!", model, _name(recipe), remark(BONUS), okay("Wow!"))
        case BakeryOpened(bakery):
            found = BAKERIES[bakery]
            go = Button("Let’s go!", partial(view.travel, bakery), color=MINT)
            title = "Secret bakery!" if found.secret else "New bakery!"
            words = remark("Your other bakeries keep earning.")
            return show(title, picture(THEMES[bakery].emblem), _name(found.title), words, go)
        case GiftOpened(gift, map_piece):
            piece = remark(f"And a piece of star map: {game.tally('map pieces')} of {MAP_PIECES}!")
            double = Button(
                "Watch a show to double it", view.watch_show, picture("television"), GOLD, 15
            )
            extras = piece if map_piece else None, double if game.state.gift else None
            return show("A gift!", *_contents(view, gift), *extras, okay("Thank you!", WHITE))
        case GiftDoubled(gift):
            return show("Doubled!", *_contents(view, gift), okay("Hooray!"))
        case CameBack(seconds, earned):
            words = remark(f"Your cakes earned this in {_duration(seconds)}.")
            amount = Row([coins(earned, "+{}", 30)])
            return show("Welcome back!", props.coin_pile(), amount, words, okay("Collect"))


def _name(text: str) -> Node:
    return Text(text, size=23, color=PLUM, bold=True)


def _contents(view: "CakesView", gift: Gift) -> tuple[Look, Node]:
    if gift.level:
        return view.model(gift.level), _name(f"+1 {view.recipe_name(gift.level)}")
    return props.coin_pile(), Row([coins(gift.coins, "+{}", 30)])


def _duration(seconds: int) -> str:
    """
    >>> _duration(61), _duration(7500)
    ('1 minute', '2 hours 5 minutes')
    """
    amounts = zip(divmod(seconds // 60, 60), ("hour", "minute"), strict=True)
    return " ".join(count(n, unit) for n, unit in amounts if n)
