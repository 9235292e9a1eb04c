"""The upgrades, the map of bakeries and the awards."""

from functools import partial
from typing import TYPE_CHECKING

from ....scene import Bar, Button, Dialog, Look, Node, Row, Sprite, Text, icon, picture
from ....scene.palette import GOLD, LEMON, MINT, PLUM, WHITE, mix
from ..art.themes import THEMES
from ..content.awards import AWARDS, Award
from ..content.bakeries import BAKERIES, Bakery
from ..rules.shop import WIDE_PLATES, Upgrade
from .pieces import caption, coins, heading, price_button, remark

if TYPE_CHECKING:
    from .view import CakesView


def upgrades(view: "CakesView") -> Dialog:
    shop = view.game.shop

    def offer(upgrade: Upgrade, art: str, title: str, effect: str) -> Node:
        buy = partial(view.by_hand, view.game.buy, upgrade)
        action: Node = price_button(f"Buy {title}", shop.upgrade_price(upgrade), buy, MINT)
        if upgrade == "table" and len(shop.board) == WIDE_PLATES:
            action = Sprite(icon("check"), name="Bought")
        elif obstacle := shop.upgrade_obstacle(upgrade):
            action, effect = Sprite(picture("locked"), name="Locked"), obstacle
        return _row(f"upgrade-{upgrade}", picture(art), caption(title, effect), action)

    rows = [
        offer("oven", "fire", "Better oven", f"Serve level {shop.oven + 1} cakes."),
        offer(
            "sprinkles", "sparkles", "Sprinkles", f"Raise your coin bonus to {shop.percent - 75}%."
        ),
        offer("table", "fork-and-knife-with-plate", "Bigger table", "Four more plates."),
    ]
    return _menu(view, "Upgrades", remark(f"For {view.game.bakery.title}"), *rows)


def bakeries(view: "CakesView") -> Dialog:
    return _menu(view, "Bakeries", *(_bakery(view, bakery) for bakery in BAKERIES.values()))


def _bakery(view: "CakesView", bakery: Bakery) -> Node:
    game, theme, id = view.game, THEMES[bakery.name], f"bakery-{bakery.name}"
    if not (shop := game.state.shops.get(bakery.name)):
        tally, goal = bakery.key
        progress = Bar(game.tally(tally), goal, GOLD, name="Progress")
        title, art = ("Secret bakery", "old-key") if bakery.secret else (bakery.title, "locked")
        return _row(id, picture(art), caption(title, bakery.hint, progress))
    visit = partial(view.by_hand, game.visit, bakery.name)
    action = (
        Text("Here", size=15, color=PLUM, bold=True)
        if shop is game.shop
        else Button("Go", visit, color=MINT, name=f"Go to {bakery.title}")
    )
    earns = Row([coins(shop.income, "+{}/s", 14)], justify="start")
    color = mix(theme.awning, WHITE, 0.78)
    return _row(id, picture(theme.emblem), caption(bakery.title, earns), action, color)


def awards(view: "CakesView") -> Dialog:
    game = view.game
    won, waiting = game.awards, game.state.prizes
    order = sorted(AWARDS.values(), key=lambda a: (a.name not in waiting, a.name in won))
    count = remark(f"{len(won)} of {len(AWARDS)} won")
    return _menu(view, "Awards", count, *(_award(view, award) for award in order))


def _award(view: "CakesView", award: Award) -> Node:
    game, id, art = view.game, f"award-{award.name}", picture(award.picture)
    words = caption(award.name, award.task)
    if award.name in game.state.prizes:
        claim = partial(view.by_hand, game.claim, award.name)
        button = Button("Claim", claim, color=GOLD, size=15, name=f"Claim {award.name}")
        return _row(id, art, words, button, LEMON)
    if game.tally(award.tally) >= award.goal:
        return _row(id, art, words, Sprite(picture("sports-medal"), name="Won"))
    progress = Bar(100 * game.tally(award.tally) // award.goal, name="Progress")
    return _row(id, art, caption(award.name, award.task, progress))


def _row(id: str, art: Look, words: Node, action: Node | None = None, color: str = WHITE) -> Node:
    return Row([Sprite(art, width=38), words, action], id=id, look="panel", color=color, padding=10)


def _menu(view: "CakesView", title: str, *rows: Node) -> Dialog:
    return Dialog([heading(title), *rows], view.close, id=title.lower(), name=title)
