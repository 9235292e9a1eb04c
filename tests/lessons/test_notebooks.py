"""Runs every lesson in a real kernel: unsolved, solved, and with each typical mistake."""

import re
from importlib import import_module

import nbformat
import pytest

from pastel_widgets.lessons.building import build
from pastel_widgets.lessons.checker import TOPICS
from pastel_widgets.lessons.source import Code, Exercise, read_source
from pastel_widgets.server.options import NOTEBOOKS

LESSONS = NOTEBOOKS / "lessons"
SOURCES = sorted((LESSONS / "source").glob("*.md"))
each_lesson = pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)


def cells_of(source, folder=""):
    notebook = nbformat.read(LESSONS / folder / f"{source.stem}.ipynb", as_version=4)
    nbformat.validate(notebook)
    return notebook.cells


def verdicts(desk, cells):
    """Run a notebook from top to bottom. Its first cell must show a game or a chart."""
    results = [desk.run(cell.source) for cell in cells if cell.cell_type == "code"]
    assert [each.text for each in results if each.failed or "stderr" in each.kinds] == []
    assert results[0].kinds & {"application/vnd.jupyter.widget-view+json", "image/png"}
    return re.findall(r"^(Well done!|Not yet\.)", "\n".join(each.text for each in results), re.M)


def task_count(source):
    topic = TOPICS[SOURCES.index(source)]
    return len(import_module(f"pastel_widgets.lessons.checks.{topic}").TASKS)


def test_the_notebooks_are_built_from_the_sources():
    built = build(LESSONS)
    assert len(SOURCES) == len(TOPICS) == 8
    assert set(built) == {*LESSONS.glob("*.ipynb"), *LESSONS.glob("teacher/*.ipynb")}
    stale = [path.name for path, text in built.items() if path.read_text("utf-8") != text]
    assert not stale, "Run: python -m pastel_widgets.lessons notebooks/lessons"


@each_lesson
def test_only_the_teacher_sees_answers_notes_and_timing(source):
    pupil, teacher = ("\n".join(c.source for c in cells_of(source, f)) for f in ("", "teacher"))
    assert "**Your goal:**" in pupil and "## Stretch" in pupil
    assert "about 40 minutes" in teacher
    for part in read_source(source.read_text("utf-8")):
        if isinstance(part, Exercise):
            assert part.cell(part.answer) in teacher and part.cell(part.answer) not in pupil
    for secret in ("Teacher:", " minutes)", "Pupils often write"):
        assert secret in teacher and secret not in pupil


@each_lesson
def test_a_pupils_copy_runs_unsolved_and_earns_no_star(desk, source):
    assert verdicts(desk, cells_of(source)) == ["Not yet."] * task_count(source)


@each_lesson
def test_a_teachers_copy_passes_every_check(desk, source):
    assert verdicts(desk, cells_of(source, "teacher")) == ["Well done!"] * task_count(source)


@each_lesson
def test_each_mistake_gets_its_hint_and_can_be_mended(desk, source):
    faults = []
    for part in read_source(source.read_text("utf-8")):
        if isinstance(part, Code):
            assert not desk.run(part.text).failed
        elif isinstance(part, Exercise):
            assert len(part.mistakes) >= 2
            for right, wrong, hint in part.mistakes:
                assert right in part.answer
                seen = desk.run(part.cell(part.answer.replace(right, wrong, 1))).text
                if hint not in seen or "Well done!" in seen or "site-packages" in seen:
                    faults.append((part.number, wrong, hint, seen))
            assert "Well done!" in desk.run(part.cell(part.answer)).text
    assert not faults, "\n".join(map(str, faults))
