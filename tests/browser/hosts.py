"""Stock Voilà, JupyterLab and Notebook, each serving a scratch folder on loopback."""

import os
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import suppress
from pathlib import Path
from urllib.request import Request, urlopen

import nbformat
import psutil

_JUPYTER = ["--allow-root", "--IdentityProvider.token=", "--LabApp.expose_app_in_browser=True"]
_OFFLINE = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
COMMANDS = {
    "stock": ["voila", ".", "--Voila.ip=127.0.0.1"],
    "lab": ["jupyterlab", "--ip=127.0.0.1", *_JUPYTER, *_OFFLINE],
    "notebook": [
        "notebook", "--ip=127.0.0.1", *_JUPYTER, "--JupyterNotebookApp.expose_app_in_browser=True",
    ],
}  # fmt: skip
PATHS = {
    "voila": "/voila/render/{name}.ipynb",
    "stock": "/voila/render/{name}.ipynb",
    "lab": "/lab/workspaces/{name}/tree/{name}.ipynb",
    "notebook": "/notebooks/{name}.ipynb",
}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def end_process(process):
    """End a process that we started, and everything that it started."""
    if process.poll() is None:
        for each in [*psutil.Process(process.pid).children(recursive=True), process]:
            with suppress(psutil.NoSuchProcess):
                each.kill()
    process.wait()


def write_notebook(path, cells):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
    notebook.metadata.kernelspec = {
        "name": "python3",
        "display_name": "Python",
        "language": "python",
    }
    nbformat.write(notebook, path)


class Host:
    def __init__(self, kind):
        self.kind = kind
        self.port = free_port()
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name)
        self._log = self.folder / "server.log"
        settings = self.folder / ".config/lab/user-settings/@jupyterlab/apputils-extension"
        settings.mkdir(parents=True)
        (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
        self.start()

    def command(self):
        return [*COMMANDS[self.kind], f"--port={self.port}", "--no-browser"]

    def start(self, **variables):
        homes = {
            "JUPYTER_CONFIG_DIR": ".config",
            "JUPYTER_RUNTIME_DIR": ".run",
            "IPYTHONDIR": ".ipy",
        }
        environment = os.environ | {name: str(self.folder / to) for name, to in homes.items()}
        environment |= variables
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", *self.command()],
                cwd=self.folder, env=environment, stdout=log, stderr=log, stdin=subprocess.DEVNULL,
            )  # fmt: skip
        deadline = time.monotonic() + 120
        while True:
            try:
                return socket.create_connection(("127.0.0.1", self.port)).close()
            except OSError:
                assert self.process.poll() is None and time.monotonic() < deadline, self.log
                time.sleep(0.1)

    def publish(self, cells):
        """Write a notebook. Returns its address, and the file where its kernel says who it is."""
        name = f"n{uuid.uuid4().hex[:8]}"
        card = self.folder / f"{name}.json"
        introduction = (
            "import json, os, pathlib, ipykernel\n"
            f"_ = pathlib.Path({str(card)!r}).write_text(json.dumps("
            "[os.getpid(), json.loads(ipykernel.get_connection_info()),"
            " pathlib.Path(ipykernel.get_connection_file()).stem.removeprefix('kernel-')]))"
        )
        write_notebook(self.folder / f"{name}.ipynb", [introduction, *cells])
        return PATHS[self.kind].format(name=name), card

    def end_kernel(self, kernel_id):
        voila = self.kind not in ("lab", "notebook")
        path, method = ("voila/api/shutdown", "POST") if voila else ("api/kernels", "DELETE")
        xsrf = {"Cookie": "_xsrf=00", "X-XSRFToken": "00"}
        request = Request(
            f"http://127.0.0.1:{self.port}/{path}/{kernel_id}", b"", xsrf, method=method
        )
        with suppress(OSError):  # It has ended already.
            urlopen(request, timeout=20).close()

    @property
    def log(self):
        return self._log.read_text(errors="replace")

    def stop(self):
        end_process(self.process)

    def close(self):
        self.stop()
        self._scratch.cleanup()
