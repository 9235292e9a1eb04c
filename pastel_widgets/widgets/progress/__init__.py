"""Players and their saves. All of it is stored in the browser, and none on the server."""

from .progress import Progress

__all__ = ["Progress"]
