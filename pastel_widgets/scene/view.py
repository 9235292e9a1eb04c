"""A view turns a game's state into a scene, and its events into effects."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from .art import Art, picture
from .camera import Camera
from .effects import Animate, Effect, Play, Say
from .motion import SHAKE
from .nodes import Board, Children, Dialog, Node
from .palette import BLUSH, CREAM, PINK
from .solids import Model
from .sound import THUD, Sound

G = TypeVar("G")


@dataclass
class Scene:
    """Everything on screen now. Build it afresh each time: only the changes are sent."""

    children: Children
    """A column that fills the screen under the top bar."""
    hud: Children = ()
    """The top bar, between the way home and the tools."""
    tools: Children = ()
    """Round buttons at the top right, after the sound switch."""
    sky: tuple[str, ...] = (BLUSH, CREAM)
    """The background's colours, from the top down."""
    sky_drifts: bool = False
    backdrop: Board | None = None
    """Scenery behind everything, usually with `fit="cover"`."""
    dialog: Dialog | None = None
    music: Sound | None = None
    screen: str = ""
    """A new name fades the old children out and the new ones in."""
    middle: Node | None = None
    """The very middle of the top bar."""

    def walk(self) -> Iterator[Node]:
        """Every node, however deep it lies."""
        waiting = [*self.children, *self.hud, self.middle, *self.tools, self.backdrop, self.dialog]
        for node in filter(None, waiting):
            yield node
            waiting += getattr(node, "children", ())

    def has_models(self) -> bool:
        return any(isinstance(getattr(node, "look", None), Model) for node in self.walk())


class View(Generic[G]):
    """Subclass it and write `scene()`. What only the screen cares about can live on the view."""

    title: ClassVar[str] = "My game"
    tagline: ClassVar[str] = ""
    color: ClassVar[str] = PINK
    has_photo_booth: ClassVar[bool] = True
    photo_offer: ClassVar[tuple[str, str] | None] = None
    """The label and the picture's name for the game's own button in the photo booth."""

    camera: Camera | None = None
    """Set by the stage, unless the widget was made with `camera=False`."""

    def __init__(self, game: G) -> None:
        self.game = game
        self.effects: list[Effect] = []
        self.page_url = ""
        """The address that opens this game, when it runs as an app."""

    @classmethod
    def cover(cls) -> Art:
        """The picture on the game's card in the arcade, best as 200 by 150 filled to its edges."""
        return picture("video-game")

    def scene(self) -> Scene:
        raise NotImplementedError(f"{type(self).__name__} needs a scene() method.")

    def react(self, event: object) -> Iterable[Effect]:
        """The effects for one of the game's events, whether a finger or code caused it."""
        return ()

    def refused(self, reason: str) -> Iterable[Effect]:
        """The effects for a gesture that the rules refused."""
        return Say(reason), Play(THUD), Animate(SHAKE)

    def use_photo(self) -> None:
        """The player has picked `photo_offer` in the photo booth."""

    def returned(self, seconds_away: float) -> None:
        """The player is back. The game's time stood still meanwhile."""

    def follow_link(self, rest: str) -> None:
        """The app was opened at `page_url`, a slash, and then `rest`, which anyone may write."""

    def reset(self) -> None:
        """The game's whole state was replaced: forget selections and open screens."""

    def play(self, *effects: Effect) -> None:
        """Send effects along with the next scene."""
        self.effects += effects
