"""The sounds and sparkles for the game's events."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ....scene import Animate, Burst, Effect, Float, Play, Say, picture
from ....scene.motion import HOP, SWELL
from ....scene.sound import COIN, FANFARE, POP, WHOOSH
from ..art.sounds import DOOR_BELL, SPARKLE, UNWRAP
from ..rules import events
from .table import merge_effects

if TYPE_CHECKING:
    from .view import CakesView


def echoes(view: "CakesView", event: object) -> Iterator[Effect]:
    """What a gesture's feedback plays at once, for the same move made from code."""
    match event:
        case events.Served():
            yield Play(POP)
        case events.Merged(target=target):
            yield from merge_effects(view.table.id_at(target))
        case events.Slid():
            yield Play(WHOOSH)
        case events.Sold():
            yield Play(COIN)
        case events.GiftOpened():
            yield Play(UNWRAP)


def celebrations(event: object) -> Iterator[Effect]:
    match event:
        case events.Sold(coins=coins):
            yield Float("+{}", "shelf-5", picture("coin"), amount=coins)
        case events.Upgraded(upgrade):
            yield Play(SPARKLE)
            yield Burst(f"upgrade-{upgrade}", art=picture("sparkles"), size=20)
            yield Animate(SWELL, "income")
        case events.Discovered() | events.SecretFound() | events.BakeryOpened():
            yield Play(FANFARE, delay=0.25)
            yield Burst(count=40, rain=True)
        case events.Visited():
            yield Play(DOOR_BELL)
        case events.AwardWon(award):
            yield Say(f"Award won: {award}", picture("trophy"))
            yield Animate(HOP, "shelf-1")
        case events.PrizeClaimed(coins=coins):
            yield Play(COIN)
            yield Float("+{}", art=picture("coin"), amount=coins)
        case events.GiftDoubled() | events.CameBack():
            yield Play(SPARKLE)
            yield Burst(count=24, art=picture("coin"), size=24, rain=True)
