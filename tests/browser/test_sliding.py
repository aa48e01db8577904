import numpy as np
import pytest
from jupyterlab_driver import button, centre, option
from PIL import Image
from playwright.sync_api import expect

NEARLY = "game = Sliding(board=[[1, 2, 3], [4, 5, 6], [0, 7, 8]]); game"


def tile(game, number):
    return button(game, f"Tile {number}")


@pytest.mark.parametrize("hand", ["click", "tap"])
def test_win(lab, hand):
    game = lab.show("game = Sliding(3, seed=0); game.shuffle(moves=6); game")
    for number in lab.value("game.state.solution()"):
        getattr(tile(game, number), hand)()
    expect(game).to_contain_text("Solved in 6 moves, the fewest possible!")
    expect(game.locator(".ipz-missing")).to_have_css("opacity", "1")
    assert lab.value("game.board") == [[1, 2, 3], [4, 5, 6], [7, 8, 0]]


def test_a_drag_keeps_to_its_axis_pushes_the_line_and_settles(lab):
    game = lab.show(NEARLY)
    (x, y), seven = centre(tile(game, 8)), centre(tile(game, 7))
    side = x - seven[0]
    lab.drag((x, y), (x - 0.3 * side, y - side), release=False)
    assert centre(tile(game, 8)) == pytest.approx((x - 0.3 * side, y), abs=1)
    assert centre(tile(game, 7)) == pytest.approx((x - 1.3 * side, y), abs=1)
    lab.page.mouse.move(x + 80, y)
    assert centre(tile(game, 8)) == pytest.approx((x, y), abs=1)
    lab.page.mouse.move(x - 2.5 * side, y)
    assert centre(tile(game, 7)) == pytest.approx((x - 2 * side, y), abs=1)
    lab.page.mouse.move(x - 0.4 * side, y)
    lab.page.mouse.up()
    expect(tile(game, 8)).to_have_css("translate", "200% 200%")
    assert lab.value("game.length") == 0
    lab.swipe((x, y), (x - 0.6 * side, y))
    lab.until("game.solved and game.moves == [7, 8]")


def test_arrow_keys_and_refusals(lab):
    game = lab.show(NEARLY)
    tile(game, 2).click()
    expect(game).to_contain_text("tile 2 is not in the blank's row or column")
    for key in ["ArrowRight", "ArrowDown", "ArrowUp", "ArrowLeft", "ArrowLeft"]:
        lab.page.keyboard.press(key)
    lab.until("game.moves == [4, 4, 7, 8]")


def test_the_view_says_unsolvable_and_which_kind_of_solution(lab):
    game = lab.show("game = Sliding(board=[[2, 1], [3, 0]]); game")
    expect(game).to_contain_text("This board cannot be solved")
    button(game, "Solve").click()
    expect(game).to_contain_text("1 swap from the goal (odd)")
    button(game, "Shuffle").click()
    lab.until("game.solvable")
    expect(lab.show("game.solve(); game")).to_contain_text("Shortest solution")
    expect(lab.show("game = Sliding(5); game.solve(); game")).to_contain_text("Row-by-row")


def test_a_picture_over_ten_mebibytes_arrives_and_is_cropped_not_stretched(lab, tmp_path):
    # Red, blue and red squares in a row: a square board must show only the blue one.
    pixels = np.zeros((1200, 3600, 3), np.uint8)
    pixels[..., 0], pixels[:, 1200:2400] = 255, (0, 0, 255)
    Image.fromarray(pixels).save(tmp_path / "wide.tiff")
    assert (tmp_path / "wide.tiff").stat().st_size > 10 * 2**20
    game = lab.show(NEARLY + ".move(7); game")
    lab.choose_file(option(game, "Open picture"), tmp_path / "wide.tiff")
    lab.until("game.picture is not None")
    assert lab.value("game.picture.shape, game.length, game.solved") == [[683, 2048, 3], 0, False]

    expect(tile(game, 1).locator("b")).to_be_hidden()
    lab.run("game.board = game.state.goal")
    expect(tile(game, 6)).to_have_css("translate", "200% 100%")
    for number in (1, 6):
        red, _, blue = lab.colour(tile(game, number))
        assert blue > 200 > 50 > red
    option(game, "Numbers").click()
    expect(tile(game, 1).locator("b")).to_be_visible()
    option(game, "Whole picture").click()
    whole = game.locator(".ipz-whole-picture")
    red, _, blue = lab.colour(whole)
    assert blue > 200 > 50 > red
    board = game.locator(".ipz-well").bounding_box()
    assert whole.bounding_box()["x"] > board["x"] + board["width"]
    lab.page.keyboard.press("Escape")
    lab.screenshot(game, "sliding-whole-picture")


def test_theme_and_wallpaper_are_remembered_without_the_file(lab, tmp_path):
    Image.new("RGB", (40, 30), "yellow").save(tmp_path / "wall.png")
    game = lab.show("game = Sliding(); game")
    option(game, "Red").click()
    lab.choose_file(option(game, "Set wallpaper"), tmp_path / "wall.png")
    expect(option(game, "Remove wallpaper")).to_be_visible()
    (tmp_path / "wall.png").unlink()

    game = lab.show("game = Sliding(); game")
    expect(game.locator(".ipz-well")).to_have_css("background-color", "rgb(112, 0, 0)")
    expect(game.locator(".ipz-wallpaper")).not_to_have_css("background-image", "none")
    option(game, "Remove wallpaper").click()
    expect(game.locator(".ipz-wallpaper")).to_have_css("background-image", "none")
    assert lab.value("game.theme") == "red"


def test_distance_marks_each_move_closer_or_farther(lab):
    game = lab.show(NEARLY)
    option(game, "Distance").click()
    line = game.locator(".ipz-distance")
    expect(line).to_have_text("2 from the goal")
    tile(game, 4).click()
    expect(line).to_have_text("3 from the goal · ▲ farther · 2 moves lost")
    lab.page.keyboard.press("ArrowUp")
    expect(line).to_contain_text("2 from the goal · ▼ closer")


def test_the_solve_button_tells_of_the_tables_that_it_builds(lab):
    game = lab.show(
        "game = Sliding(goal=np.roll(range(16), 1), seed=0)  # no other test needs these tables\n"
        "game.shuffle(moves=12); game.speed = 1000; game"
    )
    button(game, "Solve").click()
    expect(game).to_contain_text("Building the solver's tables")
    expect(game).to_contain_text("the fewest possible!", timeout=120_000)


def test_a_long_search_shows_progress_and_can_be_interrupted(lab):
    cell = lab.start("game = Sliding(5, seed=0); game.solve('optimal')")
    expect(cell.locator(".jp-OutputArea")).to_contain_text("Searching")
    lab.command("notebook:interrupt-kernel")
    expect(cell.locator(".jp-OutputArea")).to_contain_text("KeyboardInterrupt")
    assert lab.value("game.length") == 0
