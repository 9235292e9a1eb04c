"""Who and what there is in My Princess, and what it all costs."""

from typing import NamedTuple


class Ware(NamedTuple):
    """Something in the Royal Shop."""

    title: str
    coins: int = 0
    presents: int = 0
    style: int = 0


class MiniGame(NamedTuple):
    title: str
    star_scores: tuple[int, int]
    """The scores that earn a second star and a third."""
    locked: str = ""


PRINCESSES = {
    "rose": Ware("Rose"),
    "luna": Ware("Luna", coins=80),
    "peach": Ware("Peach", coins=140),
    "violet": Ware("Violet", coins=220),
}
ITEMS = {
    "tiara": Ware("Golden Tiara", coins=45, style=12),
    "shoes": Ware("Sparkle Shoes", coins=60, style=15),
    "brush": Ware("Magic Brush", presents=2, style=25),
}
WARES = PRINCESSES | ITEMS

NAILS = 5
POLISHES = ("pink", "blue", "purple", "yellow", "green")

SPARKLE_TOTAL = 221
"""The Care + Fun + Style that unlocks Sparkle Pop."""
MINI_GAMES = {
    "hearts": MiniGame("Catch Hearts", (9, 35)),
    "sparkles": MiniGame(
        "Sparkle Pop", (12, 30), "Sparkle Pop opens when Care + Fun + Style is more than 220."
    ),
    "cards": MiniGame("Royal Cards", (9, 6), "Royal Cards opens when you have a second princess."),
}
