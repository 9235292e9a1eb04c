"""The real server, which also renders each notebook in its folder. Takes a port and a patience."""

import sys
from pathlib import Path

from tornado.web import RequestHandler

from pastel_widgets.server.options import Options
from pastel_widgets.server.running import run
from pastel_widgets.server.web.app import ArcadeApp
from pastel_widgets.server.web.page import ClassPage


class NamedPage(ClassPage):
    def head(self, name):
        super().head()

    async def get(self, name):
        self.notebook_path = name
        await super().get()


class Patience(RequestHandler):
    def get(self, seconds):
        seats = self.settings["kernel_manager"]
        seats.patience = seats.loading_time = int(seconds)


def with_folder(make_server):
    def http_server(self, certificate):
        server = make_server(self, certificate)
        self.kernel_manager.patience = float(sys.argv[2])
        arguments = self.app.wildcard_router.rules[0].target_kwargs
        notebooks = (r"/voila/render/(\w+\.ipynb)", NamedPage, arguments)
        self.app.add_handlers(".*", [notebooks, (r"/patience/(\d+)", Patience)])
        return server

    return http_server


if __name__ == "__main__":
    ArcadeApp.http_server = with_folder(ArcadeApp.http_server)
    run(Options(port=int(sys.argv[1]), notebook=Path("app.ipynb").resolve()))
