"""The recipe book, a page for each twelve levels of each bakery, and the secrets' riddles."""

from functools import partial
from typing import TYPE_CHECKING

from ....scene import (
    Animate,
    Button,
    Column,
    Dialog,
    Grid,
    Group,
    Look,
    Model,
    Motion,
    Node,
    Play,
    Row,
    Sprite,
    Tap,
    Text,
    icon,
    picture,
)
from ....scene.palette import BLUSH, LILAC, MAUVE, PLUM, WHITE, mix
from ....scene.sound import POP
from ..art import cake, props
from ..art.themes import THEMES
from ..content.bakeries import BAKERIES
from ..content.recipe import Secret
from .pieces import heading, remark, spotlight

if TYPE_CHECKING:
    from .view import CakesView

PAGE = 12
BONUS = "It stands on the shelf, and this bakery earns 20% more."
_TWIRL = Motion(0.9, spin=(0, 360))


def recipes(view: "CakesView", bakery: str = "", page: int = 0) -> Dialog:
    shops = view.game.state.shops
    shop = shops.get(bakery, view.game.shop)
    here = BAKERIES[shop.name]

    def turn(name: str, art: Look, to: str, page: int, color: str = WHITE) -> Node:
        go = partial(view.open, partial(recipes, bakery=to, page=page))
        return Button(do=go, art=art, name=name, color=color)

    tabs = [
        turn(each.title, picture(THEMES[name].emblem), name, 0, LILAC if each is here else WHITE)
        for name, each in BAKERIES.items()
        if name in shops
    ]
    entries = [
        _entry(f"Level {level}", view.recipe_name(level, shop.name), view.model(level, shop.name))
        if level <= shop.best
        else _entry(f"Level {level}")
        for level in range(page * PAGE + 1, (page + 1) * PAGE + 1)
    ]
    for secret in here.secrets if page == 0 else ():
        found = secret.recipe.name in shop.secrets
        entries.append(
            _entry("Secret", secret.recipe.name, cake.cake(secret.recipe))
            if found
            else _entry("Secret")
        )
    arrows = [
        turn("Previous page", icon("back"), shop.name, page - 1) if page else None,
        turn("Next page", icon("next"), shop.name, page + 1)
        if shop.best >= (page + 1) * PAGE
        else None,
    ]
    children = [
        heading("Recipe Book"),
        Row(tabs, gap=4, wrap=True) if len(tabs) > 1 else None,
        remark(f"{here.title}: {shop.best + len(shop.secrets)} found"),
        Grid(entries, columns=3, gap=6, id=f"page-{shop.name}-{page}"),
        Row(arrows) if any(arrows) else None,
    ]
    return Dialog(children, view.close, id="book", name="Recipe Book")


def _entry(rank: str, name: str = "", model: Model | None = None) -> Node:
    if model:
        twirl = Tap(lambda: None, (Play(POP), Animate(_TWIRL)))
        look: Node = Sprite(model, width=86, name=name, tap=twirl)
    else:
        cover = Sprite(props.cloche(LILAC if rank == "Secret" else mix(MAUVE, WHITE, 0.7)), y=20)
        look = Group([cover], width=70, height=102)
    words = [Text(name or "?", size=13, color=PLUM, bold=True), Text(rank, size=12, color=MAUVE)]
    color = BLUSH if model else WHITE
    return Column(
        [look, *words], look="panel", color=color, padding=4, gap=0, align="center", justify="start"
    )


def riddle(view: "CakesView", secret: Secret) -> Dialog:
    if secret.recipe.name in view.game.shop.secrets:
        children = [heading(secret.recipe.name), spotlight(cake.cake(secret.recipe)), remark(BONUS)]
    else:
        clue = [
            Sprite(props.cloche(), width=96),
            Sprite(props.pattern_hint(secret.pattern), width=80),
        ]
        children = [
            heading("Secret recipe"),
            Row(clue, gap=20),
            Text(secret.riddle, size=18, color=PLUM, bold=True),
            remark(f"Lay out cakes of level {secret.least} or more to find it."),
        ]
    return Dialog(children, view.close, id="riddle", name="Secret recipe")
