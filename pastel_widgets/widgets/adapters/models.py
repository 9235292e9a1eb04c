"""The pythreejs adapter: one widget for each shape, shared by every model that uses it."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np
import pythreejs as three
from ipywidgets import Layout, Widget

from ...scene import Model, Part
from ...scene.solids import Shape, Vector
from ..stage.messages import Piece, Solid, Studio


class Models:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._geometries: dict[Shape, Widget] = {}
        self.widgets: list[Widget] = []

    def build(self, model: Model, parts: Iterable[Part]) -> Solid:
        pieces = [
            Piece(
                self._geometry(part.shape).model_id,
                part.color,
                _short(part.at),
                _short(part.turn),
                _short(part.size),
                part.art.key if part.art else "",
            )
            for part in parts
        ]
        return Solid(
            self._studio, pieces, model.width, model.height, model.tilt, model.look_at, model.glossy
        )

    def close(self) -> None:
        for widget in reversed(self.widgets):
            widget.close()

    def _make(self, kind: str, *args: Any, **options: Any) -> Any:
        self.widgets.append(getattr(three, kind)(*args, **options))
        return self.widgets[-1]

    @cached_property
    def _studio(self) -> Studio:
        make = self._make
        # With its default target and shadow, a DirectionalLight logs an error in the browser.
        sun = make(
            "DirectionalLight",
            intensity=0.36,
            position=(-0.45, 1, 0.75),
            target=make("Object3D"),
            shadow=make("DirectionalLightShadow", camera=make("OrthographicCamera")),
        )
        renderer = make(
            "Renderer",
            scene=make(
                "Scene", children=[make("AmbientLight", intensity=0.72), sun], background=None
            ),
            camera=make("OrthographicCamera", near=1000, far=5000),
            shadowMap=make("WebGLShadowMap"),
            layout=self._layout,
        )
        materials = [
            make("MeshLambertMaterial", vertexColors="VertexColors", side="DoubleSide"),
            make(
                "MeshPhongMaterial", vertexColors="VertexColors", specular="#444444", shininess=40
            ),
            make(
                "MeshBasicMaterial",
                map=make("TextTexture", string=" ", size=1),
                transparent=True,
                depthWrite=False,
            ),
        ]
        blank = make("BufferGeometry")
        meshes = [make("Mesh", blank, material).model_id for material in materials]
        return Studio(renderer.model_id, *meshes)

    def _geometry(self, shape: Shape | Widget) -> Widget:
        if not isinstance(shape, Shape):
            return shape
        if shape not in self._geometries:
            options = dict(shape.options)
            if shape.kind == "BufferGeometry":
                options = {"attributes": {n: self._attribute(n, v) for n, v in options.items()}}
            self._geometries[shape] = self._make(shape.kind, **options)
        return self._geometries[shape]

    def _attribute(self, name: str, values: Any) -> Widget:
        numbers = np.array(values, np.uint16 if name == "index" else np.float32)
        return self._make("BufferAttribute", numbers, normalized=False)


def _short(vector: Vector) -> Vector:
    x, y, z = (round(float(each), 3) for each in vector)
    return x, y, z
