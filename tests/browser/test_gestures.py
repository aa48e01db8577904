"""Half-made moves, the keyboard's focus, and clicks that could lose a game."""

import pytest
from jupyterlab_driver import button, centre, counter, option
from playwright.sync_api import expect


def test_a_pause_from_python_leaves_the_board_where_the_game_is(lab):
    game = lab.show("game = Hanoi(3); game.solve(); game")
    lab.run("game.step(7); game.pause()")
    expect(game).to_contain_text("Solved in 7 moves")


@pytest.mark.parametrize("then", ["Solve", "Step", "Reset", "Escape", "cell"])
def test_a_lifted_disc_is_put_down_by_anything_but_its_move(lab, then):
    game = lab.show("game = Hanoi(3); game.speed = 0.5; game.solve(); game.step(); game")
    button(game, "Peg A").click()
    expect(button(game, "Peg A")).to_have_attribute("aria-pressed", "true")
    if then == "cell":
        lab.value("game.back()")
    else:
        lab.page.keyboard.press(then) if then == "Escape" else button(game, then).click()
    expect(game.locator(".ipz-pegs [aria-pressed=true]")).to_have_count(0)


def test_down_drops_a_disc_where_it_is_and_so_does_letting_go_outside(lab):
    game = lab.show("game = Hanoi(2); game.move('AB'); game")
    disc = game.locator("[data-disc='1']")
    home = centre(disc)
    game.press("b")
    expect(button(game, "Peg B")).to_have_attribute("aria-pressed", "true")
    game.press("ArrowDown")
    expect(button(game, "Peg B")).to_have_attribute("aria-pressed", "false")
    lab.rests_at(disc, home)
    lab.drag(home, (centre(button(game, "Peg C"))[0], game.bounding_box()["y"] - 20))
    lab.rests_at(disc, home)
    assert lab.value("game.moves") == [[0, 1]]


@pytest.mark.parametrize("slider", ["Timeline", "Speed"])
def test_after_a_slider_keys_move_the_piece(lab, slider):
    game = lab.show("game = Bricks('research', seed=0); game.solve(pieces=3); game")
    if slider == "Speed":  # P never cuts moves that lie ahead
        lab.run("game.step(game.length)")
    track = game.get_by_role("slider", name=slider)
    track.click(position={"x": track.bounding_box()["width"] - 3, "y": 10})
    lab.until("game.cursor == game.length" if slider == "Timeline" else "game.speed > 100")
    lab.page.keyboard.press("p")
    lab.until("game.status == 'playing'")
    col = lab.value("game.piece.col")
    lab.page.keyboard.press("ArrowLeft")
    lab.until(f"game.piece.col == {col - 1} and game.status == 'playing'")


def test_a_reload_pauses_a_falling_piece(lab):
    button(lab.show("game = Bricks(seed=0); game"), "Start").click()
    lab.until("game.status == 'playing'")
    lab.page.evaluate("() => jupyterapp.shell.currentWidget.context.save()")
    lab.reload()
    expect(button(lab.page.locator("[data-game=bricks]"), "Resume")).to_be_visible()
    assert lab.value("game.status") == "paused"


def test_the_gallerys_focus_follows_its_selection_and_then_goes_to_the_game(lab):
    gallery = lab.show("gallery = Gallery([None] * 3); gallery")
    button(gallery, "Picture 0").click()
    lab.page.keyboard.press("ArrowRight")
    lab.page.keyboard.press("ArrowRight")
    expect(button(gallery, "Picture 2")).to_be_focused()
    button(gallery, "Sliding puzzle").click()
    expect(lab.page.locator("[data-game=sliding]")).to_be_focused()
    for key in ("ArrowLeft", "ArrowRight"):
        lab.page.keyboard.press(key)
    lab.until("gallery.game.length > 0 and gallery.selected == 2")


def test_each_quick_turn_of_a_piece_counts(lab):
    game = lab.show(
        "game = Jigsaw(pieces=6, seed=1, rotate=True); before = game.turns\n"
        "game.observe(lambda change: time.sleep(0.1), 'board'); game"
    )
    game.press("n")
    game.press("r")
    game.press("r")
    expect(counter(game)).not_to_have_text("move 0 of 0")
    game.press("r")
    lab.until("game.length == 3")
    assert lab.value("int(((game.turns - before) % 4).sum())") == 3


def test_restore_brings_back_a_shuffled_jigsaw_and_a_bots_moves(lab):
    game = lab.show("game = Jigsaw(pieces=6, seed=0); game.solve(); game.step(3); game")
    expect(button(game, "Restore")).to_have_count(0)
    with lab.redrawing(game.locator("canvas")):
        button(game, "Shuffle").click()
    expect(counter(game)).to_have_text("move 0 of 0")
    with lab.redrawing(game.locator("canvas")):
        button(game, "Restore").click()
    expect(counter(game)).to_have_text("move 3 of 6")
    expect(button(game, "Restore")).to_have_count(0)

    game = lab.show("game = Bricks('research', seed=0); laid = game.solve(); game")
    lab.run("game.move('drop')")
    button(game, "Restore").click()
    lab.until("game.moves == laid")


def test_bricks_resumes_with_the_same_button_and_says_when_it_stops_counting(lab):
    game = lab.show("game = Bricks('research', seed=0); game")
    button(game, "Start").click()
    lab.page.keyboard.press("Space")
    button(game, "Pause").click()
    button(game, "Play").click()
    lab.until("game.status == 'playing' and game.cursor == 1")
    expect(game).not_to_contain_text("No high score")
    button(game, "Back").click()
    expect(game).to_contain_text("No high score")
    button(game, "New game").click()
    expect(game).not_to_contain_text("No high score")
    assert lab.value("game.length, game.seed != 0") == [0, True]


def test_hint_outlines_the_bots_place_whatever_row_was_pointed_at(lab):
    game = lab.show("game = Bricks('research', seed=0); game.move('drop'); game.back(); game")
    lab.page.emulate_media(reduced_motion="reduce")
    game = lab.show("game")  # whose bricks do not tremble
    lab.page.emulate_media(reduced_motion="no-preference")
    option(game, "Bot’s choices").click()
    rows, well = game.locator(".ipz-candidates tbody tr"), game.get_by_role("img", name="The well")
    expect(game.locator("caption")).to_have_text("As dellacherie would rank them")
    rows.first.hover()
    best = well.evaluate("(canvas) => canvas.toDataURL()")
    with lab.redrawing(well):
        rows.nth(3).hover()
    button(game, "Hint").click()
    lab.page.wait_for_function(
        "([c, best]) => c.toDataURL() === best", arg=[well.element_handle(), best]
    )
    expect(game.locator("tbody")).not_to_contain_text("✓")


def test_hint_brings_its_piece_into_sight(lab):
    game = lab.show("game = Jigsaw(pieces=100, seed=0); game")
    for key in "+" * 8:
        game.press(key)
    button(game, "Hint").click()
    lab.page.wait_for_function(
        """(canvas) => {
            const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            return data.some((red, i) => i % 4 === 0 && red === 255
                && data[i + 1] === 210 && data[i + 2] === 61);
        }""",
        arg=game.locator("canvas").element_handle(),
    )


def test_after_the_kernel_is_shut_down_views_say_so(fresh_lab):
    game = fresh_lab.show("from ipypuzzles import *; game = Hanoi(3); game.solve(); game")
    fresh_lab.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    expect(game).to_contain_text("lost its kernel")
    expect(button(game, "Step")).to_be_disabled()
