"""A stand-in for a canvas, which notes what is drawn on it."""

from collections.abc import Callable
from inspect import signature
from typing import Any, NamedTuple

from ipycanvas import Canvas

from ...engine import did_you_mean
from ..work import need

WIDTH, HEIGHT = 180, 150


class Mark(NamedTuple):
    shape: str
    color: object
    measures: dict[str, Any]


class Sketch:
    width, height = WIDTH, HEIGHT
    fill_style = stroke_style = "black"
    marks: list[Mark]

    def __init__(self) -> None:
        vars(self)["marks"] = []

    def __setattr__(self, name: str, value: object) -> None:
        # A real canvas takes a misspelt setting without a word, and ignores it.
        hint = did_you_mean(name, Canvas.ATTRS)
        need(hasattr(Canvas, name), f"A canvas has no setting called {name}.{hint}")
        vars(self)[name] = value

    def __getattr__(self, name: str) -> Callable[..., object] | Any:
        real = getattr(Canvas, name)
        if not callable(real):
            return real.default()

        def note(*args: object, **keywords: object) -> object:
            brush, _, shape = name.partition("_")
            if brush in ("fill", "stroke"):
                measures = signature(real).bind(self, *args, **keywords).arguments
                self.marks.append(Mark(shape or "path", getattr(self, f"{brush}_style"), measures))
            return object()  # Stands for a gradient or a pattern, which counts as a new colour.

        return note
