"""The server's life, from taking its port to leaving no kernel behind."""

import asyncio
import gc
import os
import signal
import sys
import webbrowser
from socket import socket
from ssl import SSLContext
from tempfile import TemporaryDirectory
from threading import Thread
from typing import TYPE_CHECKING

from .joining import invite, links
from .kernels import forking
from .listening import allow_many_connections, read_certificate, take_port
from .options import Options

if TYPE_CHECKING:
    from .web.app import ArcadeApp


def run(options: Options, browser: bool = False) -> None:
    certificate = read_certificate(options)
    with (
        take_port(options) as listener,
        TemporaryDirectory(prefix="pastel-", ignore_cleanup_errors=True) as scratch,
    ):
        allow_many_connections()
        options.tell_kernels(scratch)
        # Kernels read none of this user's IPython start-up files, and write no history there.
        os.environ.update(IPYTHONDIR=scratch, OPENBLAS_NUM_THREADS="1")
        forking.warm_up()

        # jsonschema does without this grammar, which takes a second and 25 MB to build.
        sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
        from .web.app import ArcadeApp  # Slow, so it overlaps with the kernels' imports.

        app = ArcadeApp.instance(options, scratch)  # Voilà logs to the one instance.
        if sys.platform == "win32":
            app._init_asyncio_patch()
        asyncio.run(_serve(app, listener, certificate, browser))


async def _serve(
    app: "ArcadeApp", listener: socket, certificate: SSLContext | None, browser: bool
) -> None:
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
    server = app.http_server(certificate)
    try:
        await app.kernel_manager.open_doors()
        gc.freeze()  # A full collection of all that is loaded would stall every player.
        server.add_socket(listener)
        invite(app.options)
        if browser:
            Thread(target=webbrowser.open, args=links(app.options)[:1], daemon=True).start()
        await stopped.wait()
    finally:
        server.stop()
        await app.kernel_manager.close_doors()
