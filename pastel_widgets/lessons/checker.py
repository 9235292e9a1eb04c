"""The `check` that a pupil calls at the end of each task."""

from importlib import import_module
from typing import Any

from IPython.core.getipython import get_ipython

from ..scene.palette import LEMON, MINT, WHITE, mix
from ..widgets import GameWidget
from .cards import show_card
from .errors import explain_errors
from .work import NotYet, Task, Work

TOPICS = ("calls", "loops", "drawing", "lists", "functions", "solids", "data", "games")


def lesson(number: int) -> "Checker":
    """Start a lesson in a notebook: errors become short and kind, and this gives its `check`."""
    if number not in range(1, len(TOPICS) + 1):
        raise ValueError(f"The lessons go from 1 to {len(TOPICS)}.")
    shell = get_ipython()
    if shell is None:
        raise RuntimeError('Lessons run in a notebook. "pastel-widgets lessons DIR" opens them.')
    explain_errors(shell)
    for value in list(shell.user_ns.values()):
        # Or each run of the first cell would leave another bot playing unseen.
        if isinstance(value, GameWidget):
            value.close()
    return Checker(import_module(f".checks.{TOPICS[number - 1]}", __package__).TASKS, shell.user_ns)


class Checker:
    """`check(2)` looks at the notebook's variables and latest cell, and shows praise or a hint."""

    def __init__(self, tasks: tuple[Task, ...], names: dict[str, Any]) -> None:
        self._tasks, self._names = tasks, names
        self._done: set[int] = set()

    def __call__(self, task: int) -> None:
        if task not in range(1, len(self._tasks) + 1):
            raise ValueError(f"This lesson has check(1) to check({len(self._tasks)}).")
        try:
            praise = self._tasks[task - 1](Work(self._names))
        except NotYet as hint:
            self._done.discard(task)
            self._show("Not yet.", str(hint), LEMON)
        else:
            self._done.add(task)
            self._show("Well done!", praise, mix(MINT, WHITE, 0.5))

    def __repr__(self) -> str:
        return "Give check the task's number in brackets, like this: check(1)"

    def _show(self, verdict: str, message: str, color: str) -> None:
        stars = "".join("★" if n + 1 in self._done else "☆" for n in range(len(self._tasks)))
        show_card(verdict, message, color, stars)
