"""nbgrader releases docs/assignment, and marks made-up submissions into its gradebook.

Each takes a kernel, so the many kinds of answer are in tests/logic/test_check_assignment.py.
"""

import csv
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import nbformat
import pytest
from nbgrader.api import Gradebook

COURSE = Path(__file__).parents[2] / "docs" / "assignment"
SOURCE = COURSE / "source" / "sliding"


def cells_of(notebook):
    return {cell.metadata.nbgrader.grade_id: cell for cell in notebook.cells}


def read(folder):
    return nbformat.read(folder / "sliding.ipynb", 4)


def way(student):
    return list(runpy.run_path(str(SOURCE / "marks.py"))["own_board"](student).solution())


class Submission(NamedTuple):
    """`cells` replace those that were released. `words` are in the feedback."""

    cells: dict
    marks: tuple
    words: str


RIGHT = {name: cells_of(read(SOURCE))[name].source for name in ("heuristic", "astar")}
FIRSTS_WORK = RIGHT | {"student": "STUDENT = ' S01'", "moves": f"my_moves = {way('s01')}"}
SUBMISSIONS = {
    "s01": Submission(FIRSTS_WORK, (2, 2, 8), "12 moves, the fewest possible!"),
    "s02": Submission({}, (0, 0, 0), "Not done yet"),
    "s03": Submission(FIRSTS_WORK, (0, 2, 8), "is illegal"),
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = shutil.copytree(COURSE, tmp_path_factory.mktemp("nbgrader") / "course")
    homes = ("IPYPUZZLES_HOME", "IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR")
    environment = os.environ | {name: str(folder.parent / name) for name in homes}
    # nbgrader runs alembic by name.
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def nbgrader(*arguments):
        command = [sys.executable, "-m", "nbgrader", *arguments]
        subprocess.run(command, cwd=folder, env=environment, check=True, timeout=900)

    nbgrader("generate_assignment", "sliding")
    for student, submission in SUBMISSIONS.items():
        hand_in(submission, student, folder)
    nbgrader("autograde", "sliding")
    nbgrader("generate_feedback", "sliding")
    nbgrader("export")
    return folder


def hand_in(submission, student, course):
    folder = course / "submitted" / student / "sliding"
    cells = cells_of(notebook := read(shutil.copytree(course / "release" / "sliding", folder)))
    for name, source in submission.cells.items():
        cells[name].source = source
    nbformat.write(notebook, folder / "sliding.ipynb")


@pytest.mark.parametrize("student", SUBMISSIONS)
def test_a_submission_gets_its_marks_and_its_reason(course, student):
    with Gradebook(f"sqlite:///{course / 'gradebook.db'}", "puzzles") as book:
        marks = tuple(
            book.find_grade(cell, "sliding", "sliding", student).score
            for cell in ("moves-marks", "heuristic-marks", "astar-marks")
        )
    feedback = course / "feedback" / student / "sliding" / "sliding.html"
    assert marks == SUBMISSIONS[student].marks, feedback
    assert SUBMISSIONS[student].words in feedback.read_text("utf-8")


def test_the_exported_gradebook_has_every_total(course):
    rows = csv.DictReader((course / "grades.csv").read_text("utf-8").splitlines())
    totals = {row["student_id"]: (float(row["score"]), float(row["max_score"])) for row in rows}
    assert totals == {name: (sum(work.marks), 12) for name, work in SUBMISSIONS.items()}


def test_the_released_notebook_gives_nothing_away(course):
    released = str(read(course / "release" / "sliding"))
    for secret in ("heappop", "cell // 3", "board.solution()", '"words"', "s01"):
        assert secret in str(read(SOURCE))
        assert secret not in released
