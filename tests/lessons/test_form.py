"""What every lesson has: short cells, hints, a core that fits a class, and a teacher's sheet."""

import ast
import re
import runpy
from itertools import pairwise
from pathlib import Path

import nbformat
import pytest

ROOT = Path(__file__).parents[2]
SOLUTIONS = sorted(ROOT.glob("docs/solutions/*.ipynb"))
each_lesson = pytest.mark.parametrize("path", SOLUTIONS, ids=lambda path: path.stem)


def cells(path):
    return nbformat.read(path, 4).cells


def parts(path):
    """Each numbered heading, with the prose under it, hints left out."""
    prose = "\n".join(cell.source for cell in cells(path) if cell.cell_type == "markdown")
    pieces = re.split(r"(?m)^## (\d+\. .*)$", re.sub(r"(?s)<details>.*?</details>", "", prose))
    return dict(zip(pieces[1::2], pieces[2::2], strict=True))


def table(sheet, heading):
    section = sheet.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return dict(re.findall(r"(?m)^\| (.+?) \| (.+) \|$", section)[1:])


@each_lesson
def test_the_students_copy_is_fresh(path):
    students_copy = runpy.run_path(ROOT / "scripts" / "make_lessons.py")["students_copy"]
    text = (ROOT / "notebooks" / path.name).read_text("utf-8")
    assert text == students_copy(path)
    assert "SOLUTION" not in text


@each_lesson
def test_the_top_says_what_to_do_with_dead_games(path):
    assert re.search("Reopened this notebook.*Run", cells(path)[0].source)


@each_lesson
def test_an_exercise_is_the_students_work_and_one_call(path):
    for cell in cells(path):
        is_exercise = "feedback" in cell.metadata.get("tags", [])
        assert is_exercise == ("SOLUTION" in cell.source), cell.source
        if is_exercise:
            assert cell.source.splitlines()[-1].startswith("check_answer(")


@each_lesson
def test_code_to_write_is_followed_by_two_or_three_folded_hints(path):
    for cell, following in pairwise(cells(path)):
        if "BEGIN SOLUTION" in cell.source:
            hints = re.findall(r"<details><summary>Hint (\d)</summary>\n\n", following.source)
            assert hints in (["1", "2"], ["1", "2", "3"]), cell.source


def test_the_tour_does_not_give_away_the_recursive_solver():
    code = [c.source for c in cells(ROOT / "notebooks" / "00-tour.ipynb") if c.cell_type == "code"]
    functions = [n for n in ast.parse("\n".join(code)).body if isinstance(n, ast.FunctionDef)]
    assert functions
    assert not [one.name for one in functions if f"{one.name}(" in ast.unparse(one.body)]


@each_lesson
def test_a_hint_has_no_minus_sign_that_python_would_refuse(path):
    hints = re.findall(r"(?s)<summary>Hint.*?</details>", "".join(c.source for c in cells(path)))
    assert not re.findall(r"\N{MINUS SIGN}\d", "".join(hints))


@each_lesson
def test_the_sheet_times_each_part_and_answers_its_questions(path):
    sheet = path.with_suffix(".md").read_text("utf-8")
    assert re.findall(r"(?m)^## (.*)", sheet) == ["Aims", "Timing", "Answers", "Common mistakes"]
    assert len(re.findall(r"\w+", sheet)) <= 650  # one page
    timing = table(sheet, "Timing")
    assert list(timing) == list(parts(path))
    assert sum(int(minutes) for part, minutes in timing.items() if "Further" not in part) <= 45
    asking = {
        part.split(".")[0] for part, prose in parts(path).items() if re.search(r"\?\s", prose)
    }
    assert asking <= set(table(sheet, "Answers"))
