"""Voilà, set up for a class through its own extension points, with only the routes it needs."""

import logging
from ssl import SSLContext

from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from ..kernels import forking
from ..kernels.manager import OwnPython
from ..kernels.seats import Seats
from ..options import Options
from . import assets
from .access import ClassIdentity, LeaveHandler, OwnKernelOnly
from .channel import LARGEST_MESSAGE, GuardedConnection, PacedSocket
from .page import ClassPage, MissingPage, page_routes, page_settings

CLASS_SIZE = 30
_KERNEL = r"(?P<kernel_id>[\w-]+)"


class ArcadeApp(Voila):  # type: ignore[misc]
    def __init__(self, options: Options, scratch: str) -> None:
        # A class arrives all at once. Forked kernels are cheap enough to have one ready for each.
        expected = (CLASS_SIZE if forking.AVAILABLE else 4) if options.code else 0
        config = page_settings()
        config.merge(
            Config(
                VoilaConfiguration={
                    "multi_kernel_manager_class": Seats,
                    "kernel_spec_manager_class": OwnPython,
                },
                Seats={"players": options.players, "expected": expected},
                ClassIdentity={"code": options.code},
            )
        )
        super().__init__(
            config=config,
            log_level=logging.WARNING,
            root_dir=str(options.notebook.parent),
            connection_dir=scratch,
            identity_provider_class=ClassIdentity,
            authorizer_class=OwnKernelOnly,
            kernel_websocket_connection_class=GuardedConnection,
        )
        self.options = options
        self.voila_configuration = VoilaConfiguration(parent=self)

    def http_server(self, certificate: SSLContext | None) -> HTTPServer:
        settings = self.init_settings() | {
            # Without a code, refuse a web site that has pointed its own name at this computer.
            "allow_remote_access": bool(self.options.code),
            "compress_response": True,
            "websocket_compression_options": {"compression_level": 3},
            "websocket_max_message_size": LARGEST_MESSAGE,
            "ws_ping_interval": 15_000,
            "ws_ping_timeout": 45_000,
            "default_handler_class": MissingPage,
            "log_function": lambda handler: None,
        }
        routes = [
            *page_routes("/", "", ClassPage, self.options.notebook, self.voila_configuration),
            (f"/api/kernels/{_KERNEL}", KernelHandler),
            (f"/api/kernels/{_KERNEL}/channels", PacedSocket),
            (f"/voila/api/shutdown/{_KERNEL}", LeaveHandler),
        ]
        assets.prepare()
        self.app = Application(routes, **settings)
        return HTTPServer(
            self.app, ssl_options=certificate, max_body_size=65536, idle_connection_timeout=60
        )
