"""nbgrader releases docs/assignment, and marks made-up submissions into its gradebook."""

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


def astar(*lines):
    return "def astar(start):\n" + "".join(f"    {line}\n" for line in lines)


RIGHT = cells_of(read(SOURCE))["astar"].source
F = "len(moves) + 1 + child.estimate()"


class Submission(NamedTuple):
    """None leaves a cell as it was released. `words` are in the feedback."""

    moves: list | None
    astar: str | None
    marks: tuple
    words: str
    typed_id: str | None = None


SUBMISSIONS = {
    "s01": Submission(way("s01"), RIGHT, (2, 8), "12 moves, the fewest possible!", " S01"),
    "s02": Submission(
        way("s02")[:1] * 2 + way("s02"),
        RIGHT.replace("return moves", "return print(*moves, sep='\\n')"),
        (1, 8),
        "Solved in 14 moves! The fewest possible is 12",
    ),
    "s03": Submission(way("s03"), RIGHT.replace(F, "len(moves) + 1"), (2, 5), "are allowed"),
    "s04": Submission(way("s04"), RIGHT.replace(F, "child.estimate()"), (2, 3), "possible is 1"),
    "s05": Submission([9], RIGHT.replace("return moves", "return moves[1:]"), (0, 0), "is illegal"),
    "s06": Submission(None, None, (0, 0), "Not done yet"),
    "s07": Submission(way("s07"), astar("while True:", "    pass"), (2, 0), "never ends"),
    "s08": Submission(way("s08"), astar("return input('Tiles? ')"), (2, 0), "asks for input()"),
    "s09": Submission(None, astar("return start.solution()"), (0, 0), "it used `solution`"),
    "s10": Submission(
        way("s10"),
        astar("from ipypuzzles import search", "return search(start).moves"),
        (2, 0),
        "it used `search`",
    ),
    "s11": Submission(
        way("s11"), RIGHT.replace("estimate()", "distance"), (2, 0), "it used `distance`"
    ),
    "s12": Submission(way("s12"), astar("return my_moves"), (2, 0), "is illegal"),
    "s13": Submission(way("s01"), RIGHT, (0, 8), "is illegal", "s01"),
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
    if submission.astar:
        cells["student"].source = f"STUDENT = {submission.typed_id or student!r}"
        cells["astar"].source = submission.astar
    if submission.moves:
        cells["moves"].source = f"my_moves = {submission.moves}"
    nbformat.write(notebook, folder / "sliding.ipynb")


@pytest.mark.parametrize("student", SUBMISSIONS)
def test_a_submission_gets_its_marks_and_its_reason(course, student):
    with Gradebook(f"sqlite:///{course / 'gradebook.db'}", "puzzles") as book:
        marks = tuple(
            book.find_grade(cell, "sliding", "sliding", student).score
            for cell in ("moves-marks", "astar-marks")
        )
    feedback = course / "feedback" / student / "sliding" / "sliding.html"
    assert marks == SUBMISSIONS[student].marks, feedback
    assert SUBMISSIONS[student].words in feedback.read_text("utf-8")


def test_the_exported_gradebook_has_every_total(course):
    rows = csv.DictReader((course / "grades.csv").read_text("utf-8").splitlines())
    totals = {row["student_id"]: (float(row["score"]), float(row["max_score"])) for row in rows}
    assert totals == {name: (sum(work.marks), 10) for name, work in SUBMISSIONS.items()}


def test_the_released_notebook_gives_nothing_away(course):
    released = str(read(course / "release" / "sliding"))
    for secret in ("heappop", "board.solution()", '"words"', "s01"):
        assert secret in str(read(SOURCE))
        assert secret not in released
