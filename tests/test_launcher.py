"""The `ipypuzzles` command's copies of the lessons."""

import json
import os
import sys
from pathlib import Path

import nbformat
import pytest

import ipypuzzles
from ipypuzzles import launcher, lesson_copies
from ipypuzzles.lesson_copies import copy_notebooks

TOUR = "00-tour.ipynb"
RELEASED = (Path(__file__).parent / "released" / "tour-0.1.0.json").read_bytes()


def lesson(text):
    cells = [nbformat.v4.new_markdown_cell(text), nbformat.v4.new_code_cell("x = ...")]
    return nbformat.writes(nbformat.v4.new_notebook(cells=cells)).encode()


@pytest.fixture
def packaged(tmp_path, monkeypatch):
    """The one lesson of the installed package, which a test upgrades by writing it."""
    (tmp_path / "package").mkdir()
    monkeypatch.setattr(lesson_copies, "LESSONS", tmp_path / "package")
    (path := tmp_path / "package" / TOUR).write_bytes(lesson("First"))
    return path


def edit(change):
    notebook = json.loads(Path(TOUR).read_bytes())
    change(notebook)
    Path(TOUR).write_text(json.dumps(notebook))
    return Path(TOUR).read_bytes()


@pytest.mark.parametrize("from_the_last_release", [False, True])
def test_a_copy_that_was_only_opened_is_updated(packaged, from_the_last_release):
    Path(TOUR).write_bytes(RELEASED) if from_the_last_release else copy_notebooks(Path())
    edit(lambda notebook: notebook["metadata"].update(language_info={"name": "python"}))
    packaged.write_bytes(lesson("Second"))
    assert copy_notebooks(Path()) == [f"{TOUR} was updated."]
    assert Path(TOUR).read_bytes() == packaged.read_bytes()
    assert copy_notebooks(Path()) == []


@pytest.mark.parametrize("work", [{"source": "x = 1"}, {"outputs": [{"output_type": "stream"}]}])
def test_a_changed_copy_is_kept_and_named_only_when_it_is_out_of_date(packaged, work):
    copy_notebooks(Path())
    mine = edit(lambda notebook: notebook["cells"][1].update(work))
    assert copy_notebooks(Path()) == []
    packaged.write_bytes(lesson("Second"))
    for _ in range(2):
        [note] = copy_notebooks(Path())
        assert note.startswith(f"{TOUR} has your changes, so it was kept, but it is out of date")
    assert Path(TOUR).read_bytes() == mine


def test_a_changed_copy_from_the_last_release_is_named_if_the_lesson_is_newer(packaged):
    Path(TOUR).write_bytes(RELEASED)
    mine = edit(lambda notebook: notebook["cells"].pop())
    assert "out of date" in copy_notebooks(Path())[0]
    packaged.write_bytes(RELEASED)
    assert (copy_notebooks(Path()), Path(TOUR).read_bytes()) == ([], mine)


@pytest.mark.parametrize("size", [0, 1, 100])
def test_a_cut_off_copy_is_mended(packaged, size):
    Path(TOUR).write_bytes(packaged.read_bytes()[:size])
    assert copy_notebooks(Path()) == [f"{TOUR} was cut off, so it was copied again."]
    assert Path(TOUR).read_bytes() == packaged.read_bytes()


def test_cut_off_work_is_put_aside(packaged):
    for number in (1, 2):
        Path(TOUR).write_bytes(work := lesson(f"My answer {number}")[:-30])
        assert f"00-tour.cut-off-{number}.txt" in copy_notebooks(Path())[0]
        assert Path(f"00-tour.cut-off-{number}.txt").read_bytes() == work


def test_a_full_disk_leaves_no_part_of_a_copy(packaged, monkeypatch):
    def full(_file):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        copy_notebooks(Path())
    assert list(Path().iterdir()) == []


def test_the_command_prints_its_notes_and_its_version(monkeypatch, capsys):
    Path(TOUR).touch()
    monkeypatch.setattr(sys, "argv", ["ipypuzzles", "--copy-only", "."])
    launcher.main()
    assert f"{TOUR} was cut off" in capsys.readouterr().out
    monkeypatch.setattr(sys, "argv", ["ipypuzzles", "--version"])
    with pytest.raises(SystemExit, match="0"):
        launcher.main()
    assert capsys.readouterr().out == f"ipypuzzles {ipypuzzles.__version__}\n"
    assert not Path("ipypuzzles-lessons").exists()
