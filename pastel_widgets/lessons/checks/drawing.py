"""Lesson 3: drawing with ipycanvas."""

import ast
from typing import NamedTuple

from ..work import Work, need
from .sketch import HEIGHT, WIDTH, Mark, Sketch

_WAIST = 41


class _Edges(NamedTuple):
    left: float
    right: float
    top: float
    bottom: float


def _marks(work: Work) -> list[Mark]:
    sketch = Sketch()
    work.function("dress", "canvas")(sketch)
    need(work.calls("wear"), "Let her try it on: put princess.wear(dress) after your pattern.")
    need(sketch.marks, "Nothing is drawn yet. Start with canvas.fill_rect(0, 0, 180, 150).")
    return sketch.marks


def _edges(rect: Mark) -> _Edges:
    x, y, width = (rect.measures[name] for name in ("x", "y", "width"))
    height = rect.measures.get("height", width)
    return _Edges(*sorted((x, x + width)), *sorted((y, y + height)))


def _centres(marks: list[Mark]) -> list[tuple[float, float]]:
    return [(m.measures["x"], m.measures["y"]) for m in marks if m.shape == "circle"]


def cloth(work: Work) -> str:
    rects = [_edges(mark) for mark in _marks(work) if mark.shape == "rect"]
    need(
        any(max(r.left, r.top) <= 0 and r.right >= WIDTH and r.bottom >= HEIGHT for r in rects),
        "Some cloth is still white. Start at 0, 0, and make the rectangle 180 wide and 150 tall.",
    )
    return "A whole dress, in your own colour."


def belt(work: Work) -> str:
    first, *later = _marks(work)
    rects = [mark for mark in later if mark.shape == "rect"]
    need(rects, "Draw a second rectangle, after the first: canvas.fill_rect(x, y, width, height)")
    edges = [_edges(mark) for mark in rects if mark.color != first.color]
    need(edges, "Your belt is the same colour as the dress. Set fill_style before you draw it.")
    lying = [each for each in edges if each.right - each.left > each.bottom - each.top]
    need(lying, "Your belt is standing up! The numbers are x, y, width and height, in that order.")
    level = [each for each in lying if each.top - 4 <= _WAIST <= each.bottom + 4]
    need(level, "Your belt misses her waist. y counts down from the top: try starting at 35.")
    need(
        any(each.left <= 74 and each.right >= 106 for each in level), "Make it reach right across."
    )
    need(
        any(each.bottom - each.top <= 50 for each in level), "What a big belt! Try a height of 12."
    )
    return "A perfect fit."


def spots(work: Work) -> str:
    centres = set(_centres(_marks(work)))
    need(centres, "Draw the spots with canvas.fill_circle(x, y, radius).")
    need(len(centres) > 1, "The spots are all in the same place. Make x the circle's first number.")
    need(len({x for x, _ in centres}) > 1, "Your spots go down. To go across, put x first.")
    inside = [(x, y) for x, y in centres if 0 <= x <= WIDTH and 0 <= y <= HEIGHT]
    need(len(inside) * 2 > len(centres), "Your spots are off the cloth. y goes from 0 to 150.")
    need(len(inside) >= 5 and work.has(ast.For), "Use the loop to draw five spots or more.")
    return "Spot on! Can you add a second row?"


def design(work: Work) -> str:
    marks = _marks(work)
    colors, shapes = len({mark.color for mark in marks}), len({mark.shape for mark in marks})
    need(shapes >= 3, f"You have {shapes} of the 3 kinds of shape. Pick another from the table.")
    need(colors >= 3, f"You have {colors} of the 3 colours. Set a new one before a shape.")
    return f"{colors} colours and {shapes} kinds of shape. You are a designer!"


def night_sky(work: Work) -> str:
    stars = _centres(_marks(work))
    need(len(stars) >= 50, f"I count {len(stars)}. Use a loop to draw 50 stars or more.")
    need(
        all(len(set(along)) > 1 for along in zip(*stars, strict=True)),
        "The stars are all in one line. Pick both x and y with randint, inside the loop.",
    )
    return f"{len(stars)} stars. Nobody else has a dress quite like it."


TASKS = (cloth, belt, spots, design, night_sky)
