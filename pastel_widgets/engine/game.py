"""The base of every game's controller."""

import threading
import traceback
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar, cast, get_args

import msgspec

from .arguments import Arguments
from .chance import Chance
from .errors import Refused
from .records import Event, Log, Move, Moved, Restored
from .saves import read_save, write_save
from .words import did_you_mean

LOG_LIMIT = 10_000
LONGEST_WAIT = 10**9

TURN = threading.RLock()
"""Held during a move. Jupyter may run a cell and a finger's input on different threads."""


class State(msgspec.Struct, kw_only=True):
    """Everything that a game remembers. Each game adds its own fields."""

    chance: Chance
    milliseconds: Annotated[int, msgspec.Meta(ge=0)] = 0


S = TypeVar("S", bound=State)
E = TypeVar("E", bound=Event)
Rule = TypeVar("Rule", bound=Callable[..., Any])


def move(rule: Rule) -> Rule:
    """Make a method a move: its arguments are checked, it is logged, and listeners hear of it.

    A rule raises `Refused` before it changes anything, its chance included.
    """
    arguments = Arguments(rule)
    name = rule.__name__

    @wraps(rule)
    def play(game: "Game[Any]", /, *args: Any, **keywords: Any) -> Any:
        args = arguments.check(args, keywords)
        with TURN:
            if game._moving:  # One rule using another is still one move.
                return rule(game, *args)
            if game.clock:
                game.catch_up()
            game._moving = True
            game._events = []
            try:
                result = rule(game, *args)
            finally:
                game._moving = False
            game._record(Move(name, args), game._events)
            return result

    play.is_move = True  # type: ignore[attr-defined]
    return cast(Rule, play)


class Game(Generic[S]):
    """A game's rules, with no screen.

    A subclass names its state, as in `class Dice(Game[DiceState])`, marks its rules with
    `@move` and lists the legal ones in `moves()`. It keeps nothing outside `self.state`.
    """

    name: ClassVar[str]
    version: ClassVar[int] = 1
    _state_type: ClassVar[type[Any]] = State
    _rules: ClassVar[dict[str, Callable[..., Any]]]

    state: S
    clock: Callable[[], float] | None = None
    """While a widget shows the game: gives the seconds gone by since it was last asked."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for base in vars(cls).get("__orig_bases__", ()):
            cls._state_type = next(iter(get_args(base)), cls._state_type)
        cls.name = getattr(cls, "name", cls.__name__.lower())
        members = {name: getattr(cls, name) for name in dir(cls)}
        cls._rules = {name: rule for name, rule in members.items() if hasattr(rule, "is_move")}

    def __init__(self, seed: int | str | None = None, *, state: S | None = None) -> None:
        self.state = self._state_type(chance=Chance.seeded(seed)) if state is None else state
        self.on_error: Callable[[Exception], object] = traceback.print_exception
        self._listeners: list[tuple[type[Event], Callable[[Any], object]]] = []
        self._events: list[Event] = []
        self._moving = False
        self._start_log()

    def moves(self) -> list[Move]:
        """The moves that are legal now."""
        raise NotImplementedError(f"{type(self).__name__} needs a moves() method.")

    def apply(self, move: Move) -> Any:
        """Make a move from `moves()` or from a log."""
        if not isinstance(move, Move):
            raise Refused(f"{move!r} is not a move. Pick one from game.moves().")
        if move.name not in self._rules:
            hint = did_you_mean(move.name, self._rules)
            raise Refused(f'There is no move called "{move.name}".{hint}')
        return self._rules[move.name](self, *move.args)

    @property
    def time(self) -> float:
        """Seconds since the game began."""
        return self.state.milliseconds / 1000

    @move
    def wait(self, seconds: float) -> None:
        """Let time pass."""
        if not 0 <= seconds <= LONGEST_WAIT:
            raise Refused(f"You can wait from 0 to {LONGEST_WAIT:,} seconds.")
        milliseconds = round(seconds * 1000)
        self.state.milliseconds += milliseconds
        self.time_passed(milliseconds)

    def time_passed(self, milliseconds: int) -> None:
        """Override this for what happens by itself. `state.milliseconds` is already up to date."""

    def catch_up(self) -> None:
        """Wait for as long as the clock says has gone by."""
        with TURN:
            clock, self.clock = self.clock, None
            try:
                if clock and (seconds := clock()):
                    self.wait(seconds)
            finally:
                self.clock = clock

    def emit(self, event: Event) -> None:
        """For rules: tell listeners what happened, once the move is complete."""
        self._events.append(event)

    def subscribe(
        self, callback: Callable[[E], object], kind: type[E] | None = None
    ) -> Callable[[], None]:
        """Call `callback` with each event, or each of one kind. The result, called, stops that."""
        listener = (kind or Event, callback)
        self._listeners = [*self._listeners, listener]

        def unsubscribe() -> None:
            self._listeners = [each for each in self._listeners if each is not listener]

        return unsubscribe

    @property
    def log(self) -> Log:
        """Enough to replay the game. After `LOG_LIMIT` moves it starts again from a save."""
        with TURN:
            return Log(self._log_start, tuple(self._log))

    @classmethod
    def replay(cls, log: Log) -> Self:
        game = cls.load(log.start)
        for each in log:
            game.apply(each)
        return game

    def copy(self) -> Self:
        """A separate game at the same point, with no listeners: a place to try moves out."""
        with TURN:
            twin = self.load(self.save())
            twin._log_start, twin._log = self._log_start, self._log.copy()
            return twin

    def save(self) -> str:
        """The game as JSON text."""
        with TURN:
            return write_save(self.name, self.version, self.state)

    @classmethod
    def load(cls, text: str) -> Self:
        """Open text from `save()`, or raise `SaveError`."""
        state = read_save(text, cls.name, cls.version, cls._state_type, cls.upgrade)
        game = cls.__new__(cls)
        Game.__init__(game, state=state)
        return game

    def restore(self, text: str) -> None:
        """Like `load`, but into this game, so its listeners and its widget stay with it."""
        with TURN:
            self.state = self.load(text).state
            self._start_log()
            self._tell([Restored()])

    @classmethod
    def upgrade(cls, version: int, state: Any) -> Any:
        """Override this to turn the JSON state of one version into that of the next."""
        return state

    def _start_log(self) -> None:
        self._log_start = self.save()
        self._log: list[Move] = []

    def _record(self, made: Move, events: list[Event]) -> None:
        self._log.append(made)
        if len(self._log) >= LOG_LIMIT:
            self._start_log()
        if self._listeners:
            self._tell([*events, Moved(made)])

    def _tell(self, events: list[Event]) -> None:
        for event in events:
            for kind, callback in self._listeners:
                if isinstance(event, kind):
                    try:
                        callback(event)
                    except Exception as error:  # A listener's mistake must not undo the move.
                        self.on_error(error)
