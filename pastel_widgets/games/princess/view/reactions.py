"""What the screen says and does when something happens in the game."""

from collections.abc import Iterator

from ....engine import Move, Moved, count
from ....scene import Animate, Burst, Effect, Float, Play, Vibrate, motion, sound
from ....scene.stickers import glint
from .. import Bought, Cared, Finished, Flipped, Opened, Painted, Selected, Unlocked
from ..art import sounds
from ..content import ITEMS, MINI_GAMES, PRINCESSES, WARES
from . import cards, figure, parts, salon
from .dialogs import STAR_SECONDS
from .visit import Visit

_CARE = {
    "feed": (figure.EAT, "Yum! {} loves strawberries. +10 Care!"),
    "play": (figure.DANCE, "Wheee! {} dances and plays. +10 Fun!"),
    "laugh": (figure.GIGGLE, "Hee hee hee! {} giggles. +8 Fun!"),
}
_COMPLIMENTS = ("Beautiful!", "So shiny!", "How lovely!", "Gorgeous!", "Fit for a queen!")


def react(visit: Visit, event: object) -> Iterator[Effect]:
    her = PRINCESSES[visit.game.selected].title
    match event:
        case Cared(how, coins):
            effects, message = _CARE[how]
            visit.go("room", message.format(her))
            yield from effects
            yield from _coins(coins, "gown") if coins else [Float("Hee hee!", "gown")]
        case Painted(nail, _, style, coins):
            visit.go("salon", f"{_COMPLIMENTS[nail]} +{style} Style for {her}.")
            yield from salon.painting(nail)
            yield from _coins(coins, f"nail-{nail}")
        case Opened(style, coins):
            visit.go("salon", f"Surprise! {coins} coins and +{style} Style for {her}.")
            yield from (Play(sounds.MAGIC), Burst("open-present", 28, spread=170))
            yield Burst("open-present", 8, parts.COIN, size=28, spread=150)
            yield from _coins(coins, "open-present")
        case Bought(name):
            yield from _bought(visit, name, her)
        case Selected(name):
            visit.message = f"{her} is so happy to see you!"
            hop = Animate(motion.HOP, f"preview-{name}")
            yield from (Play(sound.CHIME), *([hop] if visit.place == "shop" else figure.CHEER))
        case Unlocked(name):
            news = f"{MINI_GAMES[name].title} is unlocked!"
            visit.message += f" {news}"
            yield Float(news, "banner", parts.PICTURES[name], delay=0.6)
            yield Burst("banner", 24, spread=160, delay=0.6)
            yield Play(sounds.MAGIC, delay=0.6)
        case Flipped():
            yield from cards.flipping(event)
        case Finished():
            yield from _finished(visit, event)
        case Moved(move):
            _follow(visit, move)


def _coins(coins: int, node: str) -> list[Effect]:
    return [
        Float(f"+{count(coins, 'coin')}", node, parts.COIN),
        Play(sound.COIN, delay=0.1),
        Animate(motion.SWELL, "coins"),
    ]


def _bought(visit: Visit, name: str, her: str) -> Iterator[Effect]:
    visit.go("shop")
    yield from (Play(sound.FANFARE), Vibrate(), Burst(f"ware-{name}", 26, spread=140))
    if name in ITEMS:
        visit.message = f"{her} loves the {WARES[name].title}! +{WARES[name].style} Style!"
        yield Float(f"+{WARES[name].style} Style", f"ware-{name}", glint())
        return
    visit.message = f"Welcome, {her}! She has brought you a present."
    yield Float("+1 present", f"preview-{name}", parts.PRESENT)
    yield from (Animate(motion.SWELL, counter) for counter in ("presents", "princesses"))
    if len(visit.game.princesses) == len(PRINCESSES):
        visit.celebrating = True
        yield from (Burst(count=60, rain=True), Play(sounds.MAGIC, delay=1.1))


def _finished(visit: Visit, result: Finished) -> Iterator[Effect]:
    visit.place, visit.result, visit.finished_at = "games", result, visit.game.time
    present = " and a present" if result.presents else ""
    won = f"You won {count(result.coins, 'coin')}{present}!"
    visit.message = won if result.coins else "Shall we have another go?"
    yield Play(sound.FANFARE if result.presents else sound.CHIME)
    for star in range(result.stars):
        yield Play(sounds.SCALE[star + 2], delay=STAR_SECONDS * (star + 1))
    if result.coins:
        yield from _coins(result.coins, "banner")
    if result.presents:
        yield from (
            Float("+1 present", "banner", parts.PRESENT, delay=1.1),
            Burst(count=40, rain=True),
        )


def _follow(visit: Visit, move: Move) -> None:
    game = visit.game
    match move:
        case Move("pick_polish"):
            visit.message = f"{game.polish.title()} polish! Now tap the big nails."
        case Move("start"):
            visit.close_dialog()
            visit.pause(False)
        case Move("leave"):
            visit.go("games")
        case Move("steer") | Move("pop", (_, None)):
            # Code is playing, so the browser's clock stands still at the time that it has reached.
            visit.pause(True)
            visit.clock_changes += 1
