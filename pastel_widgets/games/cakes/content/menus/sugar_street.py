"""The first bakery: everyday favourites, up to a wedding cake."""

from .. import flavours as f
from ..recipe import Face, Icing, Recipe, Secret, Tier, Topping

RECIPES = (
    Recipe(
        "Cherry Pop", Tier("cylinder", f.BERRY, 0.82, 0.8), Face(), Topping("cherry", size=1.15)
    ),
    Recipe(
        "Choco Vanilla",
        Tier("cylinder", f.CHOCOLATE, 0.92, 0.72),
        Face("joy"),
        Tier("cylinder", f.VANILLA, 0.6, 0.55),
    ),
    Recipe(
        "Tiramisu",
        Tier("cube", (f.COCOA, f.VANILLA, f.VANILLA, f.VANILLA, f.COCOA), 0.68, 1.2),
        Face("wink", 0.5),
        Icing("sprinkles", f.RAINBOW),
    ),
    Recipe(
        "Sprinkle Cupcake",
        Tier("cup", f.SKY, 0.86, 0.8),
        Face(),
        Tier("swirl", f.ROSE, 0.92, 1),
        Icing("sprinkles", f.RAINBOW),
        Topping("cherry"),
    ),
    Recipe(
        "Caramel Wobble",
        Tier("tart", f.CREAM, 1.08, 0.14),
        Tier("pudding", f.LEMON, 0.98, 1.15),
        Icing("drip", f.CARAMEL),
        Face("joy", 0.34),
        Topping("cream", size=1.5),
        Topping("leaves", size=0.8, x=0.3),
    ),
    Recipe(
        "Strawberry Slice",
        Tier("slice", (f.SPONGE, f.BERRY, f.SPONGE, f.CREAM, f.CREAM), 1.15, 1.05),
        Face("smile", 0.42),
        Topping("strawberry", size=1.5),
    ),
    Recipe(
        "Donut Duo",
        Tier("donut", f.SPONGE, 1.05, 0.85),
        Icing("drip", f.CHOCOLATE),
        Face("cat", 0.36),
        Tier("donut", f.SPONGE, 0.82, 0.62),
        Icing("drip", f.BERRY),
        Icing("sprinkles", (f.CREAM, f.LEMON, f.SKY)),
    ),
    Recipe(
        "Rainbow Layers",
        Tier("round", f.RAINBOW, 0.95, 1.4),
        Icing("glaze"),
        Face("joy"),
        Topping("cream", count=8, size=0.75),
        Topping("rainbow"),
    ),
    Recipe(
        "Macaron Tower",
        Tier("macaron", (f.MINT, f.CREAM), 1, 0.78),
        Face("wink", 0.66),
        Tier("macaron", (f.BERRY, f.CREAM), 0.78, 0.62),
        Tier("macaron", (f.LILAC, f.CREAM), 0.56, 0.48),
        Topping("bow", f.JAM),
    ),
    Recipe(
        "Sweetheart",
        Tier("heart", f.JAM, 1.02, 0.95),
        Icing("frill"),
        Icing("glaze", f.ROSE),
        Icing("pearls"),
        Face("smile", 0.5),
        Topping("heart", f.CHERRY, size=1.7),
    ),
    Recipe(
        "Birthday Wish",
        Tier("round", f.SKY, 1.02, 0.85),
        Icing("drip"),
        Face("joy", 0.36),
        Icing("frill", f.LEMON),
        Tier("round", f.LEMON, 0.68, 0.62),
        Icing("drip", f.BERRY),
        Topping("candle", (f.JAM, f.LAGOON, f.GRAPE), count=5),
    ),
    Recipe(
        "Wedding Bells",
        Tier("flower", f.CREAM, 1.05, 0.75),
        Icing("frill", f.BERRY),
        Face("sleepy", 0.55),
        Topping("blossom", f.BERRY, count=7, size=0.7),
        Tier("round", f.ROSE, 0.66, 0.58),
        Icing("pearls"),
        Tier("round", f.CREAM, 0.44, 0.5),
        Icing("ribbon", f.JAM),
        Topping("crown"),
    ),
)

SECRETS = (
    Secret(
        Recipe(
            "Teddy Bun",
            Tier("cup", f.ROSE, 0.9, 0.45),
            Tier("ball", f.CRUST, 0.92, 1.5, 0.4),
            Face("cat", 0.52),
            Topping("round ears", f.CRUST),
            Topping("bow", f.JAM, size=0.8),
        ),
        pattern="000",
        least=4,
        riddle="Three of a kind stand side by side.",
    ),
    Secret(
        Recipe(
            "Unicorn Dream",
            Tier("round", f.CREAM, 0.92, 1.2),
            Icing("frill", f.RAINBOW),
            Face("sleepy", 0.5),
            Topping("pointed ears", f.CREAM),
            Topping("blossom", (f.BERRY, f.LILAC, f.SKY), count=5, size=0.8),
            Topping("horn", size=1.2),
        ),
        pattern="012",
        least=5,
        riddle="Three stairs in a row, each one level higher.",
    ),
)
