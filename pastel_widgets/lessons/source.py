"""Reads a lesson's source, which is Markdown with a few marks of its own. See docs/lessons.md."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

_FENCE = re.compile(r"^```(python|python task|python answer|mistakes)\n(.*?)\n```$", re.M | re.S)


class Prose(NamedTuple):
    text: str


class Code(NamedTuple):
    text: str


class Mistake(NamedTuple):
    """The answer with `wrong` in place of `right`. What the pupil then sees includes `hint`."""

    right: str
    wrong: str
    hint: str


@dataclass
class Exercise:
    number: int
    starter: str
    answer: str = ""
    mistakes: tuple[Mistake, ...] = ()

    def cell(self, code: str) -> str:
        last_statement = re.findall(r"^\S+", code, re.M)[-1]
        gap = "\n\n" if last_statement in ("class", "def") else "\n"
        return f"{code}\n{gap}check({self.number})"


def read_source(text: str) -> list[Prose | Code | Exercise]:
    parts: list[Prose | Code | Exercise] = []
    exercises: list[Exercise] = []
    for kind, body in _blocks(text):
        match kind:
            case "prose":
                parts.append(Prose(body))
            case "python":
                parts.append(Code(body))
            case "python task":
                exercises.append(Exercise(len(exercises) + 1, body))
                parts.append(exercises[-1])
            case "python answer":
                exercises[-1].answer = body
            case "mistakes":
                exercises[-1].mistakes = tuple(map(_mistake, body.splitlines()))
    return parts


def _blocks(text: str) -> Iterator[tuple[str, str]]:
    for place, piece in enumerate(pieces := _FENCE.split(text)):
        if place % 3 == 0 and piece.strip():
            yield "prose", piece.strip()
        elif place % 3 == 1:
            yield piece, pieces[place + 1]


def _mistake(line: str) -> Mistake:
    return Mistake(*(each.strip().replace(r"\n", "\n") for each in line.split("|")))
