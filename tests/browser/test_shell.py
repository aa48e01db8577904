"""What all games share, tried on Hanoi."""

import inspect

import pytest
from games import Lamps
from jupyterlab_driver import button, centre, counter
from playwright.sync_api import expect

GAMES = [
    "Hanoi(3)",
    "Sliding(3)",
    "Bricks()",
    "Jigsaw(pieces=4)",
    "Inspector(Hanoi(3))",
    "EdgeEditor()",
    "Gallery([None])",
]


def test_transport_buttons_and_scrubber_move_the_cursor(lab):
    game = lab.show("game = Hanoi(4); game.solve(); game")
    expect(button(game, "Back")).to_be_disabled()
    for name, cursor in [("Step", 1), ("Step", 2), ("Step", 3), ("Back", 2), ("Reset", 0)]:
        button(game, name).click()
        expect(counter(game)).to_have_text(f"move {cursor} of 15")
        assert lab.value("game.cursor") == cursor
    game.get_by_role("slider", name="Timeline").fill("11")
    lab.until("game.cursor == 11")
    game.get_by_role("slider", name="Speed").press("End")
    lab.until("game.speed == 1000")
    assert lab.value("game.cursor") == 11


def test_solve_button_plays_to_a_win_and_hint_points(lab):
    game = lab.show("game = Hanoi(7); game.speed = 1000; game")
    button(game, "Hint").click()
    expect(game).to_contain_text("Hint: move disc 1 from A to C")
    button(game, "Solve").click()
    expect(game).to_contain_text("Solved in 127 moves, the fewest possible!")
    assert lab.value("game.solved, game.playing") == [True, False]


def test_pause_lets_the_disc_land_and_play_goes_on(lab):
    game = lab.show("game = Hanoi(1); game.queue([(0, 1), (1, 2)]); game.speed = 0.5; game")
    disc = game.locator("[data-disc='1']")
    height = centre(disc)[1]
    button(game, "Play").click()
    lab.page.wait_for_function(
        "([disc, y]) => disc.getBoundingClientRect().bottom < y - 30",
        arg=[disc.element_handle(), height],
    )
    button(game, "Pause").click()
    expect(button(game, "Play")).to_be_visible()
    lab.rests_at(disc, (centre(button(game, "Peg B"))[0], height))
    expect(counter(game)).to_have_text("move 1 of 2")
    button(game, "Play").click()
    expect(game).to_contain_text("Solved in 2 moves! The fewest possible is 1.")
    assert centre(disc)[1] == pytest.approx(height)


def test_python_plays_every_view_while_another_cell_has_the_focus(lab):
    first = lab.show("game = Hanoi(3); game.speed = 20; game")
    second = lab.show("game")
    lab.run("game.solve(); game.play(); returned_at = game.cursor")
    lab.add_cell("").locator(".cm-content").click()
    for view in (first, second):
        expect(view).to_contain_text("Solved in 7 moves")
    assert lab.value("returned_at") <= 1


def test_an_observers_error_is_shown_and_the_move_stands(lab):
    game = lab.show("game = Hanoi(3); game.observe(lambda change: 1 / 0, 'board'); game")
    game.press("1")
    game.press("3")
    expect(game).to_contain_text("An observer of board raised ZeroDivisionError")
    assert lab.value("game.moves") == [[0, 2]]


def test_assist_false_hides_solve_and_hint(lab):
    game = lab.show("Hanoi(3, assist=False)")
    expect(button(game, "Step")).to_be_visible()
    expect(button(game, "Solve")).to_have_count(0)
    expect(button(game, "Hint")).to_have_count(0)


@pytest.mark.parametrize("code", GAMES)
def test_keys_stay_in_the_widget_and_the_cell_runs_twice(lab, code):
    widget = lab.show(f"runs = [*globals().get('runs', [])[-1:], object()]\ngame = {code}; game")
    for _ in range(12):
        lab.add_cell("pass")
    widget.click(position={"x": 4, "y": 4})
    scroller = lab.page.locator(".jp-NotebookPanel:visible .jp-WindowedPanel-outer")
    scrolled = scroller.evaluate("(element) => element.scrollTop")
    for key in ["x", "d", "d", "m", "0", "0", "ArrowDown", "ArrowDown", "Space", "Enter"]:
        lab.page.keyboard.press(key)
    lab.frames(10)
    expect(lab.page.locator(".jp-NotebookPanel:visible .jp-CodeCell")).to_have_count(14)
    expect(lab.page.locator(".jp-Dialog")).to_have_count(0)
    assert scroller.evaluate("(element) => element.scrollTop") == scrolled
    assert widget.evaluate("(root) => root.matches(':focus-within')")

    first_run = lab.value("id(runs[-1])")
    lab.page.keyboard.press("Shift+Enter")
    lab.until(f"id(runs[-1]) != {first_run}")
    expect(widget).to_be_visible()


def test_escape_returns_the_focus_to_the_cell(lab):
    lab.show("Hanoi(3)").press("Escape")
    assert lab.page.evaluate("document.activeElement.matches('.jp-Cell')")


def test_reduced_motion_skips_the_flight(lab):
    game = lab.show("game = Hanoi(1); game.speed = 0.5; game.solve(); game")
    lab.page.emulate_media(reduced_motion="reduce")
    try:
        button(game, "Step").click()
        won_with_the_count = lab.page.wait_for_function(
            "(root) => root.textContent.includes('move 1 of 1') && [root.hasAttribute('data-won')]",
            arg=game.element_handle(),
        )
        assert won_with_the_count.json_value() == [True]
    finally:
        lab.page.emulate_media(reduced_motion="no-preference")


def test_a_game_with_no_front_end_is_a_clickable_grid(lab):
    game = lab.show(f"{inspect.getsource(Lamps)}\ngame = Game(Lamps([0, 0])); game")
    button(game, "Row 0, column 1: 0").click()
    lab.page.keyboard.press("ArrowLeft")
    lab.page.keyboard.press("Enter")
    expect(game).to_contain_text("Solved in 2 moves!")
    assert lab.value("game.moves") == [[0, 1], [0, 0]]
