"""Ways to move, which the browser plays with no help from Python."""

from typing import Literal, TypedDict, Unpack

from .assets import Asset
from .wire import Wire

Ease = Literal["smooth", "linear", "in", "out", "spring"]
Track = tuple[float, ...]


class Keyframes(Wire):
    seconds: float
    tracks: dict[str, Track]
    ease: Ease = "smooth"
    delay: float = 0
    pivot: tuple[float, float] = (0.5, 0.5)


class Tracks(TypedDict, total=False):
    x: Track
    y: Track
    angle: Track
    scale: Track
    scale_x: Track
    scale_y: Track
    opacity: Track
    spin: Track
    tip: Track


class Motion(Asset):
    """Values to pass through, evenly spaced in time, on top of where the node already is.

    `Motion(0.3, scale=(1, 1.2, 1))` swells and settles. `spin` and `tip` turn a 3D model, in
    degrees, about its upright and its sideways axis; they render it afresh each frame, so keep
    them for moments. `pivot` is a share of the node's size: (0.5, 1) is its feet.
    A negative `delay` starts part-way, which keeps loops out of step.
    """

    def __init__(
        self,
        seconds: float,
        ease: Ease = "smooth",
        delay: float = 0,
        pivot: tuple[float, float] = (0.5, 0.5),
        **tracks: Unpack[Tracks],
    ) -> None:
        if unknown := tracks.keys() - Tracks.__annotations__.keys():
            known = ", ".join(Tracks.__annotations__)
            raise TypeError(f"A motion cannot change {min(unknown)!r}. It can change: {known}.")
        self.keyframes = Keyframes(seconds, dict(tracks), ease, delay, pivot)  # type: ignore[arg-type]
        super().__init__(self.keyframes)


class Pose(Wire):
    """A change of place and size that lasts while a node is pressed or held."""

    y: float = 0
    scale: float = 1
    angle: float = 0


class Flight(Wire):
    """A straight trip to (x, y), timed by the scene's `Timer`. The node shows only on the way."""

    start: float
    seconds: float
    x: float
    y: float


POP_IN = Motion(0.38, "spring", scale=(0, 1))
POP_OUT = Motion(0.26, "in", scale=(1, 1.15, 0))
RISE_IN = Motion(0.35, "out", y=(18, 0), opacity=(0, 1))
SWELL = Motion(0.32, scale=(1, 1.2, 1))
SQUASH = Motion(0.34, scale_x=(1, 1.1, 0.96, 1), scale_y=(1, 0.88, 1.05, 1), pivot=(0.5, 1))
SHAKE = Motion(0.42, x=(0, -8, 8, -6, 6, -3, 0))
HOP = Motion(0.45, y=(0, -22, 0, -6, 0))
BOB = Motion(2.4, y=(0, -6, 0))
PULSE = Motion(1.2, scale=(1, 1.06, 1))
