"""Installs, tried away from the checkout."""

import os
import shutil
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from environments import build_wheel, copy_project, run


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    copy = copy_project(tmp_path_factory.mktemp("repository"))
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run(
        "git", "-c", "user.name=Test", "-c", "user.email=t@example.org", "commit", "-mall", cwd=copy
    )
    return copy


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build_wheel(tmp_path_factory.mktemp("wheel"))


def test_the_wheel_holds_the_whole_tree_under_one_name(repository, wheel):
    folders = ["logic", "widgets", "notebooks", "src/ipypuzzles"]
    tracked = run("git", "ls-files", *folders, ":!widgets/frontend", cwd=repository).splitlines()
    expected = {
        "ipypuzzles/" + name.removeprefix("src/ipypuzzles/")
        for name in tracked
        if not (repository / name).is_symlink()
    }
    assert {
        name for name in zipfile.ZipFile(wheel).namelist() if "dist-info" not in name
    } == expected


def test_the_source_archive_holds_every_file_once(repository, wheel):
    tracked = run("git", "ls-files", cwd=repository).splitlines()
    with tarfile.open(next(wheel.parent.glob("*.tar.gz"))) as archive:
        held = {member.name.partition("/")[2] for member in archive if member.isfile()}
    made = {name for name in held if "egg-info" in name} | {"PKG-INFO", "setup.cfg"}
    assert held - made == {name for name in tracked if not (repository / name).is_symlink()}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_plays_without_node(repository, wheel, source, tmp_path):
    tools = tmp_path / "bin"
    tools.mkdir()
    (tools / "git").symlink_to(shutil.which("git"))
    environment = os.environ | {"PATH": str(tools), "PYTHONPATH": str(tmp_path / "site")}
    requirement = wheel if source == "wheel" else f"git+{repository.as_uri()}"
    install = ["pip", "install", "--no-deps", "--target", tmp_path / "site", requirement]
    run(sys.executable, "-m", *install, env=environment)
    code = """
from pathlib import Path
from ipypuzzles import Bricks, Hanoi, Inspector, Jigsaw, Sliding, launcher
from ipypuzzles.widgets.base import model
for kind in (Hanoi, Sliding, Bricks, Jigsaw):
    game = kind()
    Inspector(game), game.solve(), game.step()
launcher.copy_notebooks(Path("lessons"))
print(model.__file__)"""
    used = run(sys.executable, "-c", code, cwd=tmp_path, env=environment)
    assert used.startswith(str(tmp_path))
    assert (tmp_path / "lessons" / "00-tour.ipynb").exists()


def test_the_rules_load_no_widget_library_and_no_pillow(tmp_path):
    code = "import sys, ipypuzzles.logic; ipypuzzles.HanoiState().solution(); print(*sys.modules)"
    loaded = set(run(sys.executable, "-c", code, cwd=tmp_path).split())
    assert not loaded & {"anywidget", "ipywidgets", "traitlets", "IPython", "PIL"}


def test_a_first_game_loads_nothing_that_judges_code(tmp_path):
    code = "import sys, ipypuzzles; ipypuzzles.Hanoi(3).move('AC'); print(*sys.modules)"
    loaded = run(sys.executable, "-c", code, cwd=tmp_path).split()
    folders = {name.split(".")[2] for name in loaded if name.startswith("ipypuzzles.logic.")}
    assert "games" in folders
    assert not folders & {"running", "grading", "search_lab", "debugger", "arena", "lessons"}


def test_the_launcher_can_copy_without_opening_jupyterlab(tmp_path):
    run(Path(sys.executable).with_name("ipypuzzles"), "--copy-only", tmp_path / "week1", timeout=60)
    assert (tmp_path / "week1" / "00-tour.ipynb").exists()


def test_no_public_name_needs_pillow_to_be_imported(tmp_path):
    code = "import sys; from ipypuzzles import *; import ipypuzzles.lessons; print(*sys.modules)"
    assert "PIL" not in run(sys.executable, "-c", code, cwd=tmp_path).split()
