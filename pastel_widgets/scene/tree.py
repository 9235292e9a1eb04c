"""The difference between the scene that the browser has and the next one."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import msgspec

from .art import Look
from .assets import Asset
from .nodes import Board, Node, Sprite
from .wire import Wire

ICON_WIDTH = 64
"""The most that art is stretched to on a button or a counter, or in an effect."""
LIFT = 1.1
"""Sprites grow about this much when they are pressed or held."""


class Screen(Wire):
    """The stage's size in CSS pixels, the device's pixel ratio, and the pixels in a layout unit."""

    width: float
    height: float
    ratio: float
    unit: float

    def __post_init__(self) -> None:
        sizes_fit = 0 < self.width <= 20_000 and 0 < self.height <= 20_000
        if not (sizes_fit and 0 < self.ratio <= 10 and 0 < self.unit <= 4):
            raise ValueError("no screen has these measures")


@dataclass
class Changes:
    nodes: list[msgspec.Raw] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    effects: list[msgspec.Raw] = field(default_factory=list)
    assets: dict[Asset, float] = field(default_factory=dict)
    """What those mention; for a look, with the device pixels that each of its units will cover."""


class Tree:
    """Gives each node an id, and remembers how it was last sent."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.nodes: dict[str, Node] = {}
        self._sent: dict[str, bytes] = {}
        self._mentioned: list[Asset] = []
        self._encode = msgspec.json.Encoder(enc_hook=self._stand_in).encode

    def update(self, root: Node, effects: Iterable[Wire] = ()) -> Changes:
        changes = Changes()
        sent: dict[str, bytes] = {}
        layout_scale = self.screen.ratio * self.screen.unit
        scales = {"root": layout_scale}
        for node_id, child_ids in self.adopt(root).items():
            node = self.nodes[node_id]
            scale = self._fit(node) if isinstance(node, Board) else scales[node_id] * node.scale
            scales.update(dict.fromkeys(child_ids, scale))
            children = {"children": child_ids or ()} if hasattr(node, "children") else {}
            self._mentioned.clear()
            sent[node_id] = self._encode(msgspec.structs.replace(node, id=node_id, **children))
            if sent[node_id] != self._sent.get(node_id):
                changes.nodes.append(msgspec.Raw(sent[node_id]))
                self._note_assets(changes, node, scale, layout_scale)
        self._mentioned.clear()
        changes.effects = [msgspec.Raw(self._encode(effect)) for effect in effects]
        self._note_assets(changes, root, layout_scale, layout_scale)
        changes.removed = [node_id for node_id in self._sent if node_id not in sent]
        self._sent = sent
        return changes

    def adopt(self, root: Node) -> dict[str, list[str]]:
        """Take these as the current `nodes`. Returns each one's children, parents first."""
        nodes: dict[str, Node] = {}
        families: dict[str, list[str]] = {}
        waiting = [("root", root)]
        for node_id, node in waiting:
            if node_id in nodes:
                raise ValueError(f'Two nodes have the id "{node_id}".')
            named = _name_children(node_id, getattr(node, "children", ()))
            nodes[node_id], families[node_id] = node, [child_id for child_id, _ in named]
            waiting += named
        self.nodes = nodes
        return families

    def resend(self) -> None:
        """Make the next update hold every node."""
        self._sent = dict.fromkeys(self._sent, b"")

    def _stand_in(self, value: object) -> object:
        if isinstance(value, Asset):
            self._mentioned.append(value)
            return value.key
        if hasattr(value, "item"):  # A NumPy number.
            return value.item()
        return True  # A handler or a drag's value, which stays in Python.

    def _fit(self, board: Board) -> float:
        fit = max if board.fit == "cover" else min
        zoom = fit(self.screen.width / board.width, self.screen.height / board.height)
        return zoom * self.screen.ratio

    def _note_assets(self, changes: Changes, node: Node, scale: float, layout: float) -> None:
        for asset in self._mentioned:
            needed = 0.0
            if isinstance(node, Sprite) and asset is node.look:
                needed = scale * LIFT * node.width / node.look.width
            elif isinstance(asset, Look):
                needed = max(scale, layout) * ICON_WIDTH / asset.width
            changes.assets[asset] = max(needed, changes.assets.get(asset, 0))


def _name_children(parent_id: str, children: Iterable[Node | None]) -> list[tuple[str, Node]]:
    """Names come before places, so a late tap cannot land on another button in the same spot."""
    named = []
    taken = set()
    for place, child in enumerate(children):
        if not child:
            continue
        if not isinstance(child, Node):
            raise TypeError(f"A scene holds nodes such as Text and Sprite, not {child!r}.")
        child_id = child.id
        if not child_id:
            child_id = f"{parent_id}/{child.name or getattr(child, 'label', '') or place}"
            if child_id in taken:
                child_id += f"/{place}"
            taken.add(child_id)
        named.append((child_id, child))
    return named
