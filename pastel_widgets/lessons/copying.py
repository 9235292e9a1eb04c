"""Hands the lessons out."""

from pathlib import Path
from typing import NamedTuple


class Copied(NamedTuple):
    new: list[Path]
    kept: list[Path]
    """Those that were there already."""


def copy_lessons(source: Path, folder: Path, teacher: bool = False) -> Copied:
    """Copy the notebooks that `folder` lacks. A file that is there is never touched."""
    copied = Copied([], [])
    teachers = sorted(source.glob("teacher/*.ipynb")) if teacher else []
    for notebook in [*sorted(source.glob("*.ipynb")), *teachers]:
        target = folder / notebook.relative_to(source)
        target.parent.mkdir(parents=True, exist_ok=True)
        (copied.new if _create(target, notebook.read_bytes()) else copied.kept).append(target)
    return copied


def _create(path: Path, content: bytes) -> bool:
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except OSError:
        # Half a notebook, left by a full disk, would pass for a pupil's work next time.
        path.unlink()
        raise
    return True
