"""The built scripts and styles."""

from functools import cache
from pathlib import Path


@cache
def static_text(name: str) -> str:
    return (Path(__file__).parents[2] / "static" / name).read_text("utf-8")
