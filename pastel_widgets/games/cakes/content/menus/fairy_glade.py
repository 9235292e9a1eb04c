"""A secret bakery in the woods."""

from .. import flavours as f
from ..recipe import Face, Icing, Recipe, Secret, Tier, Topping

RECIPES = (
    Recipe(
        "Acorn Bite",
        Tier("ball", f.CRUST, 0.8, 1.35, sink=0.2),
        Face("smile", 0.42),
        Tier("dome", f.CHOCOLATE, 0.84, 0.55, 0.4),
        Icing("dots", f.COCOA),
        Topping("leaves", size=0.9),
    ),
    Recipe(
        "Berry Basket",
        Tier("cup", f.SPONGE, 0.95, 0.75),
        Face("joy"),
        Tier("dome", f.CREAM, 0.85, 0.2),
        Topping("ball", (f.BLUEBERRY, f.JAM), count=8),
        Topping("strawberry", size=1.2),
    ),
    Recipe(
        "Toadstool",
        Tier("round", f.VANILLA, 0.6, 0.95),
        Face("smile", 0.36),
        Tier("dome", f.CHERRY, 1.02, 0.8, 0.05),
        Icing("dots"),
    ),
    Recipe(
        "Matcha Roll",
        Tier("roll", (f.MATCHA, f.BERRY, f.CREAM), 0.95, 1.4),
        Face("sleepy", 0.5),
        Topping("blossom", f.BERRY, size=1.3),
    ),
    Recipe(
        "Bunny Mochi",
        Tier("flower", f.LIME, 1, 0.18),
        Tier("dome", f.ROSE, 0.88, 1.1),
        Face("cat", 0.36),
        Topping("long ears", f.ROSE),
    ),
    Recipe(
        "Honey Hive",
        Tier("egg", (f.HONEY, f.LEMON, f.HONEY, f.LEMON, f.HONEY, f.LEMON), 0.9, 1.55, sink=0.2),
        Icing("drip", f.CARAMEL),
        Face("joy", 0.36),
        Topping("wings", f.SKY, size=1.4),
        Topping("blossom", f.CREAM),
    ),
    Recipe(
        "Daisy Charlotte",
        Tier("round", f.LILAC, 0.9, 1),
        Icing("fingers", f.VANILLA),
        Face("wink", 0.58),
        Topping("blossom", (f.CREAM, f.LEMON), count=6, size=0.85),
        Topping("blossom", f.JAM, size=1.4),
    ),
    Recipe(
        "Pancake Fox",
        Tier("round", (f.CRUST, f.SPONGE, f.CRUST, f.SPONGE), 1.05, 0.6),
        Tier("ball", f.MANGO, 0.82, 1.2, 0.2),
        Face("cat", 0.48),
        Topping("pointed ears", f.MANGO, size=1.25),
    ),
    Recipe(
        "Butterfly Kiss",
        Tier("heart", f.LILAC, 1.05, 0.9),
        Icing("drip"),
        Face("sleepy", 0.36),
        Icing("frill", f.MINT),
        Topping("butterfly", f.BERRY, size=1.9),
    ),
    Recipe(
        "Frog Prince",
        Tier("flower", f.LEAF, 1.12, 0.22),
        Tier("macaron", (f.LIME, f.CREAM), 0.95, 1.15),
        Face("joy", 0.68),
        Topping("ball", f.LIME, count=2, size=1.35),
        Topping("crown"),
    ),
    Recipe(
        "Blossom Pagoda",
        Tier("square", f.VANILLA, 0.75, 0.85),
        Face("smile", 0.36),
        Tier("roof", f.JAM, 1, 0.45),
        Tier("square", f.CREAM, 0.48, 0.45, 0.25),
        Tier("roof", f.JAM, 0.74, 0.4),
        Tier("square", f.CREAM, 0.3, 0.4, 0.22),
        Tier("roof", f.JAM, 0.5, 0.45),
        Topping("blossom", size=0.8),
    ),
    Recipe(
        "Fairy Queen",
        Tier("jelly", f.BERRY, 1.08, 0.95),
        Icing("frill", f.MINT),
        Face("sleepy", 0.52),
        Topping("blossom", f.LEMON, count=6, size=0.6),
        Tier("ball", f.ROSE, 0.55, 0.95, 0.1),
        Icing("dots"),
        Topping("wings", f.LILAC, size=1.4),
        Topping("crown", size=1.1),
    ),
)

SECRETS = (
    Secret(
        Recipe(
            "Baby Dragon",
            Tier("cup", f.HONEY, 0.88, 0.5),
            Tier("egg", f.MINT, 0.84, 1.5, 0.35),
            Face("cat", 0.48),
            Topping("wings", f.GRAPE, size=1.4),
            Topping("horn", f.LILAC, count=2, size=0.7),
        ),
        pattern="0.0/.../.../0.0",
        least=5,
        riddle="Four of a kind guard the four corners.",
    ),
    Secret(
        Recipe(
            "Wishing Tree",
            Tier("tart", f.MATCHA, 1, 0.22),
            Tier("pudding", f.COCOA, 0.68, 0.9),
            Face("sleepy"),
            Tier("puffs", (f.BERRY, f.ROSE), 1.05, 1.25, 0.05),
            Topping("butterfly", f.SKY),
        ),
        pattern=".0./0.0/.0.",
        least=6,
        riddle="Four of a kind dance in a fairy ring.",
    ),
)
