"""Turns a function that draws on a plain ipycanvas `Canvas` into art."""

from collections.abc import Callable, Sequence
from typing import Any

from ipycanvas import Canvas
from ipycanvas.canvas import _CanvasManager

from ...scene import Art, Pen


class _Recorder(_CanvasManager):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.commands: list[tuple[Any, list[Any]]] = []

    def send_command(self, canvas: Canvas, command: Any, buffers: Sequence[Any] = ()) -> None:
        self.commands.append((command, list(buffers)))


def record(draw: Callable[[Canvas], object], width: int, height: int) -> Art:
    """Calls `draw` once, now, so its errors reach the caller and every redraw looks the same."""
    recorder = _Recorder()
    canvas = Canvas(width=width, height=height, _canvas_manager=recorder)
    key = recorder.model_id
    try:
        # A new canvas's own settings, which a shared sheet no longer has.
        canvas.fill_style, canvas.stroke_style, canvas.line_width = "black", "black", 1
        draw(canvas)
    finally:
        for widget in (canvas, canvas.layout, recorder):
            widget.close()

    def replay(pen: Pen) -> None:
        for command, buffers in recorder.commands:
            pen.canvas._canvas_manager.send_command(pen.canvas, command, buffers)

    return Art(width, height, replay, key)
