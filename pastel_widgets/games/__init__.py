"""The games' controllers, which run with no browser and no widget library."""

from .cakes import CakesGame
from .pixlinks import PixLinksGame
from .princess import PrincessGame

__all__ = ["CakesGame", "PixLinksGame", "PrincessGame"]
