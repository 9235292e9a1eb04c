"""What the person who starts the server chooses, and how the kernels hear of it."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from shutil import copy
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..games.pixlinks import Puzzle

_PACKAGE = Path(__file__).parent.parent
# A wheel holds the notebooks inside the package, and a checkout beside it.
NOTEBOOKS = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"


@dataclass(frozen=True)
class Options:
    port: int = 8866
    address: str = "127.0.0.1"
    code: str = ""
    """What visitors need to join. Without one, only this computer may."""
    players: int = 60
    certificate: Path | None = None
    key: Path | None = None
    puzzle: Path | None = None
    camera: bool = True
    notebook: Path = NOTEBOOKS / "app.ipynb"

    def tell_kernels(self, scratch: str) -> None:
        os.environ["PASTEL_CAMERA"] = "on" if self.camera else "off"
        if self.puzzle:
            # A copy, so that editing the file during a lesson locks nobody out.
            os.environ["PASTEL_PUZZLE"] = str(copy(self.puzzle, scratch))


def camera_allowed() -> bool:
    return os.environ.get("PASTEL_CAMERA") != "off"


@cache
def chosen_puzzle() -> "Puzzle | None":
    from ..games.pixlinks import Puzzle

    path = os.environ.get("PASTEL_PUZZLE")
    return Puzzle.read(path) if path else None
