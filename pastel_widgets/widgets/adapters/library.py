"""The assets that the browser has been given."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ipywidgets import Layout

from ...scene import Art, Model, Motion, Photo, Sound
from ...scene.assets import Asset
from ..stage.messages import Definition
from .sheets import Sheets

if TYPE_CHECKING:
    from .models import Models

MAX_PIXELS = 24_000_000
MAX_ASSETS = 1500
SHARP_ENOUGH = 0.92
"""Art is drawn again when it has less than this share of the pixels that it needs."""


class Library:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._sheets = Sheets(layout)
        self._models: Models | None = None
        self._scales: dict[Asset, float] = {}
        self._first_load = 0.0

    def supply(self, needs: Mapping[Asset, float]) -> dict[str, Definition]:
        """Definitions of the assets that the browser lacks, or has only in too small a size."""
        definitions: dict[str, Definition] = {}
        drawings: dict[Art, float] = {}
        for asset, scale in needs.items():
            if self._has(asset, scale):
                continue
            match asset:
                case Motion():
                    definitions[asset.key] = asset.keyframes
                case Sound():
                    definitions[asset.key] = asset.score
                case Photo():
                    definitions[asset.key] = asset.crop
                case Art():
                    drawings[asset] = max(scale, drawings.get(asset, 0))
                case Model():
                    parts = list(asset.parts())
                    for part in parts:
                        if isinstance(part.art, Photo):
                            definitions[part.art.key] = part.art.crop
                        elif art := part.art:
                            needed = scale * part.size[0] / art.width
                            drawings[art] = max(needed, drawings.get(art, 0))
                    if asset not in self._scales:
                        definitions[asset.key] = self._workshop().build(asset, parts)
            if asset not in drawings:
                self._scales[asset] = scale
        drawings = {art: scale for art, scale in drawings.items() if not self._has(art, scale)}
        definitions |= self._sheets.draw(drawings)
        self._scales.update(drawings.items())
        self._first_load = self._first_load or self._load
        return definitions

    @property
    def overgrown(self) -> bool:
        """Endless levels bring endless art. A new library holds only what is on screen."""
        return self._load > max(1, 2 * self._first_load)

    def close(self) -> None:
        self._sheets.close()
        if self._models:
            self._models.close()

    @property
    def _load(self) -> float:
        count = len(self._scales) + len(self._sheets.widgets)
        return max(self._sheets.pixels / MAX_PIXELS, count / MAX_ASSETS)

    def _has(self, asset: Asset, scale: float) -> bool:
        return self._scales.get(asset, -1) >= scale * SHARP_ENOUGH

    def _workshop(self) -> "Models":
        from .models import Models  # pythreejs is slow to import, and 2D games never need it.

        self._models = self._models or Models(self._layout)
        return self._models
