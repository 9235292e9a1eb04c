"""The controller: the castle's moves, and those of the mini-games."""

from typing import TypeVar

from ....engine import Move, Refused, move
from ..content import MINI_GAMES
from .cards import CARDS, CardsRound
from .castle import Castle, known_name
from .events import Finished
from .hearts import HeartsRound
from .rounds import SEEDS, Round, TimedRound
from .sparkles import SparklesRound, spots

R = TypeVar("R", bound=Round)

_ROUNDS = {kind.name: kind for kind in (HeartsRound, SparklesRound, CardsRound)}
_STEERS = [Move("steer", (direction,)) for direction in (-1, 0, 1)]
_FINISH, _LEAVE = Move("finish"), Move("leave")


class PrincessGame(Castle):
    """My Princess, with no screen.

    >>> game = PrincessGame(seed=1)
    >>> game.feed()
    >>> game.care, game.coins
    (65, 38)
    """

    name = "princess"

    @property
    def mini_games(self) -> tuple[str, ...]:
        """The ones that are unlocked."""
        return tuple(self.state.mini_games)

    @property
    def bests(self) -> dict[str, int]:
        return dict(self.state.bests)

    @property
    def playing(self) -> str | None:
        """The mini-game that is on now."""
        return self.state.round.name if self.state.round else None

    @property
    def score(self) -> int:
        """Hearts caught, sparkles popped or moves made in this round."""
        return self.state.round.score if self.state.round else 0

    @property
    def seconds_left(self) -> float:
        on = self.state.round
        return round(on.seconds - on.elapsed, 3) if isinstance(on, TimedRound) else 0

    @property
    def catcher(self) -> float | None:
        """Her x in Catch Hearts."""
        on = self.state.round
        return on.x if isinstance(on, HeartsRound) else None

    @property
    def hearts(self) -> list[tuple[float, float, float]]:
        """Each falling heart's x, height above the catcher and speed, the lowest first."""
        on = self.state.round
        if not isinstance(on, HeartsRound):
            return []
        falling = [(each.x, on.height(each), each.speed) for each in on.falling()]
        return sorted(falling, key=lambda each: each[1])

    @property
    def sparkles(self) -> dict[int, tuple[int, int]]:
        """Each lit spot's number, with its x and y."""
        on = self.state.round
        return {n: spots(on.seed)[n] for n in on.lit} if isinstance(on, SparklesRound) else {}

    @property
    def cards(self) -> tuple[str | None, ...]:
        """What a player can see of each card: its face, or `None` while it is face down."""
        on = self.state.round
        return on.showing() if isinstance(on, CardsRound) else ()

    def moves(self) -> list[Move]:
        match self.state.round:
            case HeartsRound():
                return [*_STEERS, _FINISH, _LEAVE]
            case SparklesRound(lit=lit):
                return [*(Move("pop", (spot,)) for spot in lit), _FINISH, _LEAVE]
            case CardsRound() as cards:
                return [*(Move("flip", (n,)) for n in range(CARDS) if cards.can_flip(n)), _LEAVE]
        return [*super().moves(), *(Move("start", (name,)) for name in self.state.mini_games)]

    @move
    def start(self, mini_game: str) -> None:
        """Begin a round of "hearts", "sparkles" or "cards"."""
        self._check_free()
        name = known_name(mini_game, MINI_GAMES, "mini-game")
        if name not in self.state.mini_games:
            raise Refused(MINI_GAMES[name].locked)
        self.state.round = _ROUNDS[name](seed=self.state.chance.below(SEEDS))

    @move
    def steer(self, direction: int) -> Finished | None:
        """Run left (-1), stand still (0) or run right (1) for a tenth of a second."""
        on = self._round(HeartsRound)
        if direction not in (-1, 0, 1):
            raise Refused("Steer with -1 for left, 0 to stay or 1 for right.")
        on.steer(direction)
        return self._settle(on)

    @move
    def catch(self, heart: int, seconds: float, x: float) -> Finished | None:
        """Report that she caught a heart, standing at `x`, `seconds` into the round."""
        on = self._round(HeartsRound)
        on.catch(heart, seconds, x)
        return self._settle(on)

    @move
    def pop(self, spot: int, seconds: float | None = None) -> Finished | None:
        """Pop a sparkle, `seconds` into the round, or else half a second after the last."""
        on = self._round(SparklesRound)
        on.pop(spot, seconds)
        return self._settle(on)

    @move
    def flip(self, card: int) -> Finished | None:
        """Turn a card face up, counted from 0."""
        on = self._round(CardsRound)
        self.emit(on.flip(card))
        return self._settle(on)

    @move
    def finish(self) -> Finished | None:
        """Let a timed round's clock run out, with no more hits."""
        on = self.state.round
        if not isinstance(on, TimedRound):
            raise Refused("No clock is running.")
        on.elapsed = on.seconds
        return self._settle(on)

    @move
    def leave(self) -> None:
        """Stop a round early, for no prize."""
        if not self.state.round:
            raise Refused("You are not in a mini-game.")
        self.state.round = None

    def time_passed(self, milliseconds: int) -> None:
        if isinstance(self.state.round, CardsRound):
            self.state.round.time_passed(milliseconds)

    def _round(self, kind: type[R]) -> R:
        if not isinstance(self.state.round, kind):
            raise Refused(f"Start {MINI_GAMES[kind.name].title} first.")
        return self.state.round

    def _settle(self, on: Round) -> Finished | None:
        """Pay for the round if it is over."""
        if not on.over:
            return None
        self.state.round = None
        best = self.state.bests.get(on.name)
        new_best = on.score > 0 if best is None else on.beats(best)
        if new_best:
            self.state.bests[on.name] = on.score
        marks = MINI_GAMES[on.name].star_scores
        stars = 1 + sum(on.score == mark or on.beats(mark) for mark in marks)
        result = Finished(on.name, on.score, *on.prize(), stars, new_best)
        self.emit(result)
        self._reward(fun=8, coins=result.coins, presents=result.presents)
        return result
