"""What a view does while Python is busy, for any version of JupyterLab."""

from jupyterlab_driver import button
from playwright.sync_api import expect

ENDLESS = """
from ipypuzzles import Game, HanoiState
class Endless(HanoiState):
    def solution(self):
        while True:
            pass
game = Game(Endless(3)); game"""


def play_bricks_during_a_cell(lab, flag):
    """Starts a game, and a cell that runs until the file `flag` exists."""
    game = lab.show("import os; from ipypuzzles import Bricks; game = Bricks(seed=0); game")
    button(game, "Start").click()
    lab.until("game.status == 'playing'")
    lab.page.evaluate(
        """(code) => new Promise((begun) => {
            const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
            kernel.requestExecute({code}).onIOPub = ({content}) => content.text && begun();
        })""",
        f"print('begun', flush=True)\nwhile not os.path.exists({str(flag)!r}): pass",
    )
    return game


def solve_for_ever(lab):
    game = lab.show(ENDLESS)
    button(game, "Solve").click()
    expect(game).to_contain_text("Looking for a solution")
    cell = lab.run("game.move('AC'); print(game.cursor)")
    expect(cell.locator(".jp-OutputArea")).to_have_text("1")
    button(game, "Hint").click()
    expect(game).to_contain_text("Stopped after 10 seconds")
