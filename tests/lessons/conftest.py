import re
from types import SimpleNamespace

import pytest
from jupyter_client.manager import start_new_kernel


class Desk:
    """A real kernel, in an empty folder."""

    def __init__(self, client):
        self._client = client

    def run(self, code):
        """Run a cell, and give whether it raised an error, and all the text that it showed."""
        shown, kinds = [], set()

        def note(message):
            content = message["content"]
            if message["msg_type"] in ("stream", "error", "display_data", "execute_result"):
                data = content.get("data", {})
                kinds.update([*data, content.get("name")])
                shown.extend(
                    content.get("traceback") or [content.get("text") or data["text/plain"]]
                )

        reply = self._client.execute_interactive(code, output_hook=note, timeout=120)["content"]
        text = re.sub(r"\x1b\[[\d;]*m", "", "\n".join(shown))
        return SimpleNamespace(failed=reply["status"] != "ok", text=text, kinds=kinds)


@pytest.fixture(scope="session")
def kernel(tmp_path_factory):
    manager, client = start_new_kernel(cwd=tmp_path_factory.mktemp("pupil"), startup_timeout=120)
    yield SimpleNamespace(manager=manager, client=client)
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.fixture
def desk(kernel):
    """With no variables, widgets or bots left from the test before."""
    desk = Desk(kernel.client)
    cleared = desk.run(
        "import ipywidgets, pastel_widgets\n"
        "for each in list(ipywidgets.widgets.widget._instances.values()):\n"
        "    if isinstance(each, pastel_widgets.GameWidget | pastel_widgets.Arcade): each.close()\n"
        "get_ipython().reset()"
    )
    assert not cleared.failed, cleared.text
    return desk
