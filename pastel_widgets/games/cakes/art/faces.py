"""Kawaii faces, modelled on the curve of a tier so that they turn with it."""

from ....scene.palette import WHITE, mix
from ....scene.solids import Vector, ring
from ..content import flavours as f
from ..content.recipe import Face
from .pieces import Parts, blob
from .tiers import Placed, colors_of

_INK = "#3b1d2e"
_CHEEK = "#ff7fa6"


def face(on: Placed, wanted: Face) -> Parts:
    size = min(1.15, on.tier.radius * 1.3, on.tier.height * 1.5)
    middle = on.floor + on.tier.height * wanted.up + 0.05
    colors = colors_of(on.tier.color)
    dark = on.tier.shape != "roll" and sum(bytes.fromhex(colors[len(colors) // 2][1:])) < 345
    ink = f.CREAM if dark else _INK

    def spot(x: float, y: float, out: float = 0) -> Vector:
        x, y, z = on.on_front(x * size, middle + y * size)
        # Looking down makes whatever is nearer seem lower, which would bend the face.
        nearer = z - on.on_front(0, middle)[2]
        x, y, z = on.on_front(x, y + nearer * 0.25)
        return x, y, z + out

    def curve(x: float, y: float, radius: float, upwards: bool = False) -> Parts:
        turn = (-15, 0, 0 if upwards else 180)
        yield ring(radius * size, radius * size * 0.34, ink, spot(x, y, 0.06), turn, arc=180)

    for side in (-1, 1):
        x = side * 0.29
        if wanted.mood == "joy" or (wanted.mood == "wink" and side == 1):
            yield from curve(x, 0.02, 0.085, upwards=True)
        elif wanted.mood == "sleepy":
            yield from curve(x, 0.1, 0.085)
        else:
            if dark:
                yield blob((0.12 * size, 0.14 * size, 0.06), WHITE, spot(x, 0.06, 0.01))
            yield blob((0.088 * size, 0.11 * size, 0.06), _INK, spot(x, 0.06, 0.035))
            yield blob(0.034 * size, WHITE, spot(x + 0.025, 0.12, 0.085))
        cheek = mix(_CHEEK, WHITE, 0.55) if f.JAM in colors else _CHEEK
        yield blob((0.105 * size, 0.068 * size, 0.05), cheek, spot(side * 0.47, -0.09, 0.02))

    if wanted.mood == "beak":
        yield blob((0.12 * size, 0.075 * size, 0.16), f.MANGO, spot(0, -0.04, 0.03))
    elif wanted.mood == "cat":
        for side in (-1, 1):
            yield from curve(side * 0.062, -0.02, 0.062)
    elif wanted.mood == "joy":
        yield blob((0.1 * size, 0.095 * size, 0.05), "#8a2444", spot(0, -0.07, 0.02))
        yield blob((0.065 * size, 0.045 * size, 0.04), _CHEEK, spot(0, -0.1, 0.05))
    else:
        yield from curve(0, -0.02, 0.08)
