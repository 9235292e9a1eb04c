"""A notebook open in a browser, with a way into its kernel and a hand on its link."""

import json
import re
from contextlib import ExitStack, contextmanager, suppress

from tests.server.hosts import AnyNotebook

from .chromium import chromium
from .hosts import Host
from .kernel import Kernel
from .player import PHONE, Player
from .proxy import Proxy

IMPORTS = "from pastel_widgets import *\n"
NOTEBOOK_SIZE = (1100, 1000)
# On any page, with no widget of ours: stock Voilà asks a CDN for a font and fails to load
# Notebook 7's extension, and Notebook 7 trips over one of its own settings.
_HOSTS_OWN_ERRORS = re.compile(
    r"fontawesome|favicon|voila/labextensions/@jupyter-notebook|'schema'\)\s+at \S+notebook_core"
)


class Session(Player):
    def __init__(self, context, host, cells, by, link, fragment, script, ready):
        super().__init__(context.new_page(), by)
        self.host = host
        self.link = link
        self._kernel = None
        self._log_start = len(host.log)
        path, self._card = host.publish([IMPORTS + cells[0], *cells[1:]])
        if script:
            self.page.add_init_script(script)
        self.page.goto(f"http://127.0.0.1:{self.link.port}{path}{fragment}", wait_until="commit")
        if host.kind in ("lab", "notebook"):
            self.wait_for_kernel()
            self.command("notebook:run-all-cells")
        if ready:
            self.ready()

    def wait_for_kernel(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
        )

    def rerun(self):
        """Run every cell again, and wait for the new widget."""
        old = self.root.element_handle()
        self.command("notebook:run-all-cells")
        self.until(lambda: not old.evaluate("(root) => root.isConnected"))
        self.ready()

    def command(self, name):
        """Run a JupyterLab command."""
        self.page.evaluate("(name) => void jupyterapp.commands.execute(name)", name)

    @property
    def kernel(self):
        """The page's latest kernel: a reload under Voilà brings a new one."""
        if not self._kernel or not self._card.read_text().startswith(f"[{self._kernel.pid},"):
            if self._kernel:
                self._kernel.close()
            self._kernel = Kernel(self._card)
        return self._kernel

    def run(self, code):
        self.kernel.run(code)

    def python(self, expression):
        return self.kernel.run("", expression)

    def expect_python(self, expression, value):
        """Wait until Python agrees."""
        with suppress(AssertionError):
            self.until(lambda: self.python(expression) == value)
        assert self.python(expression) == value

    @property
    def problems(self):
        """Errors in the browser's console and in the server's and kernel's log."""
        lines = self.host.log[self._log_start :].splitlines()
        logged = [line for line in lines if re.search(r"Traceback|ERROR|rate exceeded", line)]
        return [each for each in self.errors if not _HOSTS_OWN_ERRORS.search(each)] + logged

    def close(self):
        self.page.close()
        if self._kernel:
            self._kernel.close()
        if self._card.exists():
            self.host.end_kernel(json.loads(self._card.read_text())[2])


class Playground:
    """One browser, and each kind of host once it is needed."""

    def __init__(self, browser, cleanup):
        self.browser = browser
        self._cleanup = cleanup
        self._hosts = {}

    def host(self, kind):
        if isinstance(kind, Host):
            return kind
        if kind not in self._hosts:
            self._hosts[kind] = AnyNotebook() if kind == "voila" else Host(kind)
            self._cleanup.callback(self._hosts[kind].close)
        return self._hosts[kind]

    @contextmanager
    def open(
        self, *cells, host="voila", by="touch", size=None, link=None, fragment="", script="",
        ready=True, beside=None, **context_options,
    ):  # fmt: skip
        """Run cells, and wait for a game to be ready.

        `host` is "voila" (our server), "stock" (plain Voilà), "lab", "notebook" or a `Host`.
        `link=SLOW` gives the slow link, `script` runs before the page's own, and `beside=session`
        opens a second tab in that session's browser profile.
        """
        with ExitStack() as cleanup:
            if beside:
                context, link = beside.page.context, beside.link
            else:
                width, height = size or (NOTEBOOK_SIZE if host in ("lab", "notebook") else PHONE)
                viewport = {"width": width, "height": height}
                context = self.browser.new_context(
                    viewport=viewport, has_touch=True, **context_options
                )
                link = Proxy(self.host(host).port, **(link or {}))
                cleanup.callback(link.close)
                cleanup.callback(context.close)
            session = Session(context, self.host(host), cells, by, link, fragment, script, ready)
            cleanup.callback(session.close)
            yield session


@contextmanager
def playground(*flags):
    with chromium(*flags) as browser, ExitStack() as cleanup:
        yield Playground(browser, cleanup)
