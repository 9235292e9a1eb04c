"""A visitor's kernel. Importing this module does the work that all kernels can share."""

import gc
import logging
import os
import sys
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import patch

from ipykernel import ipkernel
from ipykernel.kernelapp import IPKernelApp
from traitlets.config import Config

from ...widgets import warm_up
from ..guards import lock_widgets
from ..options import chosen_puzzle

# A kernel imports these while it starts. Its debugger would take longer than all the rest.
sys.modules["debugpy"] = None  # type: ignore[assignment]
for late in ("core.completerlib", "core.debugger", "core.oinspect", "extensions.storemagic"):
    import_module(f"IPython.{late}")
for late in ("ipykernel.debugger", "pdb", "tornado.platform.asyncio", "tornado.queues"):
    import_module(late)

warm_up()
chosen_puzzle()
gc.freeze()  # Or each fork's collector would touch, and so copy, all the shared memory.


def main(connection_file: str) -> None:
    os.environ["VOILA_BASE_URL"] = "/"  # The widgets show no traceback under Voilà.
    config = Config(HistoryManager={"enabled": False})
    app = IPKernelApp.instance(config=config, capture_fd_output=False, log_level="ERROR")
    app.log_connection_info = lambda: None  # type: ignore[method-assign]
    # ipykernel 7 looks for a comm before it has been opened, and warns on every visit.
    logging.getLogger("Comm").setLevel(logging.ERROR)
    # For its debugger, a kernel lists every module: a fork would copy 4 MB of them by looking.
    with patch.object(ipkernel, "sys", SimpleNamespace(**vars(sys) | {"modules": {}})):
        app.initialize(["-f", connection_file])  # type: ignore[no-untyped-call]
    lock_widgets()
    app.start()  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    main(sys.argv[1])
