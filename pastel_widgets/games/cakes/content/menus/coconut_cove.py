"""The beach bakery: fruit, jelly and ice cream."""

from .. import flavours as f
from ..recipe import Face, Icing, Recipe, Secret, Tier, Topping

RECIPES = (
    Recipe(
        "Lime Tart",
        Tier("tart", f.CRUST, 1, 0.62),
        Face(),
        Tier("dome", f.LIME, 0.86, 0.22),
        Topping("citrus", f.LIME, size=1.15),
    ),
    Recipe(
        "Mango Jelly",
        Tier("jelly", f.MANGO, 0.92, 1.1),
        Face("joy", 0.38),
        Topping("cream", size=1.2),
    ),
    Recipe(
        "Melon Wedge",
        Tier("slice", (f.LEAF, f.LIME, f.JAM, f.JAM, f.JAM, f.JAM), 1.12, 1),
        Icing("sprinkles", f.CHOCOLATE),
        Face("cat", 0.6),
    ),
    Recipe(
        "Coconut Cup",
        Tier("bowl", f.COCOA, 0.95, 0.95, sink=0.15),
        Icing("pearls"),
        Face("wink", 0.55),
        Tier("dome", f.CREAM, 0.8, 0.3),
        Topping("parasol", f.JAM, size=1.1, x=0.2),
        Topping("blossom", f.HONEY, x=-0.5),
    ),
    Recipe(
        "Banana Roll",
        Tier("roll", (f.LEMON, f.CARAMEL, f.CREAM), 0.95, 1.4),
        Face("smile", 0.5),
        Topping("cream", size=1.2),
        Topping("cherry", x=0.4, size=0.8),
    ),
    Recipe(
        "Pineapple Puff",
        Tier("egg", f.HONEY, 0.85, 1.6, sink=0.2),
        Icing("dots", f.MANGO),
        Face("joy"),
        Topping("leaves", size=2.1),
    ),
    Recipe(
        "Starfish Shortcake",
        Tier("star", (f.SPONGE, f.CREAM, f.PEACH, f.PEACH), 1.2, 0.85),
        Icing("pearls", f.JAM),
        Face("smile", 0.5),
        Topping("shell", size=1.3),
    ),
    Recipe(
        "Triple Sundae",
        Tier("stand", f.LILAC, 0.5, 0.3),
        Tier("bowl", f.LILAC, 0.95, 0.75),
        Face("joy", 0.55),
        Tier("puffs", (f.BERRY, f.MINT, f.VANILLA), 0.85, 1, 0.1),
        Topping("cherry"),
        Topping("wafer", x=0.5, size=1.2),
    ),
    Recipe(
        "Splashy Whale",
        Tier("cloud", f.ICE, 1.1, 0.35),
        Tier("ball", f.SKY, 0.95, 1.4, 0.25),
        Face("smile", 0.48),
        Topping("fins", f.SKY, size=1.1),
        Topping("spout", size=1.2),
    ),
    Recipe(
        "Palm Island",
        Tier("flower", f.LAGOON, 1.1, 0.75),
        Icing("drip"),
        Face("wink", 0.36),
        Tier("dome", f.SPONGE, 0.75, 0.42),
        Topping("palm", size=1.3),
        Topping("shell", x=0.5, size=0.6),
    ),
    Recipe(
        "Lava Cake",
        Tier("tart", f.MATCHA, 1.1, 0.25),
        Tier("pudding", f.COCOA, 1, 1.3),
        Icing("drip", f.JAM),
        Face("joy", 0.3),
        Tier("dome", f.MANGO, 0.55, 0.15),
        Topping("spout", f.HONEY, size=1.4),
    ),
    Recipe(
        "Sandcastle",
        Tier("square", f.SPONGE, 0.95, 0.8),
        Icing("frill", f.LAGOON),
        Face("cat", 0.55),
        Topping("turret", f.LAGOON, count=4, size=0.8),
        Tier("round", f.VANILLA, 0.48, 0.7),
        Icing("dots", f.PEACH),
        Topping("turret", f.JAM, size=1.2),
    ),
)

SECRETS = (
    Secret(
        Recipe(
            "Turtle Bun",
            Tier("flower", f.LIME, 1.08, 0.7),
            Face("smile", 0.5),
            Tier("dome", f.LEAF, 0.9, 0.85),
            Icing("dots", f.LEMON),
            Icing("frill", f.VANILLA),
            Topping("blossom", f.JAM, size=1.2),
        ),
        pattern="00/00",
        least=4,
        riddle="Four of a kind huddle in a square.",
    ),
    Secret(
        Recipe(
            "Mermaid Pearl",
            Tier("jelly", f.LAGOON, 1.05, 0.9),
            Icing("frill", f.LILAC),
            Face("sleepy", 0.52),
            Tier("bowl", f.ROSE, 0.75, 0.35),
            Topping("shell", f.LILAC, size=2.5),
            Tier("ball", f.CREAM, 0.34, 0.68, 0.1),
        ),
        pattern="0../.0./..0",
        least=6,
        riddle="Three of a kind slide down a slope to the right.",
    ),
)
