"""A pupil's work, as a check sees it."""

import ast
import re
from collections.abc import Callable
from functools import cached_property
from inspect import signature
from typing import Any, TypeVar

from ..engine import Game, Move, did_you_mean

T = TypeVar("T")

Task = Callable[["Work"], str]
"""Gives praise, or raises `NotYet`."""

_KINDS: dict[type, str] = {
    str: 'text in quotes, like "this"',
    int: "a whole number, with no quotes",
    list: "a list, in square brackets [ ]",
    dict: "a dictionary, in curly brackets { }",
}


class NotYet(Exception):
    """A hint about the next thing to put right."""


def need(condition: object, hint: str) -> None:
    if not condition:
        raise NotYet(hint)


def moves_made(game: Game[Any]) -> list[Move]:
    return [move for move in game.log if move.name != "wait"]


class Work:
    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names

    def __getitem__(self, name: str) -> Any:
        if name not in self._names:
            near = [each for each in self._names if did_you_mean(name, [each])]
            if typed := next((each for each in near if each in self._words), None):
                raise NotYet(f"I was looking for {name}, and found {typed}. Check the spelling.")
            raise NotYet(f"I cannot find {name}. Have you made it, and run the cells above?")
        return self._names[name]

    def get(self, name: str, kind: type[T]) -> T:
        value = self[name]
        if not isinstance(value, kind):
            raise NotYet(f"{name} should be {_KINDS.get(kind, f'a {kind.__name__}')}.")
        return value

    def function(self, name: str, *parameters: str) -> Callable[..., Any]:
        function: Callable[..., Any] = self[name]
        fits = callable(function) and len(signature(function).parameters) == len(parameters)
        need(fits, f"Start your function like this: def {name}({', '.join(parameters)}):")
        return function

    def has(self, *kinds: type[ast.AST]) -> bool:
        """Whether the cell has a `for` loop, say."""
        return any(isinstance(node, kinds) for node in self._nodes)

    def calls(self, name: str) -> list[ast.Call]:
        return [n for n in self._nodes if isinstance(n, ast.Call) and _last_word(n.func) == name]

    def need_call(self, name: str, hint: str) -> None:
        if not self.calls(name):
            need(name not in self._words, f"Nearly! {name} needs brackets () after it to happen.")
            raise NotYet(hint)

    @cached_property
    def _words(self) -> set[str]:
        return set(map(_last_word, self._nodes))

    @cached_property
    def _nodes(self) -> list[ast.AST]:
        """Those of the latest cell that ran, passing over any with nothing but a check in it."""
        cells = (cell for cell in reversed(self._names["In"]) if not _is_only_a_check(cell))
        try:
            return list(ast.walk(ast.parse(next(cells))))
        except SyntaxError:
            raise NotYet("Your code has a typing mistake. Mend it, and run it again.") from None


def _is_only_a_check(cell: str) -> bool:
    return bool(re.fullmatch(r"\s*check\(\d+\)\s*", cell))


def _last_word(node: ast.AST) -> str:
    return getattr(node, "attr", None) or getattr(node, "id", "")
