"""Python's end of the link: counts the browser's inputs, and turns scenes into patches."""

from collections.abc import Iterator, Sequence

from ipywidgets import Layout

from ...scene import Effect, Node
from ...scene.tree import Screen, Tree
from ..adapters.library import Library
from .messages import Hello, Input, Inputs, Patch, read_input

MAX_BROWSERS = 8


class Link:
    def __init__(self, layout: Layout, screen: Screen) -> None:
        self.tree = Tree(screen)
        self._layout = layout
        self._library: Library | None = None
        self._confirmed: dict[str, int] = {}
        self._patches = 0
        self._latest = self._greets = ""

    def greet(self, hello: Hello) -> None:
        self._confirmed[hello.client] = self._confirmed.pop(hello.client, hello.confirmed)
        if len(self._confirmed) > MAX_BROWSERS:
            del self._confirmed[next(iter(self._confirmed))]
        self._latest = self._greets = hello.client
        self.resize(hello.screen)
        self.close()  # A reloaded page has the sheets' widgets, but not what was drawn on them.

    def resize(self, screen: Screen) -> None:
        self.tree.screen = screen
        self.tree.resend()

    def unseen(self, message: Inputs) -> Iterator[Input]:
        """The inputs that come next. After a gap there are none: the browser will send again."""
        for number, each in enumerate(message.inputs, message.first):
            if self._confirmed.get(message.client) == number - 1:
                self._confirmed[message.client] = number
                self._latest = message.client
                if received := read_input(each):
                    yield received

    def patch(self, root: Node, effects: Sequence[Effect]) -> Patch:
        if self._library and self._library.overgrown:
            self.close()
        fresh = self._library is None
        if self._library is None:
            self._library = Library(self._layout)
            self.tree.resend()
        try:
            changes = self.tree.update(root, effects)
            assets = self._library.supply(changes.assets)
        except Exception:
            self.close()  # Half of it may have been noted as sent.
            raise
        self._patches += 1
        greets, self._greets = self._greets, ""
        return Patch(
            self._patches,
            self._confirmed,
            fresh=fresh,
            greets=greets,
            assets=assets,
            nodes=changes.nodes,
            removed=changes.removed,
            effects=changes.effects,
            keeper=self._latest,
        )

    def close(self) -> None:
        """Free every asset. The next patch starts afresh."""
        if self._library:
            self._library.close()
        self._library = None
