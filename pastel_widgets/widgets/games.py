"""The three games as widgets."""

from typing import Any

from ..games import CakesGame, PixLinksGame, PrincessGame
from ..games.pixlinks import Puzzle
from ..scene import View
from .game_widget import G, GameWidget, Reading
from .lineup import view_of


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
