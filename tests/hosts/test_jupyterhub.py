"""A class of two on a real hub."""

import os
import sys
from pathlib import Path

from environments import PROGRAMS
from jupyterlab_driver import Lab, button
from playwright.sync_api import expect
from servers import free_port, running

from ipypuzzles.launcher import copy_notebooks

LESSON = "02-recursion-with-hanoi.ipynb"
CONFIG = """
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args = ["--allow-root", "--LabApp.expose_app_in_browser=True",
                  "--LabApp.extension_manager=readonly", "--LabApp.news_url=None",
                  "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
c.Spawner.env_keep = ["PATH", "PYTHONPATH"]
c.Spawner.http_timeout = 120
c.JupyterHub.hub_port = {hub}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy}"
"""


def log_in(browser, hub, name):
    def enter(page):
        page.get_by_label("Username").fill(name)
        page.get_by_label("Password").fill("any")
        page.get_by_role("button", name="Sign in").click()
        page.wait_for_url(f"**/user/{name}/lab/**", timeout=120_000)

    return Lab(browser, f"{hub}hub/user-redirect/lab/tree/{LESSON}", enter)


def test_two_users_do_a_lesson_and_keep_their_own_high_scores(browser, tmp_path, monkeypatch):
    paths = [Path(sys.executable).parent, os.environ["PATH"], PROGRAMS]
    monkeypatch.setenv("PATH", os.pathsep.join(map(str, paths)))
    homes = str(tmp_path / "{username}")
    config = CONFIG.format(homes=homes, hub=free_port(), proxy=free_port())
    (tmp_path / "jupyterhub_config.py").write_text(config)
    for name in ("first", "second"):
        copy_notebooks(tmp_path / name)

    with running(
        tmp_path, "jupyterhub", "--ip=127.0.0.1", "--port={port}", ready="now running"
    ) as hub:
        first, second = log_in(browser, hub, "first"), log_in(browser, hub, "second")
        for lab in (first, second):
            lab.command("notebook:run-all-cells")
            hanoi = lab.page.locator("[data-game=hanoi]").first
            button(hanoi, "Peg A").click()
            button(hanoi, "Peg C").click()
            expect(hanoi.locator(".ipz-counter")).to_have_text("move 1 of 1")
            expect(lab.page.get_by_text("Not done yet.").last).to_be_attached()
            lab.clear()

        game = first.show("from ipypuzzles import Bricks; game = Bricks('modern', seed=0); game")
        button(game, "Start").click()
        button(game, "Drop").click()
        first.until("game.high_score > 0")
        game.press("p")
        first.until("Bricks('modern').high_score == game.state.score")
        game = second.show("from ipypuzzles import Bricks; Bricks('modern')")
        expect(game.locator("[data-stat='High score']")).to_have_text("0")
        assert first.errors == second.errors == []
        first.page.close(), second.page.close()
