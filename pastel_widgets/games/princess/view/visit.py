"""What only the screen cares about: where the player is, and what she is being told."""

from typing import Literal

from ....scene import Art, View
from .. import Finished, PrincessGame

Place = Literal["room", "salon", "games", "shop"]

WELCOME = "Welcome to My Princess — feed, play, paint nails, and unlock presents."
_GREETINGS: dict[Place, str] = {
    "room": "What shall we do next?",
    "salon": "Pick a polish, then tap the big nails!",
    "games": "Play a mini-game to win coins and presents!",
    "shop": "Unlock new princesses and sparkly treasures!",
}


class Visit(View[PrincessGame]):
    def __init__(self, game: PrincessGame) -> None:
        super().__init__(game)
        self.dress: Art | None = None
        """A drawing for her to wear in place of her own dress."""
        self.clock_changes = 0
        """Counts the times that code, and not the browser, moved a round's clock."""
        self.reset()

    def reset(self) -> None:
        self.place: Place = "games" if self.game.playing else "room"
        self.message = WELCOME
        self.result: Finished | None = None
        self.celebrating = False
        self.paused = self.game.playing is not None
        self.clock_changes += 1

    def go(self, place: Place) -> None:
        self.place, self.message = place, _GREETINGS[place]

    def pause(self, paused: bool) -> None:
        self.paused = paused

    def close_dialog(self) -> None:
        self.result, self.celebrating = None, False
