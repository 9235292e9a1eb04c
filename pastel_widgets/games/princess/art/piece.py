"""The princess is cut into pieces that move, all drawn around one origin: her middle."""

from collections.abc import Callable
from functools import lru_cache
from typing import Concatenate, NamedTuple, ParamSpec, cast

from ....scene import Art, Pen

P = ParamSpec("P")


class Piece(NamedTuple):
    art: Art
    x: float
    y: float

    def draw(self, pen: Pen) -> None:
        """Draw it in its place, as part of a larger picture."""
        with pen.moved(self.x - self.art.width / 2, self.y - self.art.height / 2):
            self.art.draw(pen)


def piece(
    left: float, top: float, right: float, bottom: float
) -> Callable[[Callable[Concatenate[Pen, P], None]], Callable[P, Piece]]:
    """Like `art`, for a drawing that lies within these edges."""

    def decorate(draw: Callable[Concatenate[Pen, P], None]) -> Callable[P, Piece]:
        def make(*args: P.args, **keywords: P.kwargs) -> Piece:
            def draw_shifted(pen: Pen) -> None:
                with pen.moved(-left, -top):
                    draw(pen, *args, **keywords)

            cutout = Art(right - left, bottom - top, draw_shifted, draw, args, keywords)
            return Piece(cutout, (left + right) / 2, (top + bottom) / 2)

        return cast(Callable[P, Piece], lru_cache(maxsize=64)(make))

    return decorate
