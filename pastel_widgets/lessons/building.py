"""Makes the pupils' and the teachers' notebooks from each lesson's one source."""

import json
import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from .source import Code, Exercise, Mistake, Prose, read_source

_MINUTES = re.compile(r" \((\d+) minutes\)$", re.M)
_NOTE = re.compile(r"\n*^> \*\*Teacher:\*\*.*(\n>.*)*", re.M)
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}

Cell = tuple[str, str]


def build(folder: Path) -> dict[Path, str]:
    """The text of each notebook that the sources in `folder` make, by where it belongs."""
    notebooks = {}
    for source in sorted((folder / "source").glob("*.md")):
        text, name = source.read_text(encoding="utf-8"), f"{source.stem}.ipynb"
        notebooks[folder / name] = _notebook(_for_pupils(text))
        notebooks[folder / "teacher" / name] = _notebook(_for_teachers(text))
    return notebooks


def _for_pupils(text: str) -> Iterator[Cell]:
    for part in read_source(_NOTE.sub("", _MINUTES.sub("", text))):
        if isinstance(part, Exercise):
            yield "code", part.cell(part.starter)
        else:
            yield _plain(part)


def _for_teachers(text: str) -> Iterator[Cell]:
    minutes = sum(map(int, _MINUTES.findall(text)))
    yield "markdown", f"**Teacher's copy**, with the answers. It takes about {minutes} minutes."
    for part in read_source(text):
        if isinstance(part, Exercise):
            yield "code", part.cell(part.answer)
            yield "markdown", _table(part.mistakes)
        else:
            yield _plain(part)


def _plain(part: Prose | Code) -> Cell:
    return "code" if isinstance(part, Code) else "markdown", part.text


def _table(mistakes: tuple[Mistake, ...]) -> str:
    rows = [f"| {_code(each.right)} | {_code(each.wrong)} | … {each.hint} … |" for each in mistakes]
    return "\n".join(["| In place of | Pupils often write | And read |", "|:--|:--|:--|", *rows])


def _code(text: str) -> str:
    lines = escape(text.strip("\n"), quote=False).replace("    ", "&nbsp;" * 4).splitlines()
    return f"<code>{'<br>'.join(lines)}</code>" if lines else "nothing"


def _notebook(cells: Iterator[Cell]) -> str:
    def cell(number: int, kind: str, text: str) -> dict[str, Any]:
        unrun: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
        lines = text.splitlines(keepends=True)
        return {"cell_type": kind, "id": f"cell-{number}", "metadata": {}, "source": lines} | unrun

    notebook = {
        "cells": [cell(number, *each) for number, each in enumerate(cells)],
        "metadata": _METADATA,
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n"
