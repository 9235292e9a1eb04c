"""Picks the screen to show."""

from collections.abc import Iterable

from ....scene import Animate, Art, Effect, Node, Play, Scene, motion, sound
from ....scene.palette import PINK
from ..art import portraits, sounds
from ..rules.cards import CardsRound
from ..rules.hearts import HeartsRound
from ..rules.rounds import TimedRound
from ..rules.sparkles import SparklesRound
from . import parts, reactions
from .cards import royal_cards
from .dialogs import dialog
from .hearts import catch_hearts
from .menu import mini_games
from .mirror import magic_mirror, photo_taken
from .room import care_room
from .salon import nail_salon
from .shop import royal_shop
from .sparkles import sparkle_pop
from .visit import Visit

_PLACES = {"room": care_room, "salon": nail_salon, "games": mini_games, "shop": royal_shop}


class PrincessView(Visit):
    title = "My Princess"
    tagline = "Feed, play and paint nails"
    color = PINK
    photo_offer = ("Magic Mirror", "mirror")

    @classmethod
    def cover(cls) -> Art:
        return portraits.cover()

    def scene(self) -> Scene:
        on = self.game.state.round
        timed = isinstance(on, TimedRound)
        screen = f"{on.name}-{on.seed}" if on else self.place
        return Scene(
            self._screen(),
            hud=[parts.counters(self.game)],
            sky=parts.SKY,
            backdrop=parts.backdrop(with_floor=self.place == "shop" or self.at_mirror, still=timed),
            dialog=dialog(self),
            music=sounds.POLKA if timed else sounds.WALTZ,
            screen="mirror" if self.at_mirror else screen,
        )

    def use_photo(self) -> None:
        assert self.camera
        self.close_dialog()
        self.pause(self.game.seconds_left > 0)
        self.at_mirror, self.message = True, "Tap your portrait for new stickers."
        self.camera.on_photo = lambda _name: photo_taken(self)

    def react(self, event: object) -> Iterable[Effect]:
        return list(reactions.react(self, event))

    def refused(self, reason: str) -> Iterable[Effect]:
        if self.game.playing or self.result:
            return ()  # A stray tap in the heat of a round is nothing to be told off for.
        self.message = reason
        return Play(sound.THUD), Animate(motion.SHAKE), Animate(motion.SWELL, "banner")

    def _screen(self) -> list[Node]:
        banner = parts.banner(self.message)
        if self.at_mirror and self.camera:
            return magic_mirror(self, self.camera)
        match self.game.state.round:
            case HeartsRound() as on:
                return catch_hearts(self, on)
            case SparklesRound() as on:
                return [banner, *sparkle_pop(self, on)]
            case CardsRound() as on:
                return [banner, *royal_cards(self, on)]
        return [banner, *_PLACES[self.place](self)]
