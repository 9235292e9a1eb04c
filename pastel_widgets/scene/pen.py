"""One-line shapes on an ipycanvas `Canvas`."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from .palette import PLUM, WHITE
from .pictures import picture_svg

Paint = Any
"""A CSS colour, or a gradient from `pen.gradient` or `pen.glow`."""

_PATH_STEPS = {
    "M": "move_to",
    "L": "line_to",
    "Q": "quadratic_curve_to",
    "C": "bezier_curve_to",
    "Z": "close_path",
}


class Pen:
    """Draws one piece of art. (0, 0) is its top left corner, and angles are degrees clockwise.

    Each shape takes a `fill`, and an outline colour `stroke` that is `line` units thick.
    `pen.canvas` is the real ipycanvas `Canvas`, for anything else.
    """

    def __init__(
        self, canvas: Any, keep: Callable[[Any], Any], image_widget: Callable[[bytes, str], Any]
    ) -> None:
        self.canvas = canvas
        self._keep = keep
        self._image_widget = image_widget

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Paint = None,
        stroke: Paint = None,
        line: float = 2,
    ) -> None:
        self.ellipse(x, y, radius, radius, fill, stroke, line)

    def ellipse(
        self,
        x: float,
        y: float,
        radius_x: float,
        radius_y: float,
        fill: Paint = None,
        stroke: Paint = None,
        line: float = 2,
        angle: float = 0,
    ) -> None:
        with self._shape(fill, stroke, line):
            self.canvas.ellipse(x, y, radius_x, radius_y, math.radians(angle), 0, math.tau)

    def rect(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: Paint = None,
        stroke: Paint = None,
        line: float = 2,
        radius: float = 0,
    ) -> None:
        """A rectangle from its top left corner, with corners rounded by `radius`."""
        corners = [(x + width, y), (x + width, y + height), (x, y + height), (x, y)]
        with self._shape(fill, stroke, line):
            self.canvas.move_to(x + width / 2, y)
            for corner, following in zip(corners, [*corners[1:], corners[0]], strict=True):
                self.canvas.arc_to(*corner, *following, min(radius, width / 2, height / 2))
            self.canvas.close_path()

    def polygon(
        self,
        points: Iterable[tuple[float, float]],
        fill: Paint = None,
        stroke: Paint = None,
        line: float = 2,
    ) -> None:
        with self._shape(fill, stroke, line):
            for point in points:
                self.canvas.line_to(*point)
            self.canvas.close_path()

    def star(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Paint = None,
        stroke: Paint = None,
        line: float = 2,
        points: int = 5,
        inner: float = 0.5,
    ) -> None:
        corners = []
        for step in range(points * 2):
            reach, turn = radius * (inner if step % 2 else 1), math.pi * step / points
            corners.append((x + reach * math.sin(turn), y - reach * math.cos(turn)))
        self.polygon(corners, fill, stroke, line)

    def twinkle(self, x: float, y: float, radius: float, fill: Paint = WHITE) -> None:
        outline = "M0 -10 Q1.5 -1.5 10 0 Q1.5 1.5 0 10 Q-1.5 1.5 -10 0 Q-1.5 -1.5 0 -10 Z"
        with self.moved(x, y, scale=radius / 10):
            self.path(outline, fill)

    def heart(
        self,
        x: float,
        y: float,
        size: float,
        fill: Paint = None,
        stroke: Paint = None,
        line: float = 2,
    ) -> None:
        outline = "M0 44 C-72 -2 -44 -66 0 -26 C44 -66 72 -2 0 44 Z"
        with self.moved(x, y, scale=size / 100):
            self.path(outline, fill, stroke, line * 100 / size)

    def path(self, steps: str, fill: Paint = None, stroke: Paint = None, line: float = 2) -> None:
        """An SVG path made of the capital commands M, L, Q, C and Z, one letter for each step."""
        with self._shape(fill, stroke, line):
            for letter, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", steps):
                values = map(float, numbers.replace(",", " ").split())
                getattr(self.canvas, _PATH_STEPS[letter])(*values)

    def text(self, text: str, x: float, y: float, size: float, fill: Paint = PLUM) -> None:
        """One line, centred on (x, y), in the games' font."""
        self.canvas.font = f'600 {size}px "Pastel Fredoka", sans-serif'
        self.canvas.text_align, self.canvas.text_baseline = "center", "middle"
        self.canvas.fill_style = fill
        self.canvas.fill_text(text, x, y)

    def picture(self, name: str, x: float, y: float, size: float) -> None:
        """A bundled picture, by name or emoji, centred on (x, y)."""
        self.image(picture_svg(name), x - size / 2, y - size / 2, size, size, "svg+xml")

    def image(
        self, data: bytes, x: float, y: float, width: float, height: float, kind: str = "png"
    ) -> None:
        """An image file's bytes, from its top left corner."""
        self.canvas.draw_image(self._image_widget(data, kind), x, y, width, height)

    def gradient(self, x0: float, y0: float, x1: float, y1: float, *colors: str) -> Paint:
        """Colours spread evenly from one point to another."""
        return self._keep(self.canvas.create_linear_gradient(x0, y0, x1, y1, _stops(colors)))

    def glow(self, x: float, y: float, radius: float, *colors: str) -> Paint:
        """Colours spread evenly from a centre outwards."""
        return self._keep(self.canvas.create_radial_gradient(x, y, 0, x, y, radius, _stops(colors)))

    @contextmanager
    def moved(
        self,
        x: float = 0,
        y: float = 0,
        angle: float = 0,
        scale: float = 1,
        mirror: bool = False,
        opacity: float | None = None,
    ) -> Iterator[None]:
        """Draw with the origin at (x, y). A `canvas.clip()` made inside ends with the block."""
        self.canvas.save()
        self.canvas.translate(x, y)
        self.canvas.rotate(math.radians(angle))
        self.canvas.scale(-scale if mirror else scale, scale)
        if opacity is not None:
            self.canvas.global_alpha = opacity
        try:
            yield
        finally:
            self.canvas.restore()

    @contextmanager
    def _shape(self, fill: Paint, stroke: Paint, line: float) -> Iterator[None]:
        self.canvas.begin_path()
        yield
        if fill is not None:
            self.canvas.fill_style = fill
            self.canvas.fill()
        if stroke is not None:
            self.canvas.stroke_style, self.canvas.line_width = stroke, line
            self.canvas.stroke()


def _stops(colors: tuple[str, ...]) -> list[tuple[float, str]]:
    return [(place / (len(colors) - 1), color) for place, color in enumerate(colors)]
