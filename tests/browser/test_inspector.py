import pytest
from jupyterlab_driver import button, centre
from playwright.sync_api import expect


def side_by_side(lab, code):
    game = lab.show(code)
    return game, lab.page.locator("[data-game='inspector']")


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
    expect(board.locator("td")).to_have_text(list("000201"))
    expect(board.locator(".ipz-changed")).to_have_text(["0", "1"])
    expect(inspector.locator("[data-name='total'] td")).to_have_text(list("201"))
    expect(ratio.locator(".ipz-value")).to_have_text("1.0")


def test_pointing_names_the_cell_and_lights_it_in_the_game(lab):
    game, inspector = side_by_side(
        lab, "game = Sliding(board=[[1, 2], [0, 3]]); HBox([game, Inspector(game)])"
    )
    inspector.locator("td").nth(1).hover()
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
    expect(inspector.locator("tr").nth(3).locator(".ipz-falling")).to_have_count(2)
    marked = inspector.locator("td").evaluate_all(
        "(cells) => cells.flatMap((cell, i) => cell.matches('.ipz-falling') ? [i] : [])"
    )
    assert marked == [4, 5, 8, 9]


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
    expect(inspector.locator("[data-name=down] td")).to_have_text(["12", "15", "9"])
    assert centre(game)[0] < centre(inspector)[0]
    inspector.locator("[data-name=down] td").first.hover()
    light, tile = game.locator(".ipz-pointed"), button(game, "Tile 4")
    expect(light).to_be_visible()
    assert centre(light) == pytest.approx(centre(tile))
    assert light.bounding_box()["height"] == pytest.approx(3 * tile.bounding_box()["height"], abs=1)
