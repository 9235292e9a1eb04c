"""A second client on a page's kernel, through which tests read and change Python's state."""

import ast
import json

from jupyter_client import BlockingKernelClient


class Kernel:
    def __init__(self, card):
        self.pid, connection, _ = json.loads(card.read_text())
        self._client = BlockingKernelClient()
        self._client.load_connection_info(connection)
        self._client.start_channels(iopub=False, stdin=False, hb=False)

    def run(self, code, expression="None"):
        """Run statements, then return an expression's value, which must be plain data."""
        asked = {"value": f"[repr(({expression}))]"}
        request = self._client.execute(code, silent=True, user_expressions=asked)
        reply = self._client._recv_reply(request, timeout=60)["content"]
        result = reply["user_expressions"]["value"] if reply["status"] == "ok" else reply
        assert result["status"] == "ok", "\n".join(result.get("traceback", [str(result)]))
        return ast.literal_eval(ast.literal_eval(result["data"]["text/plain"])[0])

    def close(self):
        self._client.stop_channels()
