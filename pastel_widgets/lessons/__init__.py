"""Eight classroom notebooks: their checks, and the making and copying of them."""

from .checker import Checker, lesson

__all__ = ["Checker", "lesson"]
