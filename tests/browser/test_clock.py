from jupyterlab_driver import button, centre, counter
from live_games import LIFE, SNAKE
from playwright.sync_api import expect


def colour_of(lab, game, row, col):
    """Near the corner of a cell, clear of any symbol."""
    rows, cols = lab.value("game.board.shape")
    box = game.locator(".ipz-grid-sheet").bounding_box()
    x, y = (col + 0.2) / cols * box["width"], (row + 0.2) / rows * box["height"]
    return lab.colour((box["x"] + x, box["y"] + y))


def test_snake_is_steered_eats_crashes_and_starts_again(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 650})
    lab.run(SNAKE)
    game = lab.show("Snake.ticks_per_second = 8; game = Game(Snake(apple=(6, 1))); game")
    lab.screenshot(game, "snake")
    button(game, "down").click()
    button(game, "Start").click()
    expect(game).to_contain_text("No move is left")
    assert lab.value("game.state.body, len(game.moves)") == [[[8, 1], [7, 1], [6, 1]], 6]
    assert colour_of(lab, game, 6, 1) == (60, 179, 113) != colour_of(lab, game, 4, 1)

    lab.value("setattr(Snake, 'ticks_per_second', 0.5)")
    button(game, "Start").click()
    expect(button(game, "Pause")).to_be_visible()
    lab.page.keyboard.press("ArrowUp")
    lab.until("game.moves[-2:] == ['up', 'tick']")
    lab.page.keyboard.press("p")
    expect(button(game, "Resume")).to_be_visible()
    button(game, "Back").click()
    expect(button(game, "Play from here")).to_be_visible()
    lab.page.set_viewport_size({"width": 400, "height": 800})
    lab.screenshot(game, "snake-narrow")


def test_life_is_drawn_by_clicks_runs_and_pauses_when_the_player_looks_away(lab):
    lab.run(LIFE)
    game = lab.show("game = Game(Life(np.zeros((9, 9)))); game")
    x, y = centre(game.locator(".ipz-grid-sheet"))
    side = game.locator(".ipz-grid-sheet").bounding_box()["width"] / 9
    for step in (-1, 0, 1):
        lab.page.mouse.click(x + step * side, y)
    expect(counter(game)).to_have_text("move 3 of 3")
    button(game, "Start").click()
    lab.until("game.length > 8")
    lab.page.keyboard.press("Escape")
    expect(game).to_contain_text("Paused, because the game lost the focus.")
    length = lab.value("game.length")
    expect(counter(game)).to_have_text(f"move {length} of {length}")
    lit, dark = [(3, 4), (4, 3)] if length % 2 == 0 else [(4, 3), (3, 4)]
    assert (colour_of(lab, game, *lit), colour_of(lab, game, *dark)) == ((0,) * 3, (255,) * 3)
    lab.screenshot(game, "life")
