import drawn
import pytest
from jupyterlab_driver import button, centre
from playwright.sync_api import expect

from ipypuzzles.logic.games.bricks.pieces import COLOURS


def side_by_side(lab, code):
    game = lab.show(code)
    return game, lab.page.locator("[data-game='inspector']")


def cells(inspector, name):
    return inspector.locator(f"[data-name='{name}'] .ipz-grid > *")


def lit(inspector, name):
    return inspector.locator(f"[data-name='{name}'] [data-fill=lit]")


def test_it_follows_a_move_by_hand_and_highlights_what_changed(lab):
    game, inspector = side_by_side(
        lab,
        "game = Hanoi(2)\nHBox([game, Inspector(game, total=lambda b: b.sum(0), "
        "ratio=lambda b: 1 / int(b[1, 2]), words=lambda b: '<b>bold</b>')])",
    )
    board, ratio = (inspector.locator(f"[data-name='{name}']") for name in ("board", "ratio"))
    expect(board).to_contain_text("shape (2, 3), dtype int64")
    expect(ratio).to_contain_text("ZeroDivisionError")
    expect(inspector).to_contain_text("<b>bold</b>")
    button(game, "Peg A").click()
    button(game, "Peg C").click()
    expect(cells(inspector, "board")).to_have_text(list("000201"))
    expect(board.locator(".ipz-changed")).to_have_text(["0", "1"])
    expect(cells(inspector, "total")).to_have_text(list("201"))
    expect(ratio.locator(".ipz-value")).to_have_text("1.0")


def test_pointing_names_the_cell_and_lights_it_in_the_game(lab):
    game, inspector = side_by_side(
        lab, "game = Sliding(board=[[1, 2], [0, 3]]); HBox([game, Inspector(game)])"
    )
    cells(inspector, "board").nth(1).hover()
    expect(inspector).to_contain_text("board[0, 1] = 2")
    light = game.locator(".ipz-pointed")
    expect(light).to_be_visible()
    assert centre(light) == pytest.approx(centre(button(game, "Tile 2")))
    inspector.press("ArrowDown")
    expect(inspector).to_contain_text("board[1, 1] = 3")
    lab.page.mouse.move(0, 0)
    expect(light).to_be_hidden()


def test_it_marks_the_falling_piece(lab):
    inspector = lab.show("game = Bricks(size=(4, 4), pieces='O'); Inspector(game)")
    lab.run("game.move('left'); game.move('down')")
    marked = inspector.locator("[data-name=board] path[data-label=falling]")
    expect(marked).to_have_attribute("data-cells", "1,0 1,1 2,0 2,1")


def test_running_its_cell_again_leaves_no_work_for_the_old_one(lab):
    lab.run("game, calls = Hanoi(3), []")
    lab.show("Inspector(game, old=lambda board: calls.append('old'))")
    lab.command("notebook:clear-cell-output")
    new = lab.show("Inspector(game, new=lambda board: calls.append('new'))")
    lab.until("len(game._inspector_link.followers) == 1")
    lab.run("calls.clear(); game.move('AC')")
    expect(new.locator(".ipz-changed")).to_have_text(["0", "1"])
    assert lab.value("sorted(set(calls))") == ["new"]


def test_inspect_shows_both_and_a_sum_lights_its_column(lab):
    lab.show("game = Sliding(board='123/405/786'); game.inspect(down=lambda b: b.sum(axis=0))")
    game, inspector = (lab.page.locator(f"[data-game={name}]") for name in ("sliding", "inspector"))
    button(game, "Tile 5").click()
    expect(cells(inspector, "down")).to_have_text(["12", "15", "9"])
    assert centre(game)[0] < centre(inspector)[0]
    cells(inspector, "down").first.hover()
    expect(lit(inspector, "board")).to_have_text(["1", "4", "7"])
    expect(inspector).to_contain_text("down[0] = 12: comes from 3 cells")
    expect(game.locator(".ipz-pointed")).to_have_count(3)
    assert sorted(drawn.lit_tiles(game)) == [(row, 0, 1, 1) for row in range(3)]
    cells(inspector, "board").nth(1).hover()
    expect(lit(inspector, "down")).to_have_text(["15"])


def test_an_expression_is_typed_followed_and_kept_through_a_mistake(lab):
    lab.show("game = Sliding(board='123/405/786'); both = game.inspect(n=np.ndarray.tolist); both")
    game, inspector = (lab.page.locator(f"[data-game={name}]") for name in ("sliding", "inspector"))
    box = inspector.get_by_role("textbox", name="Expression")
    box.press_sequentially("board[1, :] * 2")
    expect(cells(inspector, "expression")).to_have_text(["8", "0", "10"])
    expect(inspector).to_contain_text("shape (3,), dtype int64")
    expect(lit(inspector, "board")).to_have_text(["4", "0", "5"])
    expect(game.locator(".ipz-pointed")).to_have_count(3)
    box.press_sequentially(" + board[7]")
    expect(inspector).to_contain_text("index 7 is out of bounds for axis 0 with size 3")
    lab.screenshot(lab.page.locator(".ipz-pair"), "expression")
    assert lab.value("both.expression") == "board[1, :] * 2 + board[7]"
    lab.run("both.expression = 'board[1].max()'; game.move(2)")
    expect(box).to_have_value("board[1].max()")
    expect(lit(inspector, "board")).to_have_text(["4", "2", "5"])
    inspector.locator("[data-name=n] .ipz-value").hover()
    expect(inspector).to_contain_text("cannot tell")
    expect(lit(inspector, "board")).to_have_count(0)


def test_dragging_or_selecting_by_keys_writes_the_slice(lab):
    inspector = lab.show("Inspector(np.arange(12).reshape(3, 4), sums=lambda b: b.sum(0))")
    box, board = inspector.get_by_role("textbox", name="Expression"), cells(inspector, "board")
    for name, first, last, text, values in [
        ("board", 10, 5, "board[1:3, 1:3]", [5, 6, 9, 10]),
        ("board", 3, 11, "board[:, 3]", [3, 7, 11]),
        ("sums", 0, 1, "sums[0:2]", [0, 1, 4, 5, 8, 9]),
    ]:
        lab.drag(*(centre(cells(inspector, name).nth(index)) for index in (first, last)))
        expect(box).to_have_value(text)
        expect(lit(inspector, "board")).to_have_text(list(map(str, values)))
    board.nth(4).click()
    for key in ("Shift+ArrowRight", "Shift+ArrowRight", "Enter"):
        lab.page.keyboard.press(key)
    expect(box).to_have_value("board[1, 0:3]")
    expect(cells(inspector, "expression")).to_have_text(["4", "5", "6"])


IN_SIGHT = """(root) => [...root.querySelectorAll(".ipz-panels, .ipz-grid-view")]
    .every((part) => part.scrollHeight <= part.clientHeight + 1)"""


def test_every_row_is_in_sight_on_a_laptop(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 650})
    for rules in ("classic", "modern"):
        lab.clear()
        lab.show(
            f"game = Bricks({rules!r}, seed=1); game.solve(pieces=9); game.step(999)\n"
            "game.inspect(expression='board[-1]', filled=lambda board: (board > 0).sum(axis=0))"
        )
        inspector = lab.page.locator("[data-game=inspector]")
        expect(cells(inspector, "filled")).to_have_count(10)
        lab.page.wait_for_function(IN_SIGHT, arg=inspector.element_handle())
        assert inspector.bounding_box()["height"] <= 529
        lab.screenshot(lab.page.locator(".ipz-pair"), f"inspector-{rules}")


def test_lit_bricks_keep_their_colours(lab):
    lab.run("game = Bricks(size=(7, 6), seed=3); game.solve(pieces=6); game.step(99)")
    game = lab.show("both = game.inspect(); both")
    lab.page.get_by_role("textbox", name="Expression").fill("board.sum(axis=0)")
    expect(lab.page.locator("[data-game=inspector]")).to_contain_text("comes from 42 cells")
    lab.frames(5)
    assert drawn.painted(drawn.pixels(game, ".ipz-bricks-well canvas"), "#0c84e8").any()
    assert drawn.bricks(game, (7, 6), COLOURS).tolist() == lab.value("game.frame")


def test_one_line_goes_round_the_cells_that_a_grid_lights(lab):
    game = lab.show("Grid(np.zeros((4, 6))).inspect(expression='board[1:3, 1:4]')")
    line = game.locator("path[data-label=lit]")
    expect(line).to_have_attribute("data-cells", "1,1 1,2 1,3 2,1 2,2 2,3")
    assert line.evaluate("(path) => path.getTotalLength()") == pytest.approx(10)


def test_a_large_board_leaves_room_for_the_answer(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 650})
    inspector = lab.show("Inspector(np.ones((40, 90), int), expression='board[0, :3]')")
    expect(cells(inspector, "expression").last).to_be_in_viewport(ratio=0.9)


def test_full_screen_on_a_phone_leaves_it_its_width(lab):
    lab.page.set_viewport_size({"width": 400, "height": 800})
    lab.show("Sliding(4, seed=1).inspect(mask=lambda board: board > 8)")
    inspector = lab.page.locator("[data-game=inspector]")
    before = inspector.bounding_box()["width"]
    lab.screenshot(inspector, "inspector-400")
    button(lab.page.locator("[data-game=sliding]"), "Full screen").click()
    lab.page.wait_for_function("() => document.fullscreenElement")
    assert inspector.bounding_box()["width"] >= before
    lab.page.evaluate("() => document.exitFullscreen()")
