"""The ipycanvas adapter: draws art once, on sprite sheets that are never displayed."""

import math
from base64 import b64encode
from collections.abc import Iterator, Mapping
from typing import Any

from ipycanvas import Canvas
from ipycanvas.canvas import _CanvasManager
from ipywidgets import Image, Layout, Widget

from ...scene import Art, Pen
from ..stage.messages import Cutout

SIDE = 2560
GAP = 2


class Sheets:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout  # Shared, or each canvas and image would open a comm for its own.
        self._manager: Any = None
        self._images: dict[bytes, Image] = {}
        self.widgets: list[Widget] = []
        self.pixels = 0

    def draw(self, scales: Mapping[Art, float]) -> dict[str, Cutout]:
        """Draw each piece with its number of pixels to a unit, and say where each one is."""
        cutouts = {}
        for places in _pack(scales):
            canvas = self._new_sheet(places)
            pen = Pen(canvas, self._keep, self._image)
            try:
                for art, place in places.items():
                    place.sheet = canvas.model_id
                    cutouts[art.key] = place
                    with pen.moved(place.x, place.y):
                        canvas.scale(place.width / art.width, place.height / art.height)
                        pen.rect(0, 0, art.width, art.height)
                        canvas.clip()
                        art.draw(pen)
            finally:
                self._manager.flush()
        return cutouts

    def close(self) -> None:
        for widget in self.widgets:
            widget.close()

    def _new_sheet(self, places: Mapping[Art, Cutout]) -> Canvas:
        # ipycanvas's own manager is one buffer for the whole process, which a user's
        # `hold_canvas` would share.
        self._manager = self._manager or self._keep(_CanvasManager(caching=True))
        canvas = Canvas(
            width=max(place.x + place.width for place in places.values()),
            height=max(place.y + place.height for place in places.values()),
            layout=self._layout,
            _canvas_manager=self._manager,
            _send_client_ready_event=False,
        )
        self.pixels += canvas.width * canvas.height
        canvas.line_cap = canvas.line_join = "round"
        return self._keep(canvas)

    def _keep(self, widget: Widget) -> Any:
        self.widgets.append(widget)
        return widget

    def _image(self, data: bytes, kind: str) -> Image:
        if data not in self._images:
            # As an address: given bytes, ipycanvas makes a blob for each drawing and frees none.
            address = f"data:image/{kind};base64,".encode() + b64encode(data)
            self._images[data] = self._keep(Image(value=address, format="url", layout=self._layout))
        return self._images[data]


def _pack(scales: Mapping[Art, float]) -> Iterator[dict[Art, Cutout]]:
    """Shelves of pieces, tallest first, on as many sheets as it takes."""
    sizes = {}
    for art, scale in scales.items():
        scale = min(scale, SIDE / max(art.width, art.height))
        sizes[art] = (math.ceil(art.width * scale) or 1, math.ceil(art.height * scale) or 1)
    places: dict[Art, Cutout] = {}
    x = y = bottom = 0
    for art, (width, height) in sorted(sizes.items(), key=lambda each: -each[1][1]):
        if x and x + width > SIDE:
            x, y = 0, bottom + GAP
        # Small pieces beside a tall one would leave most of their shelf empty.
        if places and (y + height > SIDE or height * 3 < bottom - y > 400):
            yield places
            places, x, y, bottom = {}, 0, 0, 0
        places[art] = Cutout("", x, y, width, height)
        x, bottom = x + width + GAP, max(bottom, y + height)
    if places:
        yield places
