"""Merge Cakes on screen."""

from .view import CakesView

__all__ = ["CakesView"]
