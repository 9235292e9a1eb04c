"""The baseline for Merge Cakes: a table of cakes, written the way pythreejs is usually used.

Every part is a mesh, and Python moves a cake when it hears of a finger. The meshes share their
geometries and materials.
"""

import ipywidgets
import numpy as np
import pythreejs as three
from ipycanvas import Canvas

from pastel_widgets.games.cakes.art.cake import bake


def quaternion(turn):
    (sx, sy, sz), (cx, cy, cz) = np.sin(np.radians(turn) / 2), np.cos(np.radians(turn) / 2)
    return (
        sx * cy * cz + cx * sy * sz,
        cx * sy * cz - sx * cy * sz,
        cx * cy * sz + sx * sy * cz,
        cx * cy * cz - sx * sy * sz,
    )


def geometry(shape):
    options = dict(shape.options)
    if shape.kind == "BufferGeometry":
        arrays = {
            k: np.array(v, "uint16" if k == "index" else "float32") for k, v in options.items()
        }
        options = {"attributes": {k: three.BufferAttribute(v, False) for k, v in arrays.items()}}
    return getattr(three, shape.kind)(**options)


def table(recipes):
    baked = [bake(recipe) for recipe in recipes]
    parts = [part for each in baked for part in each]
    shapes = {shape: geometry(shape) for shape in {part.shape for part in parts}}
    paints = {color: three.MeshPhongMaterial(color=color) for color in {p.color for p in parts}}

    def mesh(part):
        place = {"position": part.at, "quaternion": quaternion(part.turn), "scale": part.size}
        return three.Mesh(shapes[part.shape], paints[part.color], **place)

    cakes = [
        three.Group(children=list(map(mesh, each)), position=(n % 4 * 2.7 - 4, 0, n // 4 * 7 - 8))
        for n, each in enumerate(baked)
    ]
    camera = three.OrthographicCamera(
        -5.6, 5.6, 7, -7, 1, 200, position=(0, 40.7, 91.4), quaternion=quaternion((-24, 0, 0))
    )
    lights = [
        three.AmbientLight(intensity=0.72),
        three.PointLight(intensity=0.36, position=(-45, 99, 75)),
    ]
    scene = three.Scene(children=[*cakes, *lights])
    renderer = three.Renderer(scene, camera, width=360, height=450, antialias=True)

    pad = Canvas(width=360, height=100)
    pad.add_class("pad")
    pad.on_touch_move(
        lambda fingers: setattr(cakes[0], "position", (fingers[0][0] / 40 - 4, 1, -8))
    )
    # Played by the browser alone, so that the frame rate owes nothing to the link.
    track = three.NumberKeyframeTrack(".position[x]", times=[0, 1, 2], values=[-4, 4, -4])
    clip = three.AnimationClip(tracks=[track])
    glide = three.AnimationAction(three.AnimationMixer(cakes[0]), clip, cakes[0])
    return ipywidgets.VBox([renderer, pad]), glide
