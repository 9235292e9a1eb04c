"""The stage's side of photos, snapshots and clips."""

from .desk import CameraDesk

__all__ = ["CameraDesk"]
