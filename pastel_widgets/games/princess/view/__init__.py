"""How My Princess looks, moves and sounds."""

from .screens import PrincessView

__all__ = ["PrincessView"]
