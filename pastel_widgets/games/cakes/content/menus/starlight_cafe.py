"""A secret bakery above the clouds."""

from .. import flavours as f
from ..recipe import Face, Icing, Recipe, Secret, Tier, Topping

RECIPES = (
    Recipe(
        "Stardust Drop",
        Tier("drop", f.LEMON, 0.8, 1.4),
        Face("smile", 0.32),
        Icing("sprinkles", (f.CREAM, f.MANGO)),
    ),
    Recipe(
        "Cloud Puff",
        Tier("cloud", f.CREAM, 1.05, 1.1),
        Face("sleepy", 0.45),
        Topping("star", f.BERRY, size=0.8),
    ),
    Recipe(
        "Moon Pie",
        Tier("macaron", (f.COCOA, f.CREAM), 0.95, 1.05),
        Face("smile", 0.68),
        Topping("moon", size=1.3),
    ),
    Recipe(
        "Comet Cupcake",
        Tier("cup", f.GRAPE, 0.86, 0.8),
        Face("wink"),
        Tier("swirl", (f.SKY, f.LILAC, f.ROSE), 0.92, 1),
        Icing("sprinkles", f.LEMON),
        Topping("star"),
    ),
    Recipe(
        "Star Biscuit",
        Tier("star", (f.MANGO, f.CREAM, f.HONEY, f.HONEY), 1.2, 0.85),
        Face("joy", 0.5),
        Tier("star", f.BERRY, 0.68, 0.4),
        Topping("ball", f.CREAM),
    ),
    Recipe(
        "Saturn Truffle",
        Tier("stand", f.SKY, 0.6, 0.3),
        Tier("ball", (f.MANGO, f.PEACH, f.PEACH, f.VANILLA, f.PEACH), 0.8, 1.55, 0.08),
        Icing("orbit", f.LAGOON),
        Face("smile", 0.62),
    ),
    Recipe(
        "Galaxy Donut",
        Tier("donut", f.LILAC, 1.08, 0.95),
        Icing("drip", f.MIDNIGHT),
        Icing("sprinkles", (f.LEMON, f.CREAM, f.BERRY)),
        Face("cat", 0.34),
        Topping("star", (f.LEMON, f.BERRY, f.SKY), count=3, size=0.8),
    ),
    Recipe(
        "Jelly Saucer",
        Tier("stand", f.HONEY, 0.6, 0.3),
        Tier("macaron", (f.ICE, f.GRAPE), 1.12, 0.45),
        Icing("dots", (f.JAM, f.HONEY)),
        Tier("dome", f.LIME, 0.68, 1),
        Face("joy", 0.38),
        Topping("candle", f.LIME, count=2, size=0.8),
    ),
    Recipe(
        "Rocket Pop",
        Tier("cloud", f.PEACH, 0.95, 0.42),
        Tier("round", f.CREAM, 0.62, 1.3, 0.1),
        Icing("ribbon", f.SKY),
        Face("wink", 0.56),
        Topping("fins", f.JAM, size=0.9),
        Tier("cone", f.JAM, 0.68, 0.8),
    ),
    Recipe(
        "Sunbeam Souffle",
        Tier("cloud", f.SKY, 1.1, 0.5),
        Tier("ball", f.HONEY, 0.8, 1.5, 0.25),
        Face("joy", 0.5),
        Topping("rainbow", size=1.5),
    ),
    Recipe(
        "Nebula Tiers",
        Tier("square", f.MIDNIGHT, 0.92, 0.8),
        Icing("drip", f.LILAC),
        Face("sleepy", 0.36),
        Tier("round", f.GRAPE, 0.66, 0.58),
        Icing("drip", f.BERRY),
        Tier("round", f.BLUEBERRY, 0.44, 0.48),
        Icing("dots", f.LEMON),
        Topping("moon"),
    ),
    Recipe(
        "Star Carousel",
        Tier("flower", f.BERRY, 1.08, 0.72),
        Icing("frill", f.HONEY),
        Face("joy", 0.55),
        Topping("star", f.LEMON, size=0.85),
        Tier("pillars", f.HONEY, 0.8, 0.85),
        Tier("cone", (f.LILAC, f.CREAM, f.LILAC, f.CREAM), 1.02, 0.7),
        Icing("frill", f.BERRY),
        Topping("star", size=0.8),
    ),
)

SECRETS = (
    Secret(
        Recipe(
            "Moon Rabbit",
            Tier("bowl", f.HONEY, 1, 0.6),
            Icing("dots", f.CREAM),
            Tier("ball", f.CREAM, 0.75, 1.2, 0.3),
            Face("sleepy", 0.52),
            Topping("long ears", f.CREAM),
            Topping("star", x=0.5, size=0.6),
        ),
        pattern="0/1/2/3",
        least=5,
        riddle="A ladder of four, each one level higher as you go down.",
    ),
    Secret(
        Recipe(
            "Cosmic Kitten",
            Tier("star", f.LILAC, 1.15, 0.3),
            Tier("ball", f.MIDNIGHT, 0.85, 1.45, 0.15),
            Icing("orbit", f.HONEY),
            Face("cat", 0.62),
            Topping("pointed ears", f.MIDNIGHT),
            Topping("moon", size=0.7),
        ),
        pattern="0.0/.0./0.0",
        least=6,
        riddle="Five of a kind twinkle like the five on a dice.",
    ),
)
