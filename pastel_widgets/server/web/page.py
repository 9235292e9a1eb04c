"""The page that Voilà renders from the notebook, and the pages shown in its place."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.services.contents.filemanager import FileContentsManager
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, RequestHandler, authenticated
from traitlets.config import Config
from voila.handler import VoilaHandler

from ...scene import palette
from ...scene.pictures import picture_svg
from ..kernels.seats import Full, visitor
from . import assets

_COLOURS = {name.lower(): value for name, value in vars(palette).items() if name.isupper()}
_LOOK = {"picture": lambda name: picture_svg(name).decode(), "palette": _COLOURS}
_NOTICES = Environment(loader=FileSystemLoader(assets.TEMPLATE), autoescape=True)


def page_settings() -> Config:
    voila = {
        "template": "base",
        "allow_template_override": "NO",
        "allow_theme_override": "NO",
        "attempt_fix_notebook": False,
        "page_config_hook": _page_config,
        "resources": _LOOK,
    }
    # A whole class may arrive in the same second, and wait their turn.
    executor = {"startup_timeout": 300, "iopub_timeout": 60}
    return Config(VoilaConfiguration=voila, VoilaExecutor=executor)


def _page_config(config: dict[str, Any], base_url: str, **_: Any) -> dict[str, Any]:
    home = base_url + assets.home()
    return config | {
        "fullStaticUrl": f"{home}/voila",
        "fullLabextensionsUrl": home,
        "federated_extensions": [*assets.extensions("start"), assets.STAND_IN],
        "laterExtensions": assets.extensions("later"),
    }


class _OwnNotebooks(FileContentsManager):
    def mark_trusted_cells(self, nb: Any, path: str = "") -> None:
        """No saved output is shown, so there is no signature to look up."""


def page_routes(
    base_url: str, name: str, page: type["ArcadePage"], notebook: Path, voila: Any
) -> list[Any]:
    arguments = {
        "notebooks": _OwnNotebooks(root_dir=str(notebook.parent)),
        "notebook_path": notebook.name,
        "template_paths": [str(assets.TEMPLATE)],
        "config": voila.config,
        "voila_configuration": voila,
    }
    return [
        (f"{base_url}{name}", page, arguments),
        (rf"{base_url}pastel/\w+/(.+)", assets.AssetHandler),
    ]


def _notice(status: int, **details: Any) -> str:
    template = _NOTICES.get_template("notice.html.j2")
    return template.render(status=status, resources=_LOOK, home=f"/{assets.home()}", **details)


class ArcadePage(VoilaHandler):  # type: ignore[misc]
    def initialize(self, **arguments: Any) -> None:
        super().initialize(**arguments)
        self._notebooks = arguments["notebooks"]

    @property
    def contents_manager(self) -> Any:
        return self._notebooks

    @property
    def content_security_policy(self) -> str:
        """The browser itself refuses any request to another site."""
        own = f"'self' blob: data: ws://{self.request.host} wss://{self.request.host}"
        return f"default-src {own} 'unsafe-inline' 'unsafe-eval'; frame-ancestors 'self'"

    @allow_unauthenticated
    def head(self) -> None:
        """A page that has lost its link asks this until the server is back."""
        self.set_header("Cache-Control", "no-store")

    @authenticated
    async def get(self) -> None:
        await self.render_notebook()

    async def render_notebook(self) -> None:
        _ = self.xsrf_token  # Sets the cookie without which the page's goodbye is refused.
        async for html in self.get_generator():
            self.write(html)
            # The template marks where it will wait for the kernel: the browser can start on that.
            if "<!-- flush -->" in html:
                with suppress(StreamClosedError):
                    await self.flush()


class ClassPage(ArcadePage):
    @allow_unauthenticated
    async def get(self) -> None:
        if not self.current_user:
            raise HTTPError(403)
        self.identity_provider.remember(self)
        visitor.set(self.current_user.username)
        try:
            await self.render_notebook()
        except Full:
            raise HTTPError(503) from None

    def write_error(self, status_code: int, **_: Any) -> None:
        self.set_header("Cache-Control", "no-store")
        self.finish(_notice(status_code, tried="code" in self.request.query_arguments))


class MissingPage(RequestHandler):
    def prepare(self) -> None:
        raise HTTPError(404)

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish(_notice(status_code))
