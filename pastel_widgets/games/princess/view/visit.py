"""What only the screen cares about: where the player is, and what she is being told."""

from typing import Literal

from ....scene import Art, View
from .. import Finished, PrincessGame

Place = Literal["room", "salon", "games", "shop"]

PHOTO = "mirror"
"""The name of the photo that the Magic Mirror takes."""

WELCOME = "Welcome to My Princess — feed, play, paint nails, and unlock presents."
_GREETINGS: dict[Place, str] = {
    "room": "What shall we do next?",
    "salon": "Pick a polish, then tap the big nails!",
    "games": "Play a mini-game to win coins and presents!",
    "shop": "Unlock new princesses and sparkly treasures!",
}
_HOW_TO_PLAY = {
    "hearts": "Slide left and right to catch the hearts!",
    "sparkles": "Tap the sparkles as fast as you can!",
    "cards": "Flip two cards. Can you find all four pairs?",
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
        self.place: Place = "room"
        self.message = WELCOME
        self.result: Finished | None = None
        self.finished_at = 0.0
        self.celebrating = False
        self.at_mirror = False
        self.stickers = 0
        self.paused = False
        self.pause(self.game.seconds_left > 0)
        self.clock_changes += 1

    def go(self, place: Place, message: str = "") -> None:
        self.close_dialog()
        self.place, self.message = place, message or _GREETINGS[place]

    def pause(self, paused: bool) -> None:
        """Stop the round that is on, or let it run."""
        if playing := self.game.playing:
            self.place, self.paused = "games", paused
            self.message = (
                "Paused. Tap the play button to carry on." if paused else _HOW_TO_PLAY[playing]
            )

    def close_dialog(self) -> None:
        self.result, self.celebrating = None, False
        if self.at_mirror and self.camera:
            self.camera.turn_off()
        self.at_mirror = False

    def leave_mirror(self) -> None:
        self.go("room")
        self.pause(self.paused)

    @property
    def has_photo_face(self) -> bool:
        taken = self.camera is not None and PHOTO in self.camera.photos
        return taken and self.game.state.wears_photo
