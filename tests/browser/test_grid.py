"""The plain grid: a maze, and games of one's own."""

import inspect

import drawn
import pytest
from jupyterlab_driver import button, centre, counter
from own_games import Frogs, Jugs
from playwright.sync_api import expect

MAZE = "#######/#S..5.#/#.###.#/#...2G#/#######".replace("/", "\n")


def cell(game, row, col):
    return game.locator(f"[aria-label^='Row {row}, column {col}:']")


def rests_on(lab, game, row, col):
    lab.rests_at(game.locator(".ipz-grid-walker"), centre(cell(game, row, col)))


def test_a_maze_is_walked_by_keys_and_clicks(lab):
    game = lab.show(f"game = Maze({MAZE!r}); game")
    assert lab.colour(cell(game, 0, 0)) == (0x4B, 0x5D, 0x7A)
    expect(cell(game, 1, 4)).to_have_text("5")
    game.press("ArrowUp")
    expect(game).to_contain_text("the way up from (1, 1) is blocked")
    game.press("ArrowRight")
    rests_on(lab, game, 1, 2)
    cell(game, 3, 5).click()
    expect(game).to_contain_text("Solved")
    rests_on(lab, game, 3, 5)
    assert lab.value("game.moves") == ["right"] * 4 + ["down"] * 2
    expect(game.locator(".ipz-grid-cost")).to_have_text("Cost 10")
    button(game, "Reset").click()
    rests_on(lab, game, 1, 1)
    button(game, "Hint").click()
    expect(game.locator("path[data-label=hint]")).to_have_attribute("data-cells", "2,1")
    button(game, "Solve").click()
    expect(game.locator(".ipz-grid-cost")).to_have_text("Cost 7")
    rests_on(lab, game, 3, 5)
    points = game.locator("polyline").get_attribute("points").split()
    assert points[:4] == ["1.5,1.5", "1.5,2.5", "1.5,3.5", "2.5,3.5"]


def test_the_largest_maze_fits_and_zooms_in_on_the_walker(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 650})
    game = lab.show("game = Maze(size=100, seed=1); game.solve(); game.step(150); game")
    assert game.bounding_box()["height"] <= 529
    rests_on(lab, game, *lab.value("game.state.place"))
    lab.screenshot(game, "maze-100")
    button(game, "Zoom").click()
    game.press(f"Arrow{lab.value('game.moves[150]').title()}")
    expect(counter(game)).to_contain_text("move 151 of")
    lab.rests_at(game.locator(".ipz-grid-walker"), centre(game.locator(".ipz-grid-window")))
    assert cell(game, 0, 0).bounding_box()["width"] == 24
    assert game.bounding_box()["height"] <= 529
    lab.screenshot(game, "maze-100-zoomed")


def test_moves_without_cells_have_buttons_and_keys(lab):
    game = lab.show(f"{inspect.getsource(Jugs)}\ngame = Game(Jugs()); game")
    expect(game.get_by_role("group", name="Moves").get_by_role("button")).to_have_count(6)
    expect(button(game, "empty 5")).to_be_disabled()
    button(game, "fill 5").click()
    expect(button(game, "empty 5")).to_be_enabled()
    for key in ("Space", "F"):
        lab.page.keyboard.press(key)
    expect(game.locator(".ipz-grid button")).to_have_text(["3", "5"])
    assert lab.value("game.moves") == ["fill 5", "pour 5 into 3", "fill 5"]


def test_symbols_stay_text_and_a_dead_end_says_so(lab):
    game = lab.show(f"{inspect.getsource(Frogs)}\ngame = Game(Frogs()); game")
    expect(game.locator(".ipz-grid button")).to_have_text(["🐸", "🐸", "", "<b>", "<b>"])
    assert lab.colour(cell(game, 0, 2)) == (173, 216, 230)
    cell(game, 0, 0).click()
    expect(game).to_contain_text("No move is left.")
    button(game, "Solve").click()
    expect(game).to_contain_text("there is no solution from here")


def test_the_line_that_mends_a_missing_key_is_in_sight(lab):
    game = lab.show("""
class Corridor(State):
    board = np.zeros((1, 5), int)
    solved = False
    def __init__(self, pos=0): self.pos = pos
    def legal_moves(self): return [1]
    def apply(self, move): return Corridor(self.pos + move)
Game(Corridor())""")
    button(game, "1").click()
    status = game.locator(".ipz-status")
    expect(status).to_contain_text("return self.board.tobytes(), self.pos")
    assert status.evaluate("(words) => words.scrollHeight <= words.clientHeight")


def test_long_numbers_fit_their_cells(lab):
    game = lab.show(f"{inspect.getsource(Jugs)}\nGame(Jugs(-2_000_000_000, 131072))")
    shares = game.locator(".ipz-grid button").evaluate_all(
        """(cells) => cells.map((cell) => {
            const text = document.createRange();
            text.selectNodeContents(cell);
            return text.getBoundingClientRect().width / cell.clientWidth;
        })"""
    )
    assert [0.6 < share < 1 for share in shares] == [True, True]


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_each_look_fits_a_laptop_and_a_phone(lab, theme):
    lab.set_theme(theme)
    lab.run(inspect.getsource(Jugs) + inspect.getsource(Frogs))
    games = {
        "maze": "game = Maze(seed=3); game.solve(); game.step(20); game.hint(); game",
        "jugs": "Game(Jugs(3, 1024))",
        "frogs": "Game(Frogs())",
    }
    for name, code in games.items():
        game = lab.show(code)
        for width in (1366, 360):
            lab.page.set_viewport_size({"width": width, "height": 650})
            lab.screenshot(game, f"{name}-{theme.lower()}-{width}")
            assert game.evaluate("(root) => root.scrollWidth <= root.clientWidth")
            assert width == 360 or game.bounding_box()["height"] <= 529


def test_a_grid_is_painted_by_click_drag_and_keys(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 650})
    game = lab.show("grid = Grid(np.zeros((4, 6)), cell_colors={1: 'navy', 2: 'gold'}); grid")
    cell(game, 0, 5).click()
    expect(game).to_contain_text("grid[0, 5] = 1")
    button(game, "Value 2").click()
    lab.drag(centre(cell(game, 3, 0)), centre(cell(game, 3, 4)))
    expect(game).to_contain_text("grid[3, 0:5] = 2")
    for key in ("7", "ArrowDown", "ArrowDown", "Enter"):
        lab.page.keyboard.press(key)
    expect(cell(game, 1, 0)).to_have_text("7")
    game.get_by_role("textbox", name="Paint with").fill("-30")
    cell(game, 1, 1).click()
    expect(counter(game)).to_contain_text("move 4 of 4")
    lab.run("grid[grid.board == 0] = 3; grid.back()")
    expect(counter(game)).to_contain_text("move 4 of 5")
    assert drawn.table(game, ".ipz-grid button") == lab.value("grid.board")
    assert lab.value("grid[1, :3]") == [7, -30, 0]
    expect(cell(game, 0, 5)).to_have_css("background-color", "rgb(0, 0, 128)")
    assert game.bounding_box()["height"] <= 529
    lab.screenshot(game, "paint")
    lab.page.set_viewport_size({"width": 360, "height": 650})
    lab.screenshot(game, "paint-360")
    assert game.evaluate("(root) => root.scrollWidth <= root.clientWidth")


def test_a_grids_web_page_steps(lab, tmp_path):
    lab.run(f"grid = Grid([[0, 0]]); grid[0, 1] = 5; grid.to_html({str(tmp_path / 'grid.html')!r})")
    with lab.page.context.browser.new_page() as page:
        page.set_content((tmp_path / "grid.html").read_text("utf-8"))
        button(page, "Step").click()
        expect(page.locator(".ipz-grid > *")).to_have_text(["0", "5"])
        expect(page.get_by_role("textbox")).to_have_count(0)
