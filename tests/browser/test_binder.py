"""Binder's link: Jupyter under a prefix and a token, with the settings in binder/."""

import re
import shutil
from contextlib import closing

from tests.server.hosts import ROOT
from tests.server.touring import play_each_game, tablet

from .hosts import Host

PREFIX = "/binder/user/someone-pastel-x1y2/"


class Binder(Host):
    def command(self):
        settings = self.folder / ".config/jupyter_server_config.d"
        settings.mkdir()
        shutil.copy(ROOT / "binder/arcade.json", settings)
        return [
            "jupyterlab", "--ip=127.0.0.1", f"--port={self.port}", "--no-browser", "--allow-root",
            f"--ServerApp.base_url={PREFIX}", "--IdentityProvider.token=launch",
        ]  # fmt: skip


def test_each_game_plays_through_the_documented_link(browser):
    urlpath = re.search(r"\?urlpath=(\w+)", (ROOT / "README.md").read_text("utf-8"))[1]
    with closing(Binder("binder")) as host, tablet(browser) as player:
        address = f"http://127.0.0.1:{host.port}{PREFIX}{urlpath}"
        assert "/login" in player.page.request.get(address).url
        player.page.goto(f"{address}?token=launch", wait_until="commit")
        play_each_game(player)
        assert player.errors == [] and "Traceback" not in host.log
