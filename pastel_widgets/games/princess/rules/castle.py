"""The moves outside the mini-games: the care room, the nail salon and the shop."""

from collections.abc import Collection

from ....engine import Game, Move, Refused, count, did_you_mean, move
from ..content import (
    MINI_GAMES,
    NAILS,
    POLISHES,
    PRINCESSES,
    SPARKLE_TOTAL,
    WARES,
)
from .events import Bought, Cared, Opened, Painted, Selected, Unlocked
from .state import FULL, RICHEST, Princess, PrincessState

_ALWAYS = [
    *(Move(name) for name in ("feed", "play", "laugh")),
    *(Move("paint", (nail,)) for nail in range(NAILS)),
    *(Move("pick_polish", (polish,)) for polish in POLISHES),
]


def known_name(name: str, known: Collection[str], kind: str) -> str:
    """The name as the rules spell it, whatever its capitals."""
    if (plain := name.strip().lower()) in known:
        return plain
    hint = did_you_mean(name, known) or f" Try {', '.join(known)}."
    raise Refused(f'There is no {kind} called "{name[:40]}".{hint}')


class Castle(Game[PrincessState]):
    @property
    def coins(self) -> int:
        return self.state.coins

    @property
    def presents(self) -> int:
        return self.state.presents

    @property
    def selected(self) -> str:
        """The name of the princess who is being looked after."""
        return self.state.selected

    @property
    def princesses(self) -> tuple[str, ...]:
        return tuple(self.state.princesses)

    @property
    def items(self) -> tuple[str, ...]:
        return tuple(self.state.items)

    @property
    def care(self) -> int:
        return self._her.care

    @property
    def fun(self) -> int:
        return self._her.fun

    @property
    def style(self) -> int:
        return self._her.style

    @property
    def nails(self) -> tuple[str | None, ...]:
        return tuple(self._her.nails)

    @property
    def polish(self) -> str:
        return self.state.polish

    def owns(self, name: str) -> bool:
        return name in self.state.princesses or name in self.state.items

    def can_afford(self, name: str) -> bool:
        ware = WARES[name]
        return ware.coins <= self.state.coins and ware.presents <= self.state.presents

    def moves(self) -> list[Move]:
        return [
            *_ALWAYS,
            *([Move("open_present")] if self.state.presents else []),
            *(Move("select", (name,)) for name in self.state.princesses),
            *(Move("buy", (n,)) for n in WARES if not self.owns(n) and self.can_afford(n)),
        ]

    @move
    def feed(self) -> None:
        self._check_free()
        self.emit(Cared("feed", coins=3))
        self._reward(care=10, coins=3)

    @move
    def play(self) -> None:
        self._check_free()
        self.emit(Cared("play", coins=4))
        self._reward(fun=10, coins=4)

    @move
    def laugh(self) -> None:
        self._check_free()
        self.emit(Cared("laugh", coins=0))
        self._reward(fun=8)

    @move
    def pick_polish(self, color: str) -> None:
        self._check_free()
        self.state.polish = known_name(color, POLISHES, "polish")

    @move
    def paint(self, nail: int) -> None:
        """Paint a nail, counted from 0 at the thumb."""
        self._check_free()
        if not 0 <= nail < NAILS:
            raise Refused(f"Pick a nail from 0 to {NAILS - 1}.")
        self._her.nails[nail] = self.state.polish
        painted = Painted(nail, self.state.polish, style=12 if self.owns("brush") else 6, coins=2)
        self.emit(painted)
        self._reward(style=painted.style, coins=painted.coins)

    @move
    def open_present(self) -> None:
        self._check_free()
        if not self.state.presents:
            raise Refused("No presents yet. You can win them in the mini-games!")
        opened = Opened(style=8, coins=20)
        self.emit(opened)
        self._reward(style=opened.style, coins=opened.coins, presents=-1)

    @move
    def buy(self, name: str) -> None:
        """Buy a princess or an item."""
        self._check_free()
        name = known_name(name, WARES, "princess or item")
        ware = WARES[name]
        if self.owns(name):
            raise Refused(f"You already have {ware.title}.")
        if not self.can_afford(name):
            coins, presents = ware.coins - self.coins, ware.presents - self.presents
            missing = count(coins, "more coin") if coins > 0 else count(presents, "more present")
            raise Refused(f"You need {missing} for {ware.title}.")
        self.emit(Bought(name))
        if name in PRINCESSES:
            self.state.princesses[name] = Princess()
            self.state.selected = name
            self._reward(fun=5, coins=-ware.coins, presents=1)
            self._unlock("cards")
        else:
            self.state.items.append(name)
            self._reward(style=ware.style, coins=-ware.coins, presents=-ware.presents)

    @move
    def select(self, name: str) -> None:
        """Look after another of your princesses."""
        self._check_free()
        name = known_name(name, PRINCESSES, "princess")
        if not self.owns(name):
            raise Refused(f"Unlock {PRINCESSES[name].title} in the shop first.")
        self.state.selected = name
        self.emit(Selected(name))

    @move
    def wear_photo(self, worn: bool) -> None:
        """Give her the face from the Magic Mirror, or her own."""
        self.state.wears_photo = worn

    @property
    def _her(self) -> Princess:
        return self.state.princesses[self.state.selected]

    def _check_free(self) -> None:
        if self.state.round:
            raise Refused(f"Finish or leave {MINI_GAMES[self.state.round.name].title} first.")

    def _reward(
        self, care: int = 0, fun: int = 0, style: int = 0, coins: int = 0, presents: int = 0
    ) -> None:
        state, her = self.state, self._her
        her.care = min(her.care + care, FULL)
        her.fun = min(her.fun + fun, FULL)
        her.style = min(her.style + style, FULL)
        state.coins = min(state.coins + coins, RICHEST)
        state.presents = min(state.presents + presents, RICHEST)
        if her.total >= SPARKLE_TOTAL:
            self._unlock("sparkles")

    def _unlock(self, mini_game: str) -> None:
        if mini_game not in self.state.mini_games:
            self.state.mini_games.append(mini_game)
            self.emit(Unlocked(mini_game))
