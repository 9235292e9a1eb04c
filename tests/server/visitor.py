"""A visitor with no browser: it fetches the page, then speaks the kernel's websocket protocol."""

import json
import re
import time
import uuid
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from websockets.sync.client import connect

SCREEN = {"type": "Screen", "width": 820, "height": 1180, "ratio": 2, "unit": 1.6}
MOVES = {"princess": "Feed|Play \\+", "cakes": "^serve$", "pixlinks": "^tile "}


class Visitor:
    def __init__(self, link, tls=None):
        self.link, self._tls = link, tls
        self.cookies = CookieJar()
        self._web = build_opener(
            ProxyHandler({}), HTTPCookieProcessor(self.cookies), HTTPSHandler(context=tls)
        )
        self.heard = []
        """The type of every message so far."""
        self.socket = None
        self._session = uuid.uuid4().hex

    def fetch(self, path="", method="GET", **headers):
        """Returns the status and the text."""
        headers["X-XSRFToken"] = next((c.value for c in self.cookies if c.name == "_xsrf"), "")
        body = b"" if method == "POST" else None
        request = Request(urljoin(self.link, path), body, headers, method=method)
        try:
            response = self._web.open(request, timeout=120)
        except HTTPError as refusal:
            response = refusal
        page, deadline = b"", time.monotonic() + 120
        with response:
            while part := response.read1():
                # When a kernel of stock Voilà's hangs, its page sends heartbeats for ever.
                assert time.monotonic() < deadline, "the page never ended"
                page += part
        return response.status, page.decode()

    def arrive(self):
        status, self.page = self.fetch()
        assert status == 200, status
        self.kernel_id = re.search(r'"kernelId": "(.+?)"', self.page)[1]
        self.shown = re.findall(r'"model_id": "(\w+)"', self.page)
        assert self.shown, "the page has no widget"
        return self

    def connect(self, kernel_id=None, protocols=("v1.kernel.websocket.jupyter.org",), **options):
        path = f"/api/kernels/{kernel_id or self.kernel_id}/channels?session_id={self._session}"
        self.socket = connect(
            urljoin(self.link, path).replace("http", "ws", 1),
            subprotocols=protocols,
            additional_headers={"Cookie": "; ".join(f"{c.name}={c.value}" for c in self.cookies)},
            ssl=self._tls, proxy=None, max_size=None, max_queue=None, open_timeout=300,
            ping_interval=None, **options,
        ).__enter__()  # fmt: skip
        return self

    def send(self, kind, content, channel="shell", metadata=None):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self._session}
        parts = [header | {"username": "", "version": "5.3"}, {}, metadata or {}, content]
        self.socket.send(serialize_msg_to_ws_v1([json.dumps(p).encode() for p in parts], channel))

    def tell(self, widget, **data):
        self.send("comm_msg", {"comm_id": widget, "data": data})

    def listen(self, seconds=120):
        """Yields the data and the buffers of each widget message."""
        while True:
            frame = self.socket.recv(seconds)
            _, (header, _, _, content, *buffers) = deserialize_msg_from_ws_v1(frame)
            self.heard.append(json.loads(header)["msg_type"])
            if self.heard[-1] == "comm_msg":
                yield json.loads(content)["data"], buffers

    def widgets(self):
        """Every widget in the kernel, asked for as a page does."""
        comm = {"comm_id": uuid.uuid4().hex, "target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", comm, metadata={"version": "1.0.0"})
        self.tell(comm["comm_id"], method="request_states")
        return next(d["states"] for d, _ in self.listen() if d["method"] == "update_states")

    def close_tab(self):
        self.socket.close(1001)

    def vanish(self):
        self.socket.close_socket()


class Gamer(Visitor):
    def start(self, game="cakes"):
        self.arrive().connect().widgets()
        self.game, self.moves = game, 0
        self._say(type="Hello", screen=SCREEN, route=game)
        nodes = self._patch(lambda patch: patch.get("greets"))["nodes"]
        self._buttons = [n["id"] for n in nodes if "tap" in n and re.search(MOVES[game], n["id"])]
        return self

    def move(self, wait=True):
        """Tap, and return the patch that answers."""
        node = self._buttons[self.moves % len(self._buttons)]
        self.moves += 1
        touch = {"type": "Touch", "game": self.game, "node": node, "gesture": "tap"}
        self._say(type="Inputs", first=self.moves, inputs=[touch])
        return self.answer() if wait else None

    def answer(self):
        return self._patch(lambda patch: patch["confirmed"].get(self._session, 0) >= self.moves)

    def _say(self, **message):
        text = json.dumps(message | {"client": self._session})
        self.tell(self.shown[0], method="custom", content=text)

    def _patch(self, wanted):
        for _, buffers in self.listen():
            is_patch = buffers and buffers[0].startswith(b'{"type":"Patch"')
            if is_patch and wanted(patch := json.loads(buffers[0])):
                return patch
        return None
