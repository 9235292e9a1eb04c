"""How big a puzzle may be, and how it says that something is wrong."""

MAX_BYTES = 5 * 1024 * 1024
MAX_GROUPS = 10_000
MAX_TILE_LENGTH = 40
MAX_NAME_LENGTH = 100
MIN_GROUPS = 2
BOARD_GROUPS = 5


class PuzzleError(ValueError):
    """A puzzle that cannot be played. The message says where the fault is, for a teacher."""


def check_size(size: int, what: str) -> None:
    if size > MAX_BYTES:
        raise PuzzleError(f"{what} is larger than {MAX_BYTES // 2**20} MB, the most for a puzzle.")


def quoted(text: str) -> str:
    """A teacher's words in a message, cut short if they are long."""
    return f'"{text}"' if len(text) <= 50 else f'"{text[:40]}…"'
