"""Kernels as copies of one process that has done the imports: quick, and sharing memory."""

import multiprocessing
import os
import sys
from contextlib import suppress
from threading import Thread

AVAILABLE = sys.platform == "linux"


def warm_up() -> None:
    """Start the process that kernels are copied from."""
    if AVAILABLE:
        from multiprocessing import forkserver

        # Large buffers, such as the scripts sent to a page, then go back to the system when freed.
        os.environ["MALLOC_MMAP_THRESHOLD_"] = "32768"
        forkserver.set_forkserver_preload([f"{__package__}.preload"])
        forkserver.ensure_running()


class Fork:
    """A forked kernel, with as much of `subprocess.Popen` as Jupyter uses."""

    stdin = stdout = stderr = None

    def __init__(self, connection_file: str, folder: str) -> None:
        context = multiprocessing.get_context("forkserver")
        self._process = context.Process(target=_live, args=(connection_file, folder), daemon=True)
        self._process.start()

    def poll(self) -> int | None:
        return self._process.exitcode

    wait = poll  # Jupyter waits only once it has polled the end.

    def send_signal(self, number: int) -> None:
        if self._process.pid and self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self._process.pid, number)


def _live(connection_file: str, folder: str) -> None:
    import numpy

    from .process import main

    os.setsid()  # Ctrl-C is for the server.
    os.chdir(folder)
    numpy.random.seed()  # Python's own `random` does this at each fork.
    Thread(target=_die_with_server, daemon=True).start()
    main(connection_file)


def _die_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
