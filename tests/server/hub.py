"""A real JupyterHub on loopback, with the configuration that docs/hosting.md gives."""

import re
import sys
from pathlib import Path

from tests.browser.hosts import Host, free_port

from .hosts import ROOT

FOR_TESTS = """
import sys
sys.path.insert(0, {root!r})
c.JupyterHub.proxy_class = "tests.server.hub_proxy.LoopbackProxy"
c.JupyterHub.bind_url = "http://127.0.0.1:{port}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{hub_port}"
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {folder!r} + "/{{username}}"
c.Spawner.cmd = [{python!r}, "-m", "jupyterhub.singleuser", "--allow-root"]
c.Spawner.http_timeout = c.Spawner.start_timeout = 120
"""


class Hub(Host):
    def __init__(self):
        super().__init__("hub")

    def command(self):
        manual = Path(ROOT, "docs/hosting.md").read_text("utf-8")
        documented = re.search(r"# jupyterhub_config.py\n(.*?)```", manual, re.S)[1]
        for_tests = FOR_TESTS.format(
            root=str(ROOT), port=self.port, hub_port=free_port(), folder=str(self.folder),
            python=sys.executable,
        )  # fmt: skip
        (self.folder / "jupyterhub_config.py").write_text(documented + for_tests)
        return ["jupyterhub"]

    def log_in(self, player, name):
        page = player.page
        page.goto(f"http://127.0.0.1:{self.port}/hub/logout")
        page.get_by_label("Username").fill(name)
        page.get_by_label("Password").fill("any")
        page.get_by_label("Password").press("Enter")
        page.wait_for_url(f"**/user/{name}/arcade*", wait_until="commit", timeout=120_000)
