"""PixLinks' own blues, and the colour of each solved group."""

from ....scene.palette import GOLD, LILAC, MINT, PEACH, PINK

BACKGROUND = ("#9fdcff", "#5eb0fa", "#4a86ee", "#6b7cf2")
NAVY = "#1d3577"
ICE = "#e6f3ff"
GROUP_COLORS = (GOLD, MINT, PINK, LILAC, PEACH)
