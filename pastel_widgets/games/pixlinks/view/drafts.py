"""Turns what was typed in the maker into a puzzle."""

from functools import lru_cache

from ..puzzle import Puzzle, PuzzleError
from ..rules.state import MAX_DRAFT_LENGTH, MOST_DRAFTS


@lru_cache(maxsize=MOST_DRAFTS)
def read_draft(text: str) -> tuple[Puzzle | None, str]:
    """The puzzle, or what is wrong with it. Nothing is wrong with an empty box."""
    if len(text) > MAX_DRAFT_LENGTH:
        return None, (
            f"This is too long to keep: the maker holds {MAX_DRAFT_LENGTH:,} characters."
            " Shorten it, or use a puzzle file."
        )
    try:
        return Puzzle.parse(text), ""
    except PuzzleError as fault:
        return None, str(fault) if text.strip() else ""
