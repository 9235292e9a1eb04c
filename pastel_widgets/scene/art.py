"""2D art: a function that draws, run once with ipycanvas."""

from collections.abc import Callable
from functools import cache
from typing import Concatenate, ParamSpec

from .assets import Asset
from .pen import Pen
from .pictures import require_picture

P = ParamSpec("P")


class Look(Asset):
    """What a sprite looks like: `Art` or a `Model`, with its natural size."""

    def __init__(self, width: float, height: float, *recipe: object) -> None:
        super().__init__(width, height, *recipe)
        self.width, self.height = width, height


class Art(Look):
    def __init__(
        self, width: float, height: float, draw: Callable[[Pen], object], *recipe: object
    ) -> None:
        super().__init__(width, height, *(recipe or [draw]))
        self.draw = draw


def art(
    width: float, height: float
) -> Callable[[Callable[Concatenate[Pen, P], object]], Callable[P, Art]]:
    """Turn a drawing function into one that gives `Art`.

    It is drawn once for each set of arguments, told apart by their `repr`.

    >>> @art(40, 40)
    ... def ball(pen, color):
    ...     pen.circle(20, 20, 18, color)
    >>> ball("red") == ball("red") != ball("blue")
    True
    """

    def decorate(draw: Callable[Concatenate[Pen, P], object]) -> Callable[P, Art]:
        def make(*args: P.args, **keywords: P.kwargs) -> Art:
            return Art(
                width, height, lambda pen: draw(pen, *args, **keywords), draw, args, keywords
            )

        return make

    return decorate


@cache
def picture(name: str) -> Art:
    """A bundled picture, 32 units square, by name (`"red-apple"`) or emoji (`"🍎"`)."""
    found = require_picture(name)
    return Art(32, 32, lambda pen: pen.picture(found, 16, 16, 32), found)
