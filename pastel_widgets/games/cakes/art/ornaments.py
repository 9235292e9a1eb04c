"""Toppings that make a cake into a creature or a little landscape."""

import math

from ....scene import Part
from ....scene.palette import WHITE, mix
from ....scene.solids import cylinder
from ..content import flavours as f
from .forms import skin
from .pieces import Parts, around, blob, mould, rod
from .toppings import TOPPINGS, topping

__all__ = ["TOPPINGS"]


@topping(f.HONEY)
def horn(color: str) -> Parts:
    for twist in range(6):
        radius, shade = 0.17 - twist * 0.026, mix(color, WHITE, 0.45 * (twist % 2))
        yield blob((radius, 0.1, radius), shade, (0, 0.05 + twist * 0.125, 0))


@topping(f.CRUST)
def round_ears(color: str) -> Parts:
    for side in (-1, 1):
        yield blob((0.28, 0.28, 0.16), color, (side * 0.58, -0.06, 0))
        yield blob((0.16, 0.16, 0.08), f.BERRY, (side * 0.59, -0.01, 0.11))


@topping(f.CREAM)
def long_ears(color: str) -> Parts:
    for side in (-1, 1):
        yield blob((0.2, 0.52, 0.13), color, (side * 0.34, 0.3, 0), (0, 0, -side * 13))
        yield blob((0.1, 0.36, 0.06), f.BERRY, (side * 0.35, 0.36, 0.09), (0, 0, -side * 13))


@topping(f.CREAM)
def pointed_ears(color: str) -> Parts:
    for side in (-1, 1):
        lean = (0, 0, -side * 22)
        yield Part(skin("cone"), color, (side * 0.42, -0.22, 0), lean, (0.3, 0.66, 0.2))
        yield Part(skin("cone"), f.BERRY, (side * 0.45, -0.12, 0.11), lean, (0.17, 0.46, 0.09))


@topping(f.ICE)
def wings(color: str) -> Parts:
    """They reach down from the top, to the sides of the tier."""
    for side in (-1, 1):
        yield blob((0.22, 0.42, 0.06), color, (side * 0.56, -0.3, -0.2), (0, 0, -side * 50))
        yield blob(
            (0.15, 0.3, 0.06),
            mix(color, WHITE, 0.4),
            (side * 0.58, -0.6, -0.18),
            (0, 0, -side * 100),
        )


@topping(f.LAGOON)
def fins(color: str) -> Parts:
    for side in (-1, 1):
        yield blob((0.16, 0.36, 0.2), color, (side * 0.78, -0.95, 0.1), (0, 0, side * 38))


@topping(f.JAM)
def parasol(color: str) -> Parts:
    yield rod(0.022, 0.7, f.CRUST, lean=18)
    yield mould("cone", 0.48, 0.26, color, (0.18, 0.55, 0), (0, 0, -18))
    yield mould("cone", 0.3, 0.17, f.CREAM, (0.217, 0.665, 0), (0, 0, -18))
    yield blob(0.05, color, (0.27, 0.84, 0))


@topping(f.LEAF)
def palm(color: str) -> Parts:
    for joint in range(5):
        yield mould("cup", 0.1, 0.17, f.CARAMEL, (0.006 * joint**2 - 0.1, 0.15 * joint - 0.03, 0))
    for leaf, turn in enumerate(around(7)):
        spot = (0.26 * math.cos(turn), 0.72, -0.26 * math.sin(turn))
        shade = mix(color, f.LIME, 0.4 * (leaf % 2))
        yield blob((0.3, 0.045, 0.11), shade, spot, (0, math.degrees(turn), -20))


@topping(f.LEAF)
def fir(color: str) -> Parts:
    for bough in range(3):
        yield mould("cone", 0.32 - 0.07 * bough, 0.38, color, (0, 0.22 * bough, 0))
    yield blob(0.06, f.HONEY, (0, 0.83, 0))


@topping(f.JAM)
def turret(color: str) -> Parts:
    yield rod(0.17, 0.34, f.CREAM)
    yield blob((0.055, 0.085, 0.03), f.COCOA, (0, 0.16, 0.16))
    yield mould("cone", 0.25, 0.4, color, (0, 0.32, 0))
    yield blob(0.05, f.HONEY, (0, 0.73, 0))


@topping(f.CHERRY)
def toadstool(color: str) -> Parts:
    yield rod(0.09, 0.28, f.CREAM, (0, -0.06, 0))
    yield mould("dome", 0.26, 0.22, color, (0, 0.2, 0))
    for x, y, z in ((-0.13, 0.31, 0.15), (0.1, 0.29, 0.19), (0, 0.39, 0.06)):
        yield blob(0.045, f.CREAM, (x, y, z))


@topping(f.BERRY)
def butterfly(color: str) -> Parts:
    yield blob((0.04, 0.19, 0.05), f.CHOCOLATE, (0, 0.22, 0.03))
    for side in (-1, 1):
        yield blob((0.15, 0.21, 0.03), color, (side * 0.19, 0.36, 0), (0, 0, -side * 40))
        yield blob(
            (0.1, 0.13, 0.03), mix(color, f.LEMON, 0.6), (side * 0.13, 0.12, 0), (0, 0, side * 40)
        )
        yield blob((0.06, 0.07, 0.02), f.CREAM, (side * 0.22, 0.4, 0.025))
        yield rod(0.01, 0.16, f.CHOCOLATE, (0, 0.38, 0.03), lean=side * 22)


@topping(f.MIDNIGHT)
def top_hat(color: str) -> Parts:
    yield cylinder(0.44, 0.05, color, (0, -0.05, 0))
    yield cylinder(0.29, 0.42, color, (0, 0.15, 0))
    yield cylinder(0.3, 0.11, f.BERRY, (0, 0.04, 0))


@topping(f.LAGOON)
def spout(color: str) -> Parts:
    for lean in (-48, 0, 48):
        across, up = math.sin(math.radians(lean)), math.cos(math.radians(lean))
        yield mould("drop", 0.12, 0.5, color, (across * 0.48, up * 0.48, 0), (0, 0, 180 - lean))
