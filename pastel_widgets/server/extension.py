"""Adds the arcade to a Jupyter server, at `arcade` under its address: for JupyterHub and Binder."""

from jupyter_server.serverapp import ServerApp
from voila.configuration import VoilaConfiguration

from .options import Options
from .web.page import ArcadePage, page_routes, page_settings


def _load_jupyter_server_extension(server: ServerApp) -> None:
    voila = VoilaConfiguration(config=page_settings())
    routes = page_routes(server.base_url, "arcade", ArcadePage, Options.notebook, voila)
    server.web_app.add_handlers(".*$", routes)  # type: ignore[no-untyped-call]
