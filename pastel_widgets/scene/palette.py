"""The colours that all the games share."""

PLUM = "#57284f"
MAUVE = "#84557d"
WHITE = "#ffffff"
CREAM = "#fff6e8"
BLUSH = "#ffe0ee"
PINK = "#ff8fc0"
BERRY = "#d12f7c"
PEACH = "#ffb98f"
GOLD = "#ffcb47"
LEMON = "#fff0a3"
MINT = "#86e0bd"
SKY = "#8fcdff"
BLUE = "#3f7fe0"
LILAC = "#c3a5ff"

CONFETTI = (PINK, GOLD, MINT, SKY, LILAC, PEACH)


def mix(color: str, other: str, share: float) -> str:
    """Blend two `#rrggbb` colours; a `share` of 1 gives the other.

    >>> mix("#000000", WHITE, 0.5)
    '#808080'
    """
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def fade(color: str, opacity: float) -> str:
    """A see-through `#rrggbb` colour."""
    return f"{color}{round(opacity * 255):02x}"
