"""The sound and sparkle for each of the game's events."""

from collections.abc import Iterator

from ....scene import Animate, Burst, Effect, Play, Say, Vibrate, picture, stickers, tune
from ....scene.motion import HOP, SHAKE, SWELL
from ....scene.palette import WHITE
from ....scene.sound import CHIME, FANFARE
from ..art import sounds
from ..rules import Dealt, Decoy, Hinted, Matched, Missed, Shuffled, Won
from .banners import STAR_DELAYS
from .table import tile_id

_AFTER_THE_FOURTH_TONE = 0.14


def reactions(event: object) -> Iterator[Effect]:
    match event:
        case Matched(_, tiles):
            yield Play(CHIME, delay=_AFTER_THE_FOURTH_TONE)
            yield Vibrate(30)
            for tile in tiles:
                yield Burst(tile_id(tile), 10, spread=80)
                yield Burst(tile_id(tile), 3, stickers.glint(WHITE), size=22, spread=55)
        case Missed(tiles, one_away, repeat):
            yield Play(sounds.WOBBLE, delay=_AFTER_THE_FOURTH_TONE)
            yield Vibrate(60)
            yield from (Animate(SHAKE, tile_id(tile)) for tile in tiles)
            if not repeat:
                yield Animate(SWELL, "rating")
            remarks = ["You tried those already."] * repeat + ["One away!"] * one_away
            if remarks:
                yield Say(" ".join(remarks), picture("bullseye" if one_away else "eyes"))
        case Decoy(group, tiles):
            yield Play(sounds.CURIOUS, delay=_AFTER_THE_FOURTH_TONE)
            yield from (Animate(HOP, tile_id(tile)) for tile in tiles)
            yield Say(
                f"Good thinking! Those all fit “{group}”, but they have other links here.",
                picture("thinking-face"),
            )
        case Hinted(_, tiles):
            yield Play(sounds.TWINKLE)
            yield Animate(SWELL, "clue")
            yield from (Animate(HOP, tile_id(tile)) for tile in tiles)
        case Won(stars):
            yield Play(FANFARE, delay=0.5)
            yield Burst(count=60, rain=True, delay=0.5)
            for note, delay in zip(("E6", "G6", "C7")[:stars], STAR_DELAYS, strict=False):
                yield Play(tune(note, voice="bell", volume=0.2), delay=delay)
        case Shuffled() | Dealt():
            yield Play(sounds.RIFFLE)
