"""Judges a guess of four tiles."""

from functools import lru_cache
from itertools import combinations

from ....engine import Move, Refused, did_you_mean
from ..dealing import FOUR
from .board import REMEMBERED_GUESSES, Board
from .events import Decoy, Matched, Missed


def judge(board: Board, tiles: tuple[str, ...]) -> Matched | Decoy | Missed:
    """Say what the guess was, and record it on the board."""
    picked = _picked_bits(board, tiles)
    one_away = False
    for name, answer in board.answer_bits.items():
        right = (picked & answer).bit_count()
        if right == FOUR:
            if name == board.clue:
                board.hints = 0
            board.solved.append(name)
            return Matched(name, tiles)
        one_away |= right == FOUR - 1
    for name, members in board.decoys.items():
        if picked & members == picked:
            return Decoy(name, tiles)
    repeat = picked in board.wrong
    if not repeat:
        board.mistakes += 1
        board.wrong.append(picked)
        del board.wrong[:-REMEMBERED_GUESSES]
    return Missed(tiles, one_away, repeat)


@lru_cache(maxsize=8)
def every_guess(tiles: tuple[str, ...]) -> list[Move]:
    return [Move("guess", (four,)) for four in combinations(tiles, FOUR)]


def _picked_bits(board: Board, tiles: tuple[str, ...]) -> int:
    picked, bits = 0, board.bits
    for tile in tiles:
        picked |= bits.get(tile, 0)
    for name in board.solved:
        picked &= ~board.answer_bits[name]
    if picked.bit_count() == len(tiles) == FOUR:
        return picked
    left = board.tiles
    if not left:
        raise Refused("You have cleared this board. Start another one!")
    for tile in tiles[:FOUR]:
        if tile not in left:
            raise Refused(f'There is no "{tile[:40]}" on the board.{did_you_mean(tile, left)}')
    raise Refused("Pick four different tiles.")
