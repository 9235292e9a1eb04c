"""The PixLinks controller."""

from datetime import date

from ....engine import Chance, Game, Move, Refused, move
from ..dealing import FOUR
from ..puzzle import Puzzle, PuzzleError
from .board import Board, scramble
from .events import Dealt, Hinted, Matched, Shuffled, Won
from .guessing import every_guess, judge
from .levels import LAST_LEVEL, daily_board, level_board
from .state import MAX_DRAFT_LENGTH, MAX_TITLE_LENGTH, MOST_DRAFTS, Draft, PixLinksState


class PixLinksGame(Game[PixLinksState]):
    """Find the groups of four.

    >>> game = PixLinksGame(seed=1)
    >>> game.guess(game.board.answers[game.board.clue]), len(game.tiles)
    (True, 8)
    """

    name = "pixlinks"

    def __init__(
        self, seed: int | str | None = None, level: int = 1, puzzle: Puzzle | None = None
    ) -> None:
        if type(level) is not int or not 1 <= level <= LAST_LEVEL:
            raise ValueError(f"A level is a whole number from 1 to {LAST_LEVEL:,}, not {level!r}.")
        if not isinstance(puzzle, Puzzle | None):
            raise TypeError("Give puzzle= a Puzzle: Puzzle({...}) or Puzzle.read(path).")
        chance = Chance.seeded(seed)
        board = level_board(level, chance)
        state = PixLinksState(chance=chance, boards={"levels": board}, level=level)
        if puzzle:
            _deal_puzzle(state, puzzle)
        super().__init__(state=state)

    @property
    def board(self) -> Board:
        """The board being played, answers and all."""
        return self.state.boards[self.state.mode]

    @property
    def tiles(self) -> list[str]:
        """The names of the tiles still on the board, in reading order."""
        return self.board.tiles

    @property
    def solved(self) -> dict[str, list[str]]:
        return {name: list(self.board.answers[name]) for name in self.board.solved}

    @property
    def won(self) -> bool:
        return self.board.won

    @property
    def mistakes(self) -> int:
        return self.board.mistakes

    @property
    def level(self) -> int:
        return self.state.level

    @property
    def stars(self) -> int:
        """The stars from all the levels so far."""
        return self.state.earlier_stars + self.state.level_stars

    @property
    def puzzle(self) -> Puzzle | None:
        """The teacher's puzzle that was opened last."""
        return self.state.find_puzzle()

    def moves(self) -> list[Move]:
        mode = self.state.mode
        names = ["restart"] if self.won else ["hint", "shuffle", "restart"]
        if mode == "levels" and self.won:
            names.insert(0, "next_level")
        if mode == "levels" or (mode == "puzzle" and self.puzzle):
            names.append("new_board")
        if mode != "levels":
            names.append("play_levels")
        return every_guess(tuple(sorted(self.tiles))) + [Move(name) for name in names]

    @move
    def guess(self, four_names: tuple[str, ...]) -> bool:
        """Try four tiles. True if they are one of the answers."""
        state = self.state
        board = state.boards[state.mode]
        outcome = judge(board, four_names)
        self.emit(outcome)
        if type(outcome) is not Matched:
            return False
        if board.won:
            if state.mode == "levels":
                state.level_stars = max(state.level_stars, board.stars)
            self.emit(Won(board.stars))
        return True

    @move
    def hint(self) -> str:
        """Name a group to look for. Asking again marks one more of its tiles, up to three."""
        board = self._unfinished_board()
        board.hints = min(board.hints + 1, FOUR - board.easy)
        group = board.clue or ""
        self.emit(Hinted(group, tuple(board.marked)))
        return group

    @move
    def shuffle(self) -> None:
        """Mix up the tiles that are left. Gaps stay where they are."""
        board = self._unfinished_board()
        mixed = iter(scramble(board.tiles, board.answers, self.state.chance))
        cleared = board.cleared
        board.shuffled = [tile if tile in cleared else next(mixed) for tile in board.order]
        self.emit(Shuffled())

    @move
    def restart(self) -> None:
        """Start the same deal again."""
        self._put_down(self.board.restarted())

    @move
    def new_board(self) -> None:
        """Deal different tiles, at the same level or from the same puzzle."""
        state = self.state
        if state.mode == "daily":
            raise Refused("There is one daily puzzle a day. A new one comes tomorrow!")
        if state.mode == "levels":
            self._put_down(level_board(state.level, state.chance, avoid=self.board.answers))
        else:
            _deal_puzzle(state, _find_puzzle(state.puzzle_key))
            self.emit(Dealt())

    @move
    def next_level(self) -> None:
        state = self.state
        if state.mode != "levels" or not self.won:
            raise Refused("Clear this level first.")
        state.level = min(state.level + 1, LAST_LEVEL)
        state.earlier_stars, state.level_stars = self.stars, 0
        self.new_board()

    @move
    def play_levels(self) -> None:
        """Go back to the levels, just as they were left."""
        self.state.mode = "levels"
        self.emit(Dealt())

    @move
    def play_daily(self, day: date) -> None:
        """Play the board that everybody gets on this day."""
        state = self.state
        if state.day != day.isoformat() or "daily" not in state.boards:
            state.day = day.isoformat()
            state.boards["daily"] = daily_board(state.day)
        state.mode = "daily"
        self.emit(Dealt())

    def play_puzzle(self, puzzle: Puzzle) -> None:
        """Play a teacher's puzzle, or carry on with it if it was the last one played."""
        self.open_puzzle(puzzle.key)

    @move
    def open_puzzle(self, key: str) -> None:
        """`play_puzzle` as a log records it."""
        state = self.state
        puzzle = _find_puzzle(key)
        if state.puzzle_key != puzzle.key or "puzzle" not in state.boards:
            _deal_puzzle(state, puzzle)
        state.mode = "puzzle"
        state.use_puzzle(puzzle)
        self.emit(Dealt())

    @move
    def show_words(self, shown: bool = True) -> None:
        """Put each picture's word under it."""
        self.state.words = shown

    @move
    def keep_draft(self, place: int, title: str, text: str) -> None:
        """Keep what was typed in the maker. The place just after the last one adds a puzzle."""
        drafts = self.state.drafts
        if not 0 <= place <= len(drafts):
            raise Refused("There is no such puzzle.")
        if place == MOST_DRAFTS:
            raise Refused(f"You can keep {MOST_DRAFTS} puzzles. Delete one to make room.")
        if len(title) > MAX_TITLE_LENGTH or len(text) > MAX_DRAFT_LENGTH:
            raise Refused(
                f"A title can have {MAX_TITLE_LENGTH} characters, and the groups"
                f" {MAX_DRAFT_LENGTH:,}."
            )
        if place == len(drafts):
            drafts.append(Draft(self.state.chance.below(2**32)))
        drafts[place] = Draft(drafts[place].id, title, text)

    @move
    def delete_draft(self, place: int) -> None:
        if not 0 <= place < len(self.state.drafts):
            raise Refused("There is no such puzzle.")
        del self.state.drafts[place]

    def _unfinished_board(self) -> Board:
        if self.won:
            raise Refused("You have cleared this board. Start another one!")
        return self.board

    def _put_down(self, board: Board) -> None:
        self.state.boards[self.state.mode] = board
        self.emit(Dealt())


def _find_puzzle(key: str) -> Puzzle:
    try:
        puzzle = Puzzle.find(key)
    except PuzzleError as error:
        raise Refused(str(error)) from None
    if puzzle is None:
        raise Refused("Ask your teacher to open this puzzle again.")
    return puzzle


def _deal_puzzle(state: PixLinksState, puzzle: Puzzle) -> None:
    state.boards["puzzle"] = Board.lay_out(puzzle.deal(state.chance), puzzle.pool, state.chance)
    state.mode = "puzzle"
    state.use_puzzle(puzzle)
