"""A short visit to each game, for tests of the places where the arcade is hosted."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.player import Player


@contextmanager
def tablet(browser):
    screen = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
    with browser.new_context(reduced_motion="reduce", **screen) as context:
        yield Player(context.new_page())


def saves(player):
    """What Python has asked the browser to keep."""
    return player.page.evaluate("({...localStorage})")


def open_game(player, card, game):
    player.ready("hub")
    expect(player.page.locator("#curtain")).to_have_count(0)
    player.tap(card)
    player.ready(game)


def cakes(player):
    return player.root.locator('[data-id^="cake"]')


def play_each_game(player):
    """From the hub, make a move in each game, and see Python's answer. Ends in PixLinks."""
    open_game(player, "My Princess", "princess")
    player.tap("Paint Nails")
    expect(player.find("Paint Nails")).to_have_count(0)
    player.tap("Home")

    open_game(player, "Merge Cakes", "cakes")
    before = cakes(player).count()
    player.tap("Serve")
    player.until(lambda: cakes(player).count() > before)
    player.tap("Home")

    open_game(player, "PixLinks", "pixlinks")
    tiles = player.root.locator('[data-id^="tile "][aria-pressed]')

    def places():
        return {tile.get_attribute("data-id"): tile.bounding_box() for tile in tiles.all()}

    player.centre(tiles.last)
    dealt = places()
    player.tap("Shuffle")
    player.until(lambda: places() != dealt)
