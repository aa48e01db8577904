import time

from jupyterlab_driver import button, centre, counter, option
from playwright.sync_api import expect

from ipypuzzles.logic.games.bricks.placements import FEATURES


def start(lab, code):
    game = lab.show(f"game = {code}; game")
    button(game, "Start").click()
    expect(button(game, "Pause")).to_be_visible()
    return game


def test_clear_a_row_by_keyboard_then_lose_and_start_again(lab):
    game = start(lab, "Bricks(seed=133)")  # I, I, O
    for key in (
        ["ArrowLeft"] * 5 + ["Space", "ArrowRight", "Space"] + ["ArrowRight"] * 4 + ["Space"]
    ):
        lab.page.keyboard.press(key)
    expect(game.locator("[data-stat='Lines']")).to_have_text("1")
    expect(game.locator("[data-stat='High score']")).to_have_text("10")
    assert lab.value("game.board[-1], game.score") == [[0] * 8 + [4, 4], 10]

    for _ in range(16):
        lab.page.keyboard.press("Space")
    expect(game).to_contain_text("Game over")
    lab.screenshot(game, "bricks-over")
    assert lab.value("game.status, bool(game.board[1].any())") == ["over", True]

    button(game, "Back").click()
    expect(button(game, "Play from here")).to_be_visible()
    button(game, "Step").click()
    button(game, "Start").click()
    lab.until("game.status == 'playing' and game.seed != 133 and not game.board.any()")
    assert lab.value("Bricks().high_score") == 10


def test_gravity_and_replay_stop_each_other_and_pause_stops_both(lab):
    game = start(lab, "Bricks()")
    lab.until("game.moves[:2] == ['tick', 'tick']")
    button(game, "Pause").click()
    lab.until("game.status == 'paused'")
    lab.run("game.solve(); game.speed = 0.5")
    button(game, "Play").click()
    lab.until("game.playing and game.status == 'paused'")
    button(game, "Play from here").click()
    lab.until("not game.playing and game.status == 'playing'")
    lab.page.keyboard.press("p")
    lab.until("not game.playing and game.status == 'paused'")


def test_gravity_pauses_and_says_why_when_the_player_looks_away(lab):
    game = start(lab, "Bricks()")
    lab.page.keyboard.press("Escape")
    expect(game).to_contain_text("Paused, because the game lost the focus.")
    for _ in range(30):
        lab.add_cell("pass")
    button(game, "Resume").click()
    lab.until("game.status == 'playing'")
    lab.page.mouse.wheel(0, 3000)
    expect(game).to_contain_text("Paused, because the game went out of sight.")
    assert lab.value("game.status") == "paused"


def test_right_goes_on_repeating_after_a_tap_on_left(lab):
    start(lab, "Bricks(size=(40, 100), pieces='O')")
    lab.page.keyboard.down("ArrowRight")
    lab.page.keyboard.press("ArrowLeft")
    lab.until(
        "[m for m in game.moves if m != 'tick'][-6:] == ['right'] * 6 and 'left' in game.moves"
    )
    lab.page.keyboard.up("ArrowRight")


def test_touch_buttons_play_and_repeat(lab):
    game = start(lab, "Bricks(size=(40, 10), pieces='T')")
    for name in ["Left", "Turn right", "Turn left", "Right", "Down", "Drop"]:
        button(game, name).tap()
    played = "[move for move in game.moves if move != 'tick']"
    lab.until(f"{played} == ['left', 'cw', 'ccw', 'right', 'down', 'drop']")
    lab.drag(centre(button(game, "Left")), centre(button(game, "Left")), release=False)
    lab.until("game.piece.cells[:, 1].min() == 0")


def test_a_held_down_key_stops_at_the_lock(lab):
    start(lab, "Bricks(pieces='O')")
    lab.page.keyboard.down("ArrowDown")
    lab.until("game.board.any() and game.moves[-2:] == ['tick', 'tick']")
    lab.page.keyboard.up("ArrowDown")
    assert lab.value("np.count_nonzero(game.board)") == 4


def test_modern_hold_lock_delay_and_a_quad(lab):
    game = start(lab, "Bricks('modern', size=(6, 10), board=[[8] * 9 + [0]] * 4, pieces='OI')")
    for key in ["c", "ArrowUp"] + ["ArrowRight"] * 5:
        lab.page.keyboard.press(key)
    lab.page.keyboard.down("ArrowDown")
    expect(game).to_contain_text("quad!")
    lab.page.keyboard.up("ArrowDown")
    assert lab.value("game.held, game.lines, 'lock' in game.moves, 'drop' in game.moves") == [
        "O",
        4,
        True,
        False,
    ]


def test_keys_and_repeats_can_be_set(lab):
    game = lab.show(
        "game = Bricks('research', size=(4, 40), pieces='O')\n"
        "game.key_bindings = {'a': 'left', 'D': 'right', 's': 'drop'}\n"
        "game.repeat_delay = game.repeat_interval = 0.01; game"
    )
    expect(game.locator(".ipz-intro")).to_contain_text("A Dmove")
    button(game, "Start").click()
    lab.page.keyboard.press("ArrowRight")
    lab.page.keyboard.down("a")
    lab.until("game.piece.col == 0")
    lab.page.keyboard.up("a")
    lab.page.keyboard.press("s")
    lab.until("game.moves == ['left'] * 19 + ['drop']")
    button(game, "Pause").click()
    lab.until("game.status == 'paused'")


def test_the_arena_shows_its_table_and_a_replay_explains_each_choice(lab):
    cell = lab.run(
        "result = arena({'<b>mine</b>': lambda s: s.placements()[0], 'random': 'random', "
        "'dt10': 'dt10'}, 20, seed=0, max_pieces=3000, n_jobs=2); result"
    )
    expect(cell.locator("tbody tr")).to_have_count(3)
    expect(cell.locator("tbody")).to_contain_text("<b>mine</b>")
    expect(cell.locator(".jp-OutputArea [role=img]")).to_be_visible()
    lab.screenshot(cell, "arena")

    game = lab.show("game = result.replay('dt10', 3); game")
    option(game, "Bot’s choices").click()
    rows = game.locator(".ipz-candidates tbody tr")
    expect(rows).to_have_count(lab.value("len(game.state.placements())"))
    expect(rows.first).to_contain_text("✓")
    rows.nth(2).hover()
    expect(rows.nth(2)).to_have_class("ipz-picked")


def test_a_reopened_notebook_lists_the_scores_in_their_usual_order(fresh_lab):
    fresh_lab.clear()
    game = fresh_lab.show("from ipypuzzles import Bricks; Bricks()")
    fresh_lab.command("docmanager:save")  # which sorts the snapshot's keys
    fresh_lab.restart()
    fresh_lab.reload()
    expect(game.locator(".ipz-stats dt")).to_have_text(["Score", "Lines", "Level", "High score"])


def test_p_and_enter_pause_a_replay_and_the_button_that_cuts_it_says_so(lab):
    game = lab.show("game = Bricks(seed=0); game.solve(pieces=12); game.speed = 1; game")
    length = lab.value("game.length")
    button(game, "Play").click()
    for key in ("p", "Enter"):
        expect(game.locator(".ipz-note")).to_contain_text("Replay")
        lab.page.keyboard.press(key)
        expect(button(game, "Play")).to_be_visible()
        expect(button(game, "Play from here")).to_be_visible()
        expect(counter(game)).to_contain_text(f"of {length}")
        lab.page.keyboard.press(key)
    button(game, "Play from here").click()
    expect(counter(game)).not_to_contain_text(f"of {length}")


def test_a_double_click_on_resume_only_resumes(lab):
    game = start(lab, "Bricks('research', pieces='T')")
    lab.page.keyboard.press("ArrowLeft")
    button(game, "Pause").click()
    x, y = centre(button(game, "Resume"))
    # Both clicks carry their times, so a slow machine cannot pull them apart.
    mouse, now = lab.page.context.new_cdp_session(lab.page), time.time()
    for count in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            click = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
            mouse.send("Input.dispatchMouseEvent", click | {"timestamp": now + count / 5})
        expect(game.locator(".ipz-note")).to_be_hidden()
    mouse.detach()
    assert lab.page.evaluate(
        "([x, y]) => !!document.elementFromPoint(x, y).closest('.ipz-pad button')", [x, y]
    )
    lab.page.keyboard.press("ArrowRight")
    lab.until("game.moves[-1] == 'right'")
    expect(counter(game)).to_have_text("move 2 of 2")


def test_a_hint_ends_the_claim_to_a_high_score_and_columns_count_from_0(lab):
    game = start(lab, "Bricks('research', size=(6, 4), seed=169)")
    expect(game.locator(".ipz-announcer")).to_contain_text("I piece, columns 0 to 3")
    button(game, "Hint").click()
    expect(game).to_contain_text("No high score with the computer's help")
    lab.page.keyboard.press("Space")
    expect(game.locator("[data-stat='Score']")).to_have_text("1")
    expect(game.locator("[data-stat='High score']")).to_have_text("0")


def test_a_students_rule_leaves_rows_hanging_and_its_error_pauses_the_game(lab):
    lab.run(
        "def my_rule(board):\n    board[board.all(axis=1).nonzero()[0][0]] = 0\n    return board"
    )
    game = start(
        lab, "Bricks(board='Z........./###....###', pieces='I', level=2, clear_rows=my_rule)"
    )
    lab.page.keyboard.press("Space")
    expect(game.locator(".ipz-stats dd")).to_have_text(["20", "1", "2", "0"])
    lab.page.keyboard.press("Space")
    expect(game.locator(".ipz-notice")).to_contain_text("on line 2 (`board[board.all(")
    assert game.locator(".ipz-notice").evaluate("(all) => all.scrollHeight <= all.clientHeight + 1")
    expect(button(game, "Resume")).to_be_visible()
    box = game.get_by_role("img", name="The well").bounding_box()
    side = box["width"] / 10.6
    hanging, below = (
        lab.colour((box["x"] + 0.8 * side, box["y"] + (row + 0.8) * side)) for row in (14, 15)
    )
    assert hanging[0] > 200 > hanging[1]
    assert min(below) > 170
    lab.screenshot(game, "bricks-own-rule")


def test_an_entrys_weights_show_in_full_and_the_median_is_exact(lab, tmp_path):
    weights = {name: -1.25 - index for index, name in enumerate(FEATURES)}
    (tmp_path / "ada.py").write_text(f"bot = {weights}")
    lab.page.set_viewport_size({"width": 1366, "height": 650})
    cell = lab.run(
        f"result = arena({str(tmp_path)!r}, 2, rules='classic', seed=0, max_pieces=20); result"
    )
    median = lab.value("np.median(result.lines['ada'])")
    assert median % 1
    expect(cell.locator("tbody td").nth(3)).to_have_text(str(median))
    game = lab.show("game = result.replay('ada'); game.show_candidates = True; game")
    table = game.locator(".ipz-candidates")
    expect(table.locator("thead td")).to_have_text(["", "weight", *map(str, weights.values())])
    lab.screenshot(game, "bricks-choices")
    for width in (1366, 900):
        lab.page.set_viewport_size({"width": width, "height": 650})
        lab.frames(2)
        assert table.evaluate("(box) => box.scrollWidth <= box.clientWidth")
