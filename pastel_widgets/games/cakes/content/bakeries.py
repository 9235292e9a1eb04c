"""The five bakeries, and what opens each."""

from dataclasses import dataclass

from .endless import invent
from .menus import coconut_cove, fairy_glade, snowdrop_lodge, starlight_cafe, sugar_street
from .recipe import Recipe, Secret

MAP_PIECES = 8


@dataclass(frozen=True)
class Bakery:
    name: str
    title: str
    recipes: tuple[Recipe, ...]
    secrets: tuple[Secret, ...]
    worth: int
    """The coins a second that a level-1 cake earns here."""
    cost: int
    """The price of the first serve. The other prices here are multiples of it."""
    key: tuple[str, int] = ("", 0)
    """What opens it: a bakery's name and a level to bake there, or a tally and its goal."""
    hint: str = ""
    secret: bool = False

    def recipe(self, level: int) -> Recipe:
        return self.recipes[level - 1] if level <= len(self.recipes) else invent(self.name, level)


_ALL = (
    Bakery("street", "Sugar Street", sugar_street.RECIPES, sugar_street.SECRETS, worth=1, cost=150),
    Bakery(
        "cove",
        "Coconut Cove",
        coconut_cove.RECIPES,
        coconut_cove.SECRETS,
        worth=2_000,
        cost=24_000,
        key=("street", 12),
        hint="Bake a level 12 cake in Sugar Street.",
    ),
    Bakery(
        "lodge",
        "Snowdrop Lodge",
        snowdrop_lodge.RECIPES,
        snowdrop_lodge.SECRETS,
        worth=4_000_000,
        cost=40_000_000,
        key=("cove", 12),
        hint="Bake a level 12 cake in Coconut Cove.",
    ),
    Bakery(
        "glade",
        "Fairy Glade",
        fairy_glade.RECIPES,
        fairy_glade.SECRETS,
        worth=300_000_000,
        cost=50_000_000_000,
        key=("secrets", 5),
        hint="The fairies will show the way to a baker who knows 5 secret recipes.",
        secret=True,
    ),
    Bakery(
        "stars",
        "Starlight Café",
        starlight_cafe.RECIPES,
        starlight_cafe.SECRETS,
        worth=10_000_000_000,
        cost=25_000_000_000_000,
        key=("map pieces", MAP_PIECES),
        hint="Once three bakeries are open, look inside gifts for the pieces of a star map.",
        secret=True,
    ),
)
BAKERIES = {bakery.name: bakery for bakery in _ALL}
FIRST = _ALL[0].name
SECRETS = {secret.recipe.name: secret for bakery in _ALL for secret in bakery.secrets}
