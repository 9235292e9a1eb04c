"""Loads what every kernel needs, for a process that kernels will be forked from."""

import msgspec

from ..scene.tree import Screen
from .arcade import Arcade
from .lineup import built_in
from .stage.messages import Hello


def warm_up() -> None:
    """Open and close each game for nobody, so that all that visitors share is already cached."""
    tablet = Screen(width=820, height=1180, ratio=2, unit=1.6)
    for route in ("hub", *(game.name for game in built_in())):
        arcade = Arcade()
        hello = Hello("nobody", tablet, route=route)
        arcade._receive(arcade, msgspec.json.encode(hello).decode(), [])
        arcade.close()
