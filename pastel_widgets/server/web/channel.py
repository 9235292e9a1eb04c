"""The websocket between a page and its kernel. It carries widget messages only, at a fair pace."""

import asyncio
import re
from contextlib import suppress
from typing import Any

from jupyter_client.session import DELIM
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from msgspec import Raw, json
from tornado.websocket import WebSocketClosedError

LARGEST_MESSAGE = 16_000_000
_PROTOCOL = "v1.kernel.websocket.jupyter.org"
_TAB_CLOSED = 1001
_MOST_SOCKETS = 4
_JupyterSocket: Any = KernelWebsocketHandler  # It is only partly typed.
_REQUESTS = {"comm_msg", "comm_close", "comm_info_request", "kernel_info_request"}
_ANSWERS = {"comm_open", "comm_msg", "comm_close", "status", "comm_info_reply", "kernel_info_reply"}


class GuardedConnection(ZMQChannelsWebsocketConnection):
    def __init__(self, **traits: Any) -> None:
        # Jupyter's limit drops messages, which would leave holes in a scene. `Allowance` delays.
        super().__init__(**traits, limit_rate=False)

    def handle_incoming_message(self, incoming_msg: Any) -> None:
        if _is_widget_request(incoming_msg, self.subprotocol):
            super().handle_incoming_message(incoming_msg)

    def handle_outgoing_message(self, stream: Any, outgoing_msg: list[Any]) -> None:
        start = outgoing_msg.index(DELIM) + 2
        header, _parent, _metadata, content = outgoing_msg[start : start + 4]
        kind = json.decode(header)["msg_type"]
        if kind in _ANSWERS:
            super().handle_outgoing_message(stream, outgoing_msg)
        elif kind in ("error", "stream"):
            # What a kernel prints, tracebacks above all, is for whoever runs the server.
            said = json.decode(content)
            text = said.get("text") or "\n".join(said.get("traceback", []))
            self.log.warning("A kernel said: %s", re.sub(r"\x1b\[[\d;]*m|[^\n -~]", "", text))


def _is_widget_request(message: Any, protocol: str | None) -> bool:
    """Jupyter's client falls back on the older, JSON protocol after a failed handshake."""
    try:
        if protocol != _PROTOCOL:
            whole = json.decode(message) if isinstance(message, str) else {}
            channel, header, content = whole["channel"], whole["header"], whole["content"]
        elif int.from_bytes(message[:8], "little") > 1000:  # How many parts it claims to have.
            return False
        else:
            channel, parts = deserialize_msg_from_ws_v1(message)  # type: ignore[no-untyped-call]
            header, content = json.decode(parts[0]), Raw(parts[3])
        if header["msg_type"] == "comm_open":
            fields = json.decode(content) if isinstance(content, Raw) else content
            return bool(fields["target_name"] == "jupyter.widget.control" and channel == "shell")
        return header["msg_type"] in _REQUESTS and channel == "shell"
    except (ValueError, TypeError, LookupError, RecursionError):
        return False


class PacedSocket(_JupyterSocket):  # type: ignore[misc]
    """Not Voilà's handler, which loops for ever on a binary message in the older protocol."""

    async def pre_get(self) -> None:
        await super().pre_get()
        self._kernel = self.connection.kernel_manager

    def get_websocket_protocol(self) -> Any:
        # Jupyter does the pinging. Tornado would too, and take Jupyter's milliseconds for seconds.
        if protocol := super().get_websocket_protocol():
            protocol.params.ping_interval = 0
        return protocol

    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # Or each reply waits 40 ms for the last one's acknowledgement.
        self._kernel.pages.add(self)
        await super().open(kernel_id)
        if len(self._kernel.pages) > _MOST_SOCKETS:
            self.close()

    async def on_message(self, message: bytes | str) -> None:
        super().on_message(message)
        # Tornado reads nothing more from this browser until we return, so nothing is lost.
        await asyncio.sleep(self._kernel.allowance.spend(1, len(message)))

    def write_message(self, message: Any, binary: bool = False) -> None:
        self._kernel.allowance.spend(0, len(message))
        with suppress(WebSocketClosedError):
            sending = super().write_message(message, binary)
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    def say_kernel_ended(self) -> None:
        self.connection._send_status_message("dead")
        self.close()

    def on_close(self) -> None:
        self._kernel.pages.discard(self)
        super().on_close()
        if self.close_code == _TAB_CLOSED:
            self.kernel_manager.end_after(self.kernel_id, 0)
