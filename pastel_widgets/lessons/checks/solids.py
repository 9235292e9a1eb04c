"""Lesson 6: 3D with pythreejs."""

from math import dist, hypot
from typing import Any, NamedTuple

from pythreejs import Group, Mesh

from ..work import NotYet, Work, need

_NEAR_ENOUGH = 0.06


class _Size(NamedTuple):
    radius: float
    height: float


def _size(mesh: Mesh) -> _Size:
    shape = mesh.geometry
    if hasattr(shape, "radiusTop"):
        return _Size(max(shape.radiusTop, shape.radiusBottom), shape.height)
    if hasattr(shape, "radius"):
        return _Size(shape.radius, 2 * shape.radius)
    raise NotYet("For this task, keep to cylinders and spheres.")


def _need_standing(name: str, mesh: Mesh, on: Mesh | None, may_sink: float = 0) -> None:
    """It stands on another mesh, or on the plate."""
    x, y, z = mesh.position
    below_x, below_y, below_z = on.position if on else (0, 0, 0)
    below = _size(on) if on else _Size(1, 0)
    floor, height = below_y + below.height / 2, _size(mesh).height
    gap = y - height / 2 - floor
    rule = f"Its bottom should be at {floor:g}, and its middle is half of {height:g} above that."
    need(gap > -_NEAR_ENOUGH - may_sink, f"The {name} has sunk. {rule} y is the second number.")
    need(gap < _NEAR_ENOUGH, f"The {name} is floating! {rule}")
    off_centre = hypot(x - below_x, z - below_z)
    need(off_centre < below.radius, f"The {name} is beside its place. Try 0 for both x and z.")


def _parts(work: Work, *names: str) -> list[Any]:
    meshes = [work.get(name, Mesh) for name in names]
    parts = list(work.get("cake", Group).children)
    for name, mesh in zip(names, meshes, strict=True):
        need(mesh in parts, f"Add {name} to the list of children, so that it is part of the cake.")
    _need_served(work)
    return meshes or parts


def _need_served(work: Work) -> None:
    work.need_call("add_cake", "Put it in the bakery with cakes.add_cake.")


def sponge(work: Work) -> str:
    mesh = work.get("sponge", Mesh)
    need(_size(mesh).radius <= 1, "It is too wide. Make both of its radii 1 or less.")
    _need_standing("sponge", mesh, None)
    _need_served(work)
    return "It sits on its plate. Your first 3D model!"


def two_tiers(work: Work) -> str:
    bottom, top = _parts(work, "bottom", "top")
    _need_standing("bottom tier", bottom, None)
    _need_standing("top tier", top, bottom)
    return "Two tiers, and not a wobble."


def cherry(work: Work) -> str:
    need(work.calls("ball") or work.calls("Mesh"), "Start with: cherry = ball(0.25, ...)")
    top, fruit = _parts(work, "top", "cherry")
    _need_standing("cherry", fruit, top, may_sink=_size(fruit).radius)
    return "Delicious. Now drag one cake on to another in the game."


def candles(work: Work) -> str:
    thin = [part for part in _parts(work) if getattr(part.geometry, "radiusTop", 1) < 0.25]
    need(len(thin) >= 6, f"I count {len(thin)}. For six candles, loop over range(0, 360, 60).")
    places = [(part.position[0], part.position[2]) for part in thin]
    spread = max(dist(one, other) for one in places for other in places)
    need(spread, "The candles are all in the same place. Give radians your loop's variable.")
    need(spread > 0.6, "The candles are bunched up. Go right round to 360, in big steps.")
    return f"{len(thin)} candles. Make a wish!"


TASKS = (sponge, two_tiers, cherry, candles)
