"""The things that stand on a cake. Each is built at the origin, in the colour it is given."""

import math
from collections.abc import Callable

from ....scene import Part
from ....scene.palette import WHITE, mix
from ....scene.solids import cylinder, ring
from ..content import flavours as f
from .forms import skin
from .pieces import Parts, around, blob, mould, placed, rod

Builder = Callable[[str], Parts]
TOPPINGS: dict[str, tuple[Builder, str]] = {}
"""Each topping's builder, and its usual colour."""


def topping(usual_color: str) -> Callable[[Builder], Builder]:
    def register(build: Builder) -> Builder:
        TOPPINGS[build.__name__.replace("_", " ")] = build, usual_color
        return build

    return register


@topping(f.CHERRY)
def ball(color: str) -> Parts:
    yield blob(0.2, color, (0, 0.16, 0))
    yield blob(0.045, mix(color, WHITE, 0.8), (-0.07, 0.29, 0.12))


@topping(f.CHERRY)
def cherry(color: str) -> Parts:
    yield from placed(ball(color), scale=1.15)
    yield rod(0.022, 0.26, f.LEAF, (0, 0.38, 0), lean=22)


@topping(f.CHERRY)
def strawberry(color: str) -> Parts:
    yield mould("egg", 0.21, 0.5, color, (0, -0.03, 0))
    for x, y in ((-0.1, 0.2), (0, 0.16), (0.1, 0.2), (-0.05, 0.31), (0.05, 0.31)):
        yield blob((0.015, 0.022, 0.02), f.LEMON, (x, y, math.sqrt(0.054 - x * x - 0.04 * y)))
    for turn in around(5):
        spot = (0.17 * math.sin(turn), 0.03, 0.17 * math.cos(turn))
        yield blob((0.06, 0.03, 0.12), f.LEAF, spot, (0, math.degrees(turn), 0))


@topping(f.CREAM)
def cream(color: str) -> Parts:
    yield mould("swirl", 0.27, 0.42, color)


@topping(f.LEAF)
def leaves(color: str) -> Parts:
    for lean in (-58, 58, -27, 27, 0):
        across, up = math.sin(math.radians(lean)), math.cos(math.radians(lean))
        shade = mix(color, f.LIME, 0.5) if abs(lean) == 27 else color
        yield blob(
            (0.075, 0.22, 0.04), shade, (across * 0.18, up * 0.18, -abs(lean) / 900), (0, 0, -lean)
        )


@topping(f.LEMON)
def citrus(color: str) -> Parts:
    yield ring(0.33, 0.045, mix(color, f.LEAF, 0.7), (0, 0.24, 0), (0, 0, 0))
    yield cylinder(0.33, 0.05, f.CREAM, (0, 0.24, 0), (90, 0, 0))
    for turn in around(7):
        spot = (0.16 * math.sin(turn), 0.24 + 0.16 * math.cos(turn), 0.02)
        yield blob((0.068, 0.11, 0.03), color, spot, (0, 0, -math.degrees(turn)))


@topping(f.COCOA)
def wafer(color: str) -> Parts:
    for stripe in range(8):
        at = (-0.1 + 0.038 * stripe, -0.3 + 0.104 * stripe, 0)
        yield rod(0.06, 0.111, color if stripe % 2 else f.VANILLA, at, lean=20)


@topping(f.BERRY)
def candle(color: str) -> Parts:
    yield rod(0.055, 0.45, color)
    for y in (0.12, 0.28):
        yield rod(0.058, 0.07, f.CREAM, (0, y, 0))
    yield mould("drop", 0.085, 0.25, f.HONEY, (0, 0.47, 0))


@topping(f.JAM)
def heart(color: str) -> Parts:
    for side in (-1, 1):
        yield blob((0.14, 0.23, 0.1), color, (side * 0.08, 0.23, 0), (0, 0, -side * 38))


@topping(f.HONEY)
def star(color: str) -> Parts:
    yield blob((0.18, 0.18, 0.12), color, (0, 0.27, 0))
    for turn in around(5, 0):
        yield Part(skin("cone"), color, (0, 0.27, 0), (0, 0, math.degrees(turn)), (0.2, 0.37, 0.11))


@topping(f.ROSE)
def blossom(color: str) -> Parts:
    for turn in around(5):
        spot = (0.15 * math.sin(turn), 0.17 + 0.12 * math.cos(turn), -0.09 * math.cos(turn))
        yield blob((0.11, 0.11, 0.06), color, spot, (-35, 0, 0))
    yield blob(0.075, f.MANGO if color in (f.HONEY, f.LEMON) else f.HONEY, (0, 0.19, 0.04))


@topping(f.JAM)
def bow(color: str) -> Parts:
    for side in (-1, 1):
        yield Part(
            skin("drop"), color, (side * 0.36, 0.2, 0), (0, 0, side * 102), (0.17, 0.44, 0.1)
        )
    yield blob(0.085, mix(color, WHITE, 0.25), (0, 0.13, 0.04))


@topping(f.HONEY)
def crown(color: str) -> Parts:
    yield cylinder(0.26, 0.2, color, (0, 0.07, 0), taper=1.15)
    for turn in around(6, 0):
        x, z = 0.24 * math.sin(turn), 0.24 * math.cos(turn)
        yield mould("cone", 0.1, 0.24, color, (x, 0.14, z))
        yield blob(0.045, f.CREAM, (x, 0.39, z))
    yield blob(0.06, f.JAM, (0, 0.08, 0.28))


@topping(f.LILAC)
def crystal(color: str) -> Parts:
    yield cylinder(0.1, 0.4, color, (0, 0.2, 0), taper=1.4, sides=5)
    yield cylinder(0.14, 0.22, mix(color, WHITE, 0.4), (0, 0.51, 0), taper=0, sides=5)


@topping(f.HONEY)
def moon(color: str) -> Parts:
    for step in range(25):
        turn, fat = math.radians(70 + step * 10), 0.03 + 0.1 * math.sin(math.pi * step / 24)
        reach = 0.34 - fat
        yield blob(fat, color, (reach * math.cos(turn), 0.32 + reach * math.sin(turn), 0))


@topping(f.ROSE)
def shell(color: str) -> Parts:
    for rib, lean in enumerate(range(-60, 61, 20)):
        across, up = math.sin(math.radians(lean)), math.cos(math.radians(lean))
        shade = mix(color, WHITE, 0.45) if rib % 2 else color
        yield blob((0.07, 0.2, 0.05), shade, (across * 0.18, 0.02 + up * 0.2, -0.12), (0, 0, -lean))


@topping(f.CREAM)
def rainbow(color: str) -> Parts:
    for band, stripe in enumerate((f.SKY, f.LEMON, f.JAM)):
        yield ring(0.24 + 0.11 * band, 0.062, stripe, (0, 0.06, 0), (0, 0, 0), arc=180)
    for x in (-0.45, -0.27, 0.27, 0.45):
        yield blob(0.135, color, (x, 0.04, 0.04))
