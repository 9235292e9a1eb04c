"""PixLinks on screen."""

from .view import PixLinksView

__all__ = ["PixLinksView"]
