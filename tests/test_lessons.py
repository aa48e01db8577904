"""Solutions pass, blanks do not, and neither stops Run All. A cell tagged `feedback` grades."""

import runpy
from pathlib import Path

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

from ipypuzzles.lessons import feedback

ROOT = Path(__file__).parents[1]
LESSONS = sorted(path.name for path in (ROOT / "docs" / "solutions").glob("*.ipynb"))


def verdicts(path, folder, times=1):
    notebook = nbformat.read(path, 4)
    notebook.cells = [
        nbformat.from_dict({**cell, "id": f"{cell.id}-{run}"})
        for cell in notebook.cells
        for run in range(times)
    ]
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": folder}}).execute()
    graded = [cell for cell in notebook.cells if "feedback" in cell.metadata.get("tags", [])]
    assert len(graded) >= 3 * times
    return [cell.outputs[-1]["data"]["text/plain"] for cell in graded]


@pytest.mark.parametrize("name", LESSONS)
def test_the_solutions_pass(name, tmp_path):
    texts = verdicts(ROOT / "docs" / "solutions" / name, tmp_path)
    assert [text for text in texts if not text.startswith("✓")] == []


@pytest.mark.parametrize("name", LESSONS)
def test_the_blanks_are_not_done_yet_and_every_cell_runs_twice(name, tmp_path):
    assert set(verdicts(ROOT / "notebooks" / name, tmp_path, times=2)) == {"Not done yet."}


@pytest.mark.parametrize("name", LESSONS)
def test_the_students_copy_is_fresh(name):
    students_copy = runpy.run_path(ROOT / "scripts" / "make_lessons.py")["students_copy"]
    text = (ROOT / "notebooks" / name).read_text("utf-8")
    assert text == students_copy(ROOT / "docs" / "solutions" / name)
    assert "SOLUTION" not in text


def test_feedback_says_what_is_wrong_without_giving_a_value_away():
    assert repr(feedback(6, 7, hint="Count again.")) == "✗ 6 is not it\nCount again."
    assert "abs(-2)\ngave 2\nbut should give 4" in repr(feedback(abs, [(1, 1), (-2, 4)]))
    assert "ZeroDivisionError" in repr(feedback(lambda n: 1 / n, [(0, 0)]))
    assert "too small" in repr(feedback(abs, [(1, lambda result: "too small" * (result < 2))]))
    assert not feedback(np.array([1, 0]), [True, False])
    assert feedback(np.array([1, 2]), [1, 2])
    assert not feedback(np.array([1, 1]), 1)


def test_feedback_takes_tuples_for_lists_and_minds_a_changed_argument(capsys):
    assert feedback(lambda: [[1, 2]], [([(1, 2)],)])
    assert feedback(lambda: (1.0, 2.0), [([1, 2],)])
    array = np.array([1, 2])
    assert "changed what it was given" in repr(feedback(lambda a: a.fill(0) or 1, [(array, 1)]))
    assert array.tolist() == [1, 2]
    assert not feedback(lambda: print("line\n" * 10_000), [(1,)])
    assert capsys.readouterr().out.count("line") == 40
