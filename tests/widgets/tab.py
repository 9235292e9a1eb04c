"""A stand-in for the browser, which speaks the real protocol to a widget."""

import json
from itertools import count

_names = count()


class Tab:
    def __init__(self, widget, storage=None, route="", **stamps):
        self.widget = widget
        self.storage = {} if storage is None else storage
        self.client = f"tab{next(_names)}"
        self.patches, self.nodes, self.effects = [], {}, []
        self.inputs = 0
        widget.send = self._receive
        stored = [{"key": key, "text": text, **stamps} for key, text in self.storage.items()]
        screen = {"width": 390, "height": 844, "ratio": 1, "unit": 1}
        self.say(type="Hello", client=self.client, screen=screen, stored=stored, route=route)

    def say(self, **message):
        self.say_raw(json.dumps(message))

    def say_raw(self, content):
        self.widget._handle_custom_msg(content, [])

    def send(self, *inputs, first=None):
        self.say(type="Inputs", client=self.client, first=first or self.inputs + 1, inputs=inputs)
        self.inputs = self.patches[-1]["confirmed"][self.client]

    def find(self, name):
        """The frontmost node with this name or label."""
        found = [n for n in self._in_order("root") if name in (n.get("name"), n.get("label"))]
        assert found, f"no {name!r} in {self.text}"
        return found[-1]

    def touch(self, name, gesture="tap", **more):
        game = self.nodes["root"]["game"]
        return {
            "type": "Touch",
            "game": game,
            "node": self.find(name)["id"],
            "gesture": gesture,
            **more,
        }

    def tap(self, *names):
        for name in names:
            self.send(self.touch(name))

    def type(self, name, text):
        self.send(self.touch(name, "text", text=text))

    @property
    def text(self):
        return " | ".join(n.get("text") or n.get("label", "") for n in self._in_order("root"))

    def latest(self, kind):
        return [effect for effect in self.effects if effect["type"] == kind][-1]

    def _in_order(self, node_id):
        yield self.nodes[node_id]
        for child in self.nodes[node_id].get("children", ()):
            yield from self._in_order(child)

    def _receive(self, _content, buffers):
        patch = json.loads(buffers[0])
        self.patches.append(patch)
        for node_id in patch.get("removed", ()):
            self.nodes.pop(node_id, None)
        self.nodes |= {node["id"]: node for node in patch.get("nodes", ())}
        self.effects += patch.get("effects", ())
        for write in patch.get("writes", ()):
            for key in filter(None, (write["key"], write.get("backup"))):
                self.storage[key] = write["text"]
                if not write["text"]:
                    del self.storage[key]
