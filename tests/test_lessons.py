"""Run All, in a kernel: solutions pass, blanks do not, and neither stops it.

A cell tagged `feedback` grades, and one tagged `play` makes a puzzle for the reader to play.
"""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

ROOT = Path(__file__).parents[1]
LESSONS = sorted(path.name for path in (ROOT / "docs" / "solutions").glob("*.ipynb"))

NOTE_GAMES = """
from ipypuzzles import Game as _Game
_made, _to_play, _begin = [], [], _Game._begin
_Game._begin = lambda game, *args: _made.append(game) or _begin(game, *args)
"""
# A game says how to play until it has a move, made or laid ahead.
STILL_TO_PLAY = "assert not [game for game in _to_play if game.solved or game.moves]"


def tags(cell):
    return cell.metadata.get("tags", [])


def run_all(path, folder, times=1):
    notebook = nbformat.read(path, 4)
    cells = [new_code_cell(NOTE_GAMES)]
    for cell in notebook.cells:
        copies = [nbformat.from_dict({**cell, "id": f"{cell.id}-{run}"}) for run in range(times)]
        if "play" in tags(cell):
            noting = new_code_cell("assert _made\n_to_play += _made")
            copies = [new_code_cell("_made.clear()"), *copies, noting]
        cells += copies
    notebook.cells = [*cells, new_code_cell(STILL_TO_PLAY)]
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": folder}}).execute()
    for cell in cells:
        for output in cell.get("outputs", []):
            if output.output_type == "execute_result":  # Colab would show no game in such a box
                assert not re.match(r"\w*Box\(", output.data["text/plain"]), cell.source
            assert "Warning:" not in output.get("text", ""), output.text
    return cells


def verdicts(cells):
    texts = [cell.outputs[-1].data["text/plain"] for cell in cells if "feedback" in tags(cell)]
    assert len(texts) >= 3
    return texts


@pytest.mark.parametrize("name", LESSONS)
def test_the_solutions_pass(name, tmp_path):
    texts = verdicts(run_all(ROOT / "docs" / "solutions" / name, tmp_path))
    assert [text for text in texts if not text.startswith("✓")] == []


@pytest.mark.parametrize("name", LESSONS)
def test_the_blanks_are_not_done_yet_and_every_cell_runs_twice(name, tmp_path):
    cells = run_all(ROOT / "notebooks" / name, tmp_path, times=2)
    assert set(verdicts(cells)) == {"Not done yet."}
    waiting = [cell for cell in cells if "check_answer(" in cell.source]
    assert "<Figure" not in str([cell.get("outputs") for cell in waiting])  # no empty axes


def test_the_tour_runs(tmp_path):
    run_all(ROOT / "notebooks" / "00-tour.ipynb", tmp_path)
