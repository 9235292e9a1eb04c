"""The arcade's first screen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ..scene import (
    Animate,
    Art,
    Board,
    Button,
    Column,
    Motion,
    Node,
    Pen,
    Play,
    Row,
    Scene,
    Split,
    Sprite,
    Tap,
    Text,
    View,
    art,
    picture,
)
from ..scene.motion import SQUASH
from ..scene.palette import BERRY, CONFETTI, MAUVE, WHITE, fade, mix
from ..scene.sound import POP
from ..scene.stickers import glint
from .progress import Progress
from .progress.roster import Roster

SKY = ("#ffd6ea", "#fff3ea", "#d9ecff")


@art(120, 64)
def cloud(pen: Pen) -> None:
    pen.path(
        "M26 60 C2 60 0 30 26 29 C26 4 64 -4 74 22 C86 14 100 22 98 33 C122 32 124 60 98 60 Z",
        fade(WHITE, 0.7),
    )


@art(44, 44)
def play_badge(pen: Pen, color: str) -> None:
    pen.circle(22, 23.5, 20, mix(color, BERRY, 0.25))
    pen.circle(22, 21, 20, color)
    pen.path("M18 14 L30 21 L18 28 Z", WHITE, WHITE, 4)


@art(200, 150)
def framed(pen: Pen, cover: Art, color: str) -> None:
    pen.rect(0, 0, 200, 150, mix(color, WHITE, 0.6), radius=17)
    pen.canvas.clip()
    scale = min(200 / cover.width, 150 / cover.height)
    with pen.moved(100 - cover.width * scale / 2, 75 - cover.height * scale / 2, scale=scale):
        cover.draw(pen)


def scenery() -> Board:
    clouds = [(90, 120, 190), (400, 60, 130), (640, 190, 220), (820, 70, 150), (300, 690, 230),
              (620, 780, 170), (60, 520, 140), (850, 600, 200)]  # fmt: skip
    nodes = [Sprite(cloud(), x=x, y=y, width=width) for x, y, width in clouds]
    for place in range(26):
        star = glint(CONFETTI[place % len(CONFETTI)])
        x, y = place * 277 % 880 + 10, place * 169 % 880 + 10
        nodes.append(Sprite(star, x=x, y=y, width=14 + place % 3 * 6, opacity=0.6))
    return Board(nodes, width=900, height=900, fit="cover")


class HubView(View[Roster]):
    title = "Pastel Arcade"
    has_photo_booth = False

    def __init__(
        self,
        progress: Progress,
        views: Mapping[str, type[View[Any]]],
        open_game: Callable[[str], None],
        choose_player: Callable[[], None],
    ) -> None:
        super().__init__(progress.roster)
        self._progress, self._views = progress, views
        self._open_game, self._choose_player = open_game, choose_player

    def scene(self) -> Scene:
        player = self._progress.player
        who = Button(
            player.name, self._choose_player, picture(player.face), WHITE, size=16,
            id="player", name=f"{player.name}: change player",
        )  # fmt: skip
        cards = [self._card(place, *each) for place, each in enumerate(self._views.items())]
        heading = Text(self.title, size=38, bold=True, color=BERRY, outline=WHITE)
        return Scene(
            [heading, Split(cards, gap=14, padding=6, max_width=900, wide_height=370, id="cards")],
            hud=[who],
            sky=SKY,
            backdrop=scenery(),
        )

    def _card(self, place: int, name: str, view: type[View[Any]]) -> Node:
        cover = Sprite(framed(view.cover(), view.color), x=100, y=75)
        words = Column(
            [
                Text(view.title, size=22, bold=True),
                Text(view.tagline, size=14, color=MAUVE) if view.tagline else None,
                Row([Sprite(play_badge(view.color), width=40)]),
            ],
            gap=4,
            grow=1,
        )
        return Split(
            [Board([cover], width=200, height=150, grow=1.35), words],
            across=True,
            look="panel",
            color=mix(view.color, WHITE, 0.86),
            padding=10,
            name=view.title,
            tap=Tap(partial(self._open_game, name), [Play(POP), Animate(SQUASH)]),
            enter=Motion(0.5, "spring", delay=0.07 * place, scale=(0.7, 1), opacity=(0, 1)),
        )
