"""Students keep the notebooks that they were given, so those of the first release still run."""

import subprocess
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

RELEASE = "3ba46ef"
LESSONS = [
    "01-arrays-you-can-play-with",
    "02-recursion-with-hanoi",
    "03-hanoi-as-a-graph",
    "04-half-cannot-be-solved",
    "05-search",
    "06-teach-a-bot-to-play-bricks",
    "07-curves-and-pictures",
    "08-build-your-own-game",
]


def verdicts(name, folder):
    command = ["git", "show", f"{RELEASE}:{name}.ipynb"]
    text = subprocess.check_output(command, cwd=Path(__file__).parent, encoding="utf-8")
    notebook = nbformat.reads(text, 4)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": folder}}).execute()
    graded = [cell for cell in notebook.cells if "feedback" in cell.metadata.get("tags", [])]
    return [cell.outputs[-1].data["text/plain"] for cell in graded]


@pytest.mark.parametrize("name", LESSONS)
def test_a_solved_lesson_still_passes(name, tmp_path):
    assert {text[0] for text in verdicts(f"docs/solutions/{name}", tmp_path)} == {"✓"}


@pytest.mark.parametrize("name", LESSONS)
def test_a_blank_lesson_is_still_not_done_yet(name, tmp_path):
    assert set(verdicts(f"notebooks/{name}", tmp_path)) == {"Not done yet."}


def test_the_tour_still_runs(tmp_path):
    assert verdicts("notebooks/00-tour", tmp_path) == []
