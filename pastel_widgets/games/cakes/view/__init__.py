"""Merge Cakes on screen."""

from .screen import CakesView

__all__ = ["CakesView"]
