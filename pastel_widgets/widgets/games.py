"""The three games as widgets."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from ..games import CakesGame, PixLinksGame, PrincessGame
from ..games.cakes import Recipe
from ..games.pixlinks import Puzzle
from ..scene import View
from .adapters.drawing import record
from .game_widget import G, GameWidget, Reading
from .lineup import view_of

if TYPE_CHECKING:
    from ..games.cakes.view import CakesView
    from ..games.princess.view import PrincessView


class _BuiltIn(GameWidget[G]):
    """Saved, unless it is given a controller or anything that decides how the game begins."""

    def __init__(
        self, kind: type[G], game: G | None, start: dict[str, Any], options: dict[str, Any]
    ) -> None:
        start = {name: value for name, value in start.items() if value is not None}
        if game is not None and not isinstance(game, kind):
            raise TypeError(f"game= needs a {kind.__name__}, not {game!r}.")
        if game is not None and start:
            raise ValueError(f"Give game= or {min(start)}=, not both.")
        view: type[View[G]] = view_of(kind)
        super().__init__(view, game or kind(**start), saved=not (game or start), **options)


class MyPrincess(_BuiltIn[PrincessGame]):
    """Care for a princess, paint her nails, and play for coins and presents.

    It saves itself in the browser; `seed=` or `game=` gives a scratch game instead.
    Also takes `player=`, `camera=`, `width=` and `height=`.
    """

    coins = Reading[int]()
    presents = Reading[int]()
    care = Reading[int]()
    fun = Reading[int]()
    style = Reading[int]()

    def __init__(
        self, *, seed: int | None = None, game: PrincessGame | None = None, **options: Any
    ) -> None:
        super().__init__(PrincessGame, game, {"seed": seed}, options)

    def wear(self, draw: Callable[[Any], object] | None) -> None:
        """Dress her in what `draw(canvas)` draws on an ipycanvas `Canvas`, 180 by 150.

        The drawing is cut to the shape of her dress, and is not saved. None takes it off.
        """
        if not (draw is None or callable(draw)):
            raise TypeError("Give wear() a function that draws, with no brackets: wear(dress).")
        cast("PrincessView", self.view).dress = record(draw, 180, 150) if draw else None
        self.refresh()


class MergeCakes(_BuiltIn[CakesGame]):
    """Serve cakes, and merge two alike into a finer one.

    It saves itself in the browser; `seed=` or `game=` gives a scratch game instead.
    Also takes `player=`, `camera=`, `width=` and `height=`.
    """

    coins = Reading[int]()
    board = Reading[list[int]]()

    def __init__(
        self, *, seed: int | None = None, game: CakesGame | None = None, **options: Any
    ) -> None:
        super().__init__(CakesGame, game, {"seed": seed}, options)

    def add_cake(self, level: int, cake: Any, name: str = "") -> None:
        """Show a pythreejs mesh or group, or a `Recipe`, as the cake of this level.

        A plate is 1 in radius, and its top is at y=0. It is not saved. None takes it away.
        """
        from pythreejs import Group, Object3D  # Slow to import, and the 2D games never need it.

        if type(level) is not int or level < 1:
            raise ValueError("The level comes first, and is 1 or more: add_cake(1, cake).")
        if isinstance(cake, Object3D):
            # A new group each time, so that a cake changed since its last visit is built again.
            cake = Group(children=[cake], name=name or cake.name)
        elif not isinstance(cake, Recipe | None):
            raise TypeError(f"A cake is a pythreejs Mesh or Group, not a {type(cake).__name__}.")
        cast("CakesView", self.view).custom[level] = cake
        self.refresh()


class PixLinks(_BuiltIn[PixLinksGame]):
    """Find the groups of four that belong together.

    It saves itself in the browser; `seed=`, `level=`, `puzzle=` or `game=` gives a scratch game
    instead. Also takes `player=`, `camera=`, `width=` and `height=`.
    """

    tiles = Reading[list[str]]()
    won = Reading[bool]()
    mistakes = Reading[int]()

    def __init__(
        self,
        *,
        seed: int | None = None,
        level: int | None = None,
        puzzle: Puzzle | None = None,
        game: PixLinksGame | None = None,
        **options: Any,
    ) -> None:
        start = {"seed": seed, "level": level, "puzzle": puzzle}
        super().__init__(PixLinksGame, game, start, options)
