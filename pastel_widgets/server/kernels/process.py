"""What runs in a visitor's kernel.

A fork shares each page of memory until it touches it. So `prepare` does all that is the same for
every visitor, once, and `main` only what is left.
"""

import gc
import logging
import os
import sys
from functools import cache
from importlib import import_module
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from ipykernel import ipkernel
from ipykernel.compiler import XCachingCompiler
from ipykernel.kernelapp import IPKernelApp
from ipykernel.zmqshell import ZMQInteractiveShell
from traitlets.config import Config

from ...widgets import warm_up
from ..guards import lock_widgets
from ..options import chosen_puzzle

_IMPORTED_WHILE_STARTING = (
    "faulthandler",
    "ipykernel.debugger",
    "pdb",
    "psutil",
    "tornado.platform.asyncio",
    "tornado.queues",
    "zmq.utils.garbage",
)
_KernelApp: Any = IPKernelApp  # It is only partly typed.


class LeanKernelApp(_KernelApp):  # type: ignore[misc]
    """ipykernel, without the steps that are for people who type code."""

    def _skip(self, *_: object) -> None:
        pass

    parse_command_line = init_config_files = load_config_file = log_connection_info = _skip
    init_code = init_extensions = init_gui_pylab = init_heartbeat = _skip


@cache
def prepare() -> LeanKernelApp:
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # Slower to import than all the rest.
    for name in _IMPORTED_WHILE_STARTING:
        import_module(name)
    os.environ["VOILA_BASE_URL"] = "/"  # The widgets show no traceback under Voilà.
    config = Config(HistoryManager={"enabled": False})
    app: LeanKernelApp = LeanKernelApp.instance(
        config=config, capture_fd_output=False, log_level="ERROR"
    )
    # ipykernel 7 looks for a comm before it has been opened, and warns on every visit.
    logging.getLogger("Comm").setLevel(logging.ERROR)
    app.init_profile_dir()
    warm_up()
    chosen_puzzle()
    ZMQInteractiveShell.instance(
        config=config, profile_dir=app.profile_dir, compiler_class=XCachingCompiler
    )
    gc.freeze()  # Or each fork's collector would touch, and so copy, all the shared memory.
    return app


def main(connection_file: str) -> None:
    app = prepare()
    app.connection_file = connection_file
    # For its debugger, a kernel lists every module: a fork would copy 4 MB of them by looking.
    with patch.object(ipkernel, "sys", SimpleNamespace(**vars(sys) | {"modules": {}})):
        app.initialize([])
    app.shell.kernel = app.kernel
    # ipycanvas makes a widget on import, which is mute without a kernel. A page whose link is
    # slow asks each widget in turn, and would wait for that one for ever.
    for comm in app.kernel.comm_manager.comms.values():
        comm.kernel = app.kernel
    lock_widgets()
    app.start()


if __name__ == "__main__":
    main(sys.argv[1])
