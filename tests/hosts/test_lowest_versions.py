"""Every package at the lowest version that pyproject.toml allows."""

import tomllib

import servers
from busy_kernel import play_bricks_during_a_cell, solve_for_ever
from environments import ROOT, USING_WIDGET_LIBRARIES, environment, run_tests
from jupyterlab_driver import Lab
from moves_in_a_page import CURSORS, GAMES, make_a_move_in_each
from playwright.sync_api import expect

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
FOR_TESTS = ["dask[distributed]", "ipykernel", "pandas", "pytest", "scikit-image"]
USING_OTHER_LIBRARIES = [
    "tests/logic/test_arena.py",  # joblib, numba, tqdm
    "tests/logic/test_contest.py",  # psutil
    "tests/logic/test_graph.py",  # networkx
    "tests/logic/test_pictures.py",  # Pillow, pillow-heif
    "tests/widgets/test_figures.py",  # matplotlib
    "tests/widgets/test_gym.py",
    "tests/widgets/test_storage.py",  # filelock, platformdirs
    "tests/widgets/test_watch.py",  # pygments, numpy
]
# It needs subshells, and 7.1 can leave a request unread that comes just as it sends a reply.
KERNEL = "ipykernel==7.4.0"


def lowest(*extras):
    """An extra's bound takes the place of the general one."""
    more = [line for extra in extras for line in PROJECT["optional-dependencies"][extra]]
    bounds = dict(
        line.split(";")[0].split(">=") for line in PROJECT["dependencies"] + more if ">=" in line
    )
    return [f"{name}=={version}" for name, version in bounds.items()]


def test_what_rests_on_each_package_passes_its_tests(wheel, tmp_path):
    python = environment(tmp_path, [wheel, *lowest("fast", "gym", "heic", "plot"), *FOR_TESTS])
    run_tests(python, *USING_WIDGET_LIBRARIES, *USING_OTHER_LIBRARIES)


def test_the_oldest_jupyterlab_plays_and_answers_on_another_thread(wheel, browser, tmp_path):
    python = environment(tmp_path / "venv", [wheel, *lowest("lab"), KERNEL])
    with servers.jupyterlab(tmp_path, python.with_name("ipypuzzles")) as address:
        lab = Lab(browser, address)
        lab.clear()
        lab.run(f"from ipypuzzles import *\n{GAMES}\ndisplay(*games)")
        make_a_move_in_each(lab.page, "oldest-lab")
        assert lab.value(CURSORS) == "cursors [1, 1, 1, 1]"

        game = play_bricks_during_a_cell(lab, tmp_path / "done")
        piece = game.locator(".ipz-announcer").inner_text()
        lab.page.keyboard.press("Space")
        expect(game.locator(".ipz-announcer")).not_to_have_text(piece)
        (tmp_path / "done").touch()
        assert lab.value("game.status, list(game.moves).count('drop')") == ["playing", 1]

        solve_for_ever(lab)
        lab.page.close()
