"""Importing this registers the games with Gymnasium, under `pastel/`."""

try:
    from gymnasium import register
except ModuleNotFoundError as error:
    error.add_note("The environments need an extra: install pastel_widgets[gym].")
    raise

from .cakes import MergeCakesEnv
from .pixlinks import PixLinksEnv
from .princess import CatchHeartsEnv, RoyalCardsEnv

__all__ = ["CatchHeartsEnv", "MergeCakesEnv", "PixLinksEnv", "RoyalCardsEnv"]

register("pastel/MergeCakes-v0", f"{__name__}:MergeCakesEnv", max_episode_steps=600)
register("pastel/PixLinks-v0", f"{__name__}:PixLinksEnv", max_episode_steps=400)
register("pastel/CatchHearts-v0", f"{__name__}:CatchHeartsEnv", max_episode_steps=300)
register("pastel/RoyalCards-v0", f"{__name__}:RoyalCardsEnv", max_episode_steps=200)
