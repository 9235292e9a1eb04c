"""A visitor's kernel. Importing this module does the work that all kernels can share."""

import gc
import os
import sys

from ipykernel.kernelapp import IPKernelApp
from traitlets.config import Config

from ..widgets import warm_up
from .guards import lock_widgets
from .options import chosen_puzzle

warm_up()
chosen_puzzle()
gc.freeze()  # Or each fork's collector would touch, and so copy, all the shared memory.


def main(connection_file: str) -> None:
    os.environ["VOILA_BASE_URL"] = "/"  # The widgets show no traceback under Voilà.
    config = Config(HistoryManager={"enabled": False})
    app = IPKernelApp.instance(config=config, capture_fd_output=False, log_level="ERROR")
    app.log_connection_info = lambda: None  # type: ignore[method-assign]
    app.initialize(["-f", connection_file])
    lock_widgets()
    app.start()  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    main(sys.argv[1])
