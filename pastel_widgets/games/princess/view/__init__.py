"""How My Princess looks, moves and sounds."""

from .view import PrincessView

__all__ = ["PrincessView"]
