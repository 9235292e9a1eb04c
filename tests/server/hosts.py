"""Our own server on loopback, in a scratch folder."""

import re
import shutil
import time
from pathlib import Path

import psutil

from pastel_widgets.server.options import Options
from tests.browser.hosts import Host

ROOT = Path(__file__).parents[2]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still false after {seconds} s"
        time.sleep(0.05)
    return result


class Served(Host):
    """`pastel-widgets serve` with these options. `--class` is held to loopback."""

    def __init__(self, *options):
        self.options = [*map(str, options), *["--address=127.0.0.1"] * ("--class" in options)]
        super().__init__("voila")

    def command(self):
        serve = ["pastel_widgets.server", "serve", "--no-browser"]
        return [*serve, f"--port={self.port}", *self.options]

    def start(self):
        seen = len(self.log) if self._log.exists() else 0
        own = {"JUPYTER_DATA_DIR": str(self.folder / ".data"), "PYTHONPATH": str(ROOT)}
        super().start(**own, TMPDIR=str(self.folder))
        wait_until(lambda: "Ctrl-C" in self.log[seen:] or self.process.poll() is not None)
        assert self.process.poll() is None, self.log

    @property
    def link(self):
        """The address that it printed."""
        return re.findall(r"https?://127\S+", self.log)[-1]

    @property
    def kernels(self):
        """The kernels' connection files: spare ones too."""
        return {file.stem.removeprefix("kernel-") for file in self.folder.glob("*/kernel-*.json")}

    @property
    def processes(self):
        server = psutil.Process(self.process.pid)
        return [server, *server.children(recursive=True)]

    def end_kernel(self, kernel_id):
        """Closing the page does it."""


class AnyNotebook(Served):
    """The same server, with `publish` working as it does under stock Voilà."""

    def __init__(self, patience=120):
        self.patience = patience
        super().__init__()

    def command(self):
        shutil.copy(Options.notebook, self.folder)
        return ["tests.server.any_notebook", str(self.port), str(self.patience)]
