import io

import pytest
from jupyterlab_driver import button, centre, option
from PIL import Image
from playwright.sync_api import expect


def pixel(lab, game, x, y):
    return lab.jigsaw_pixel(game.locator("canvas"), x, y)


def middle(lab, game, piece):
    x, y = lab.value(f"game.positions[{piece}]")
    return pixel(lab, game, x + 0.5, y + 0.5)


@pytest.mark.parametrize("hand", ["drag", "swipe"])
def test_win(lab, hand):
    game = lab.show("game = Jigsaw(pieces=(2, 3), seed=4); game")
    for piece in range(6):
        row, col = divmod(piece, 3)
        getattr(lab, hand)(middle(lab, game, piece), pixel(lab, game, col + 0.6, row + 0.4))
        lab.until(f"game.cursor == {piece + 1}")
    expect(game).to_contain_text("Solved in 6 moves!")
    assert lab.value("game.board") == [[0, 0, 0], [0, 0, 0]]
    lab.screenshot(game, "jigsaw-won")


def test_a_joined_piece_drags_its_group(lab):
    game = lab.show("game = Jigsaw(pieces=(2, 3), seed=4); game.solve(); game.step(2); game")
    lab.drag(middle(lab, game, 1), pixel(lab, game, 2.0, 1.5))
    lab.until("game.cursor == 3")
    assert lab.value("game.positions[:2].ravel()") == pytest.approx([0.5, 1, 1.5, 1], abs=0.03)


def test_a_press_goes_by_the_outline_and_takes_the_top_piece(lab):
    # Piece 1 lies on piece 4. Its left side has a socket, through which piece 4 shows.
    game = lab.show("game = Jigsaw(pieces=(2, 3), seed=4, pattern='alternating'); game")
    for move in ["(4, 0.2, 0.5)", "(1, 0.5, 0.5)"]:
        lab.run(f"game.speed = 1000; game.move({move})")
        expect(game.locator(".ipz-counter")).to_contain_text(f"move {lab.value('game.cursor')} ")
    assert lab.value("game.outline(1)[:, 0].min()") > 0.9
    game.scroll_into_view_if_needed()
    lab.drag(pixel(lab, game, 0.7, 1), pixel(lab, game, 0.7, 1.15))
    lab.until("game.cursor == 3")
    assert lab.value("game.moves[-1].piece") == 4
    lab.drag(pixel(lab, game, 1.05, 0.78), pixel(lab, game, 2.5, 1))
    lab.until("game.cursor == 4")
    assert lab.value("game.moves[-1].piece") == 4


def test_win_by_keyboard(lab):
    game = lab.show("game = Jigsaw(pieces=(1, 2), seed=4); game")
    game.press("n")
    piece = int(game.locator(".ipz-status").inner_text().split()[1].rstrip(":"))
    across, down = lab.value(
        f"game.positions[{1 - piece}] + [{2 * piece - 1}, 0] - game.positions[{piece}]"
    )
    keys = ["ArrowRight" if across > 0 else "ArrowLeft"] * round(abs(across) * 4)
    keys += ["ArrowDown" if down > 0 else "ArrowUp"] * round(abs(down) * 4)
    for key in ["Enter", *keys, "Enter"]:
        lab.page.keyboard.press(key)
    lab.until("game.solved")


def test_faint_picture_and_edge_pieces_only(lab):
    game = lab.show("game = Jigsaw(np.full((90, 90, 3), (255, 0, 0)), (3, 3), seed=1); game")

    def redness(point):
        lab.frames(2)
        return lab.colour(point)[0]

    assert redness(middle(lab, game, 4)) > 240
    option(game, "Edge pieces only").click()
    assert redness(middle(lab, game, 4)) < 80 < 240 < redness(middle(lab, game, 3))
    bare = redness(pixel(lab, game, 1.5, 1.5))
    option(game, "Faint picture").click()
    assert redness(pixel(lab, game, 1.5, 1.5)) > bare + 40


def test_a_dropped_file_starts_a_new_game_and_a_bad_one_loses_nothing(lab):
    game = lab.show("game = Jigsaw(seed=1); game.solve(); game.step(3); game")

    def drop(name, content):
        transfer = lab.page.evaluate_handle(
            """([name, bytes]) => {
                const transfer = new DataTransfer();
                transfer.items.add(new File([new Uint8Array(bytes)], name));
                return transfer;
            }""",
            [name, list(content)],
        )
        game.dispatch_event("drop", {"dataTransfer": transfer})

    drop("<i>notes.txt", b"hello")
    expect(game).to_contain_text("<i>notes.txt is not a picture")
    assert lab.value("game.cursor") == 3
    file = io.BytesIO()
    Image.new("RGB", (200, 300), "teal").save(file, "PNG")
    drop("teal.png", file.getvalue())
    expect(game).to_contain_text("move 0 of 0")
    assert lab.value("game.picture.shape, game.board.shape") == [[300, 200, 3], [6, 4]]


def test_turned_oblong_pieces_are_turned_by_clicks_and_keys_and_then_join(lab):
    game = lab.show("game = Jigsaw(pieces=(1, 2), seed=1, rotate=True); game")
    lab.run("game.speed = 1000; game.move(0, 0, 0, 1); game.move(1, 2, -0.2, 3)")
    expect(game).to_contain_text("move 2 of 2")
    game.scroll_into_view_if_needed()
    lab.page.mouse.click(*middle(lab, game, 1))
    lab.until("game.turns.tolist() == [1, 0]")
    x, y = lab.value("game.positions[0]")
    below = pixel(lab, game, x + 0.5, y + 0.5 + 0.75)  # a cell is 600 wide and 800 high
    lab.drag(middle(lab, game, 1), below, release=False)
    lab.page.keyboard.press("r")
    lab.page.mouse.up()
    expect(game).to_contain_text("Solved")
    lab.screenshot(game, "jigsaw-turned")


def test_a_big_table_zooms_pans_and_plays(lab):
    game = lab.show("game = Jigsaw(pieces=2000, seed=1); game")
    canvas, spot = game.locator("canvas"), middle(lab, game, 777)
    fitted = canvas.evaluate("(canvas) => canvas.toDataURL()")
    lab.page.mouse.move(*spot)
    game.focus()
    for _ in range(5):
        with lab.redrawing(canvas):
            lab.page.mouse.wheel(0, -100)
    x, y = lab.value("game.positions[777]")
    towards = 40 if x < 0 else -40
    lab.drag(spot, (spot[0] + towards, spot[1]))
    lab.until("game.cursor == 1")
    piece, new_x, new_y = lab.value("game.moves[0]")
    assert (piece, abs(new_x - x), new_y) == (
        777,
        pytest.approx(1.2, abs=0.4),
        pytest.approx(y, abs=0.01),
    )
    lab.screenshot(game, "jigsaw-zoomed")
    for key in "w+s":
        with lab.redrawing(canvas):
            game.press(key)
    lab.run("game.speed = 1000; game.back()")
    button(game, "Fit").click()
    lab.page.wait_for_function(
        "([canvas, fitted]) => canvas.toDataURL() === fitted", arg=[canvas.element_handle(), fitted]
    )


def test_a_pinch_zooms_the_wheel_waits_for_focus_and_full_screen_fills_it(lab):
    game = lab.show("game = Jigsaw(seed=1); game")
    for _ in range(20):
        lab.add_cell("pass")
    game.scroll_into_view_if_needed()
    canvas = game.locator("canvas")
    top = canvas.bounding_box()["y"]
    lab.page.mouse.move(*centre(canvas))
    lab.page.mouse.wheel(0, 60)
    lab.page.wait_for_function(
        "([canvas, top]) => canvas.getBoundingClientRect().y <= top - 59",
        arg=[canvas.element_handle(), top],
    )
    game.focus()
    x, y = centre(canvas)
    with lab.redrawing(canvas):
        lab.touch([[(x - gap, y), (x + gap, y)] for gap in (20, 40, 80)])
    button(game, "Full screen").click()
    lab.page.wait_for_function("() => document.fullscreenElement !== null")
    assert canvas.bounding_box()["height"] > 0.95 * lab.page.viewport_size["height"]
    with lab.redrawing(canvas):
        button(game, "Fit").click()
    lab.drag(middle(lab, game, 0), pixel(lab, game, 0.5, 0.5))
    lab.until("game.moves and game.positions[0].tolist() == [0, 0]")
    lab.screenshot(game, "jigsaw-full-screen")
    button(game, "Full screen").click()
    lab.page.wait_for_function("() => document.fullscreenElement === null")
    assert lab.value("game.length") == 1


def test_the_view_says_how_well_the_pixels_did(lab):
    game = lab.show("game = Jigsaw(pieces=(4, 6), seed=1); game.solve('pixels'); game")
    expect(game).to_contain_text("From the pixels alone: 38 of 38 joins are right")


def test_a_table_that_was_mended_move_by_move_looks_as_if_painted_anew(lab):
    game = lab.show("game = Jigsaw(pieces=60, seed=2, rotate=True); game.solve(); game")
    lab.run("game.speed = 1000")
    game.scroll_into_view_if_needed()
    for control, cursor in [*(("Step", n) for n in range(1, 13)), ("Back", 11), ("Back", 10)]:
        button(game, control).click()
        expect(game.locator(".ipz-counter")).to_contain_text(f"move {cursor} of")
        lab.frames(2)
    pictures = []
    for _ in range(3):
        pictures.append(game.locator("canvas").evaluate("(canvas) => canvas.toDataURL()"))
        option(game, "Faint picture").click()
        lab.frames(2)
    assert pictures[0] == pictures[2] != pictures[1]
