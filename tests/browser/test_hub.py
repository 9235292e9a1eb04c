"""A school on JupyterHub."""

from contextlib import closing

from playwright.sync_api import expect

from tests.server.hub import Hub
from tests.server.touring import cakes, open_game, saves, tablet


def test_pupils_land_in_the_arcade_and_keep_their_own_saves(browser):
    with closing(Hub()) as hub, tablet(browser) as player:
        hub.log_in(player, "pupil1")
        open_game(player, "Merge Cakes", "cakes")
        fresh = cakes(player).count()
        player.tap("Serve")
        player.until(lambda: cakes(player).count() > fresh)
        served = cakes(player).count()
        player.until(lambda: any("pupil1" in key and "cakes" in key for key in saves(player)))

        hub.log_in(player, "pupil2")
        open_game(player, "Merge Cakes", "cakes")
        expect(cakes(player)).to_have_count(fresh)
        player.until(lambda: "Kernel shutdown" in hub.log)  # The first pupil's page has closed.

        hub.log_in(player, "pupil1")
        open_game(player, "Merge Cakes", "cakes")
        expect(cakes(player)).to_have_count(served)
        assert player.errors == []
