"""Each control does what its name says, none loses a game, and every message can be read."""

import numpy as np
import pytest
from jupyterlab_driver import SCREENSHOTS, button, centre, counter, option
from PIL import Image
from playwright.sync_api import expect

LAPTOP = {"width": 1366, "height": 650}
ROOM = 529  # that JupyterLab leaves there
IS_WHOLE = """(element) => element.clientWidth > 100
    && element.scrollWidth <= element.clientWidth + 1
    && element.scrollHeight <= element.clientHeight + 1"""


def test_restore_names_a_game_that_was_shown_and_goes_when_play_goes_on(lab):
    game = lab.show("game = Sliding(seed=0); game.shuffle(); game")
    expect(button(game, "Restore")).to_have_count(0)

    def move():
        button(game, f"Tile {lab.value('game.legal_moves()[0]')}").click()
        expect(counter(game)).to_have_text("move 1 of 1")

    move()
    button(game, "Shuffle").click()
    expect(button(game, "Restore")).to_contain_text("previous game at move 1 of 1")
    lab.screenshot(game, "restore")
    move()
    expect(button(game, "Restore")).to_have_count(0)


def test_ctrl_z_steps_and_does_not_reach_the_notebook(lab):
    game = lab.show("game = Hanoi(3); game.solve(); game.step(3); game")
    lab.page.evaluate(
        """() => document.addEventListener("keydown", ({key}) => window.lastKey = key)"""
    )
    for keys, cursor in [("Control+z", 2), ("Meta+z", 1), ("Control+Shift+Z", 2)]:
        game.press(keys)
        expect(counter(game)).to_have_text(f"move {cursor} of 7")
        assert lab.page.evaluate("lastKey").lower() != "z"


@pytest.mark.parametrize(
    ("width", "shown"), [(1366, "game"), (1050, "game"), (800, "game"), (1366, "game.inspect()")]
)
def test_hanois_board_keeps_its_size_and_place_and_all_panels_fit(lab, width, shown):
    lab.page.set_viewport_size({**LAPTOP, "width": width})
    lab.show(f"game = Hanoi(); game.speed = 0.5; {shown}")
    game = lab.page.locator("[data-game=hanoi]")

    def places():
        lab.frames(4)
        corner = game.bounding_box()
        boxes = [part.bounding_box() for part in (game.locator(".ipz-towers"), counter(game))]
        boxes = [{**box, "y": box["y"] - corner["y"]} for box in boxes]
        return boxes[0], boxes[1]["y"]

    before = places()
    lab.screenshot(game, f"hanoi-no-panels-{width}-{len(shown)}")
    button(game, "Solve").click()
    button(game, "Pause").click()
    assert places() == before
    option(game, "State graph").click()
    option(game, "Binary").click()
    lab.page.keyboard.press("Escape")
    expect(game.locator(".ipz-card:visible")).to_have_count(3)
    lab.screenshot(game, f"hanoi-panels-{width}-{len(shown)}")
    assert places() == before
    assert game.bounding_box()["height"] <= ROOM
    assert all(part.evaluate(IS_WHOLE) for part in game.locator(".ipz-card, .ipz-lesson").all())


@pytest.mark.parametrize(
    ("code", "piece", "target"),
    [
        ("Hanoi(3)", "[data-disc='1']", "[aria-label='Peg C']"),
        ("Sliding(board='12/03')", "[aria-label='Tile 3']", ".ipz-missing"),
        ("EdgeEditor()", "[aria-label='Point 3']", "[aria-label='Point 6']"),
    ],
)
def test_escape_cancels_a_drag(lab, code, piece, target):
    game = lab.show(f"game = {code}; before = repr(game); game")
    piece = game.locator(piece)
    home, (x, y) = centre(piece), centre(game.locator(target))
    lab.drag(home, (x, y), release=False)
    lab.page.wait_for_function(
        "([piece, [x, y]]) => { const box = piece.getBoundingClientRect();"
        "return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) > 20 }",
        arg=[piece.element_handle(), home],
    )
    lab.page.keyboard.press("Escape")
    lab.page.mouse.up()
    lab.rests_at(piece, home)
    lab.until("repr(game) == before")
    assert game.evaluate("(root) => root.matches(':focus-within')")


def test_taking_a_disc_pauses_playback_and_keeps_the_solution(lab):
    game = lab.show("game = Hanoi(9); game.speed = 1; game")
    for take in (
        lambda: lab.drag(peg := centre(button(game, "Peg A")), (peg[0] + 20, peg[1] - 30)),
        lambda: game.press("a"),
    ):
        button(game, "Solve").click()
        expect(button(game, "Pause")).to_be_visible()
        take()
        expect(button(game, "Play")).to_be_visible()
        expect(counter(game)).to_contain_text(" of 511")


@pytest.mark.parametrize(
    ("labels", "hint", "keys"),
    [("Left Middle Right", "L, M, R", "lr"), ("Peg1 Peg2 Peg3", "1, 2, 3", "13")],
)
def test_pegs_are_typed_as_the_hint_says(lab, labels, hint, keys):
    game = lab.show(f"game = Hanoi(3, labels={labels.split()}); game")
    expect(game).to_contain_text(f"type two of {hint}.")
    for key in keys:
        game.press(key)
    lab.until("game.moves == [(0, 2)]")


def test_a_slow_upload_shows_its_progress(lab, tmp_path):
    noise = np.random.default_rng(0).integers(256, size=(450, 450, 3), dtype=np.uint8)
    Image.fromarray(noise).save(tmp_path / "noise.png")
    game = lab.show(
        "game = Sliding(); game.on_msg(lambda _, sent, data: sent.get('offset') == 0 "
        "and time.sleep(1.2)); game"
    )
    game.locator(".ipz-notice").evaluate(
        """(notice) => {
            window.said = [];
            const options = {childList: true, characterData: true, subtree: true};
            new MutationObserver(() => said.push(notice.textContent)).observe(notice, options);
        }"""
    )
    lab.choose_file(option(game, "Open picture"), tmp_path / "noise.png")
    expect(button(game, "Restore")).to_be_visible()
    expect(game.locator(".ipz-notice")).to_be_empty()
    assert lab.page.evaluate("said") == [f"Sending the picture: {n}%" for n in (0, 41, 82)] + [""]


def test_a_won_jigsaw_cannot_be_turned(lab):
    game = lab.show("game = Jigsaw(pieces=4, rotate=True); game.step(len(game.solve())); game")
    before = counter(game).inner_text()
    picture = game.locator("canvas").evaluate("(canvas) => canvas.toDataURL()")
    for key in ("Enter", "Enter", "r", "Enter"):
        game.press(key)
    button(game, "Hint").click()
    expect(game).to_contain_text("nothing left")
    expect(counter(game)).to_have_text(before)
    assert game.locator("canvas").evaluate("(canvas) => canvas.toDataURL()") == picture


@pytest.mark.parametrize("screen", [LAPTOP, {"width": 1920, "height": 1080}])
def test_full_screen_gives_a_jigsaws_table_the_whole_height(lab, screen):
    lab.page.set_viewport_size(screen)
    game = lab.show("Jigsaw(pieces=500, seed=0)")
    button(game, "Full screen").click()
    expect(button(game, "Full screen")).to_have_attribute("aria-pressed", "true")
    lab.frames(10)
    lab.page.screenshot(path=SCREENSHOTS / f"full-screen-jigsaw-{screen['width']}.png")
    table = game.locator("canvas").bounding_box()
    expect(button(game, "Solve")).to_be_in_viewport(ratio=0.99)
    button(game, "Full screen").click()
    assert table["height"] > 0.95 * screen["height"]
    assert table["width"] > 0.75 * screen["width"]


def test_every_kind_of_message_can_be_read_on_a_won_game(lab, tmp_path):
    lab.run("games = [Hanoi(2), Sliding(seed=0)]")
    games = [
        lab.show(f"games[{index}].step(len(games[{index}].solve())); games[{index}]")
        for index in (0, 1)
    ]

    def read(game, words):
        notice = game.locator(".ipz-notice")
        expect(notice).to_contain_text(words)
        expect(game).to_have_attribute("data-won", "")
        for width in (400, 1366):
            lab.page.set_viewport_size({"width": width, "height": 900})
            lab.frames(3)
            lab.screenshot(game, f"won-{words.split()[0]}-{width}")
            assert notice.evaluate(IS_WHOLE), (words, width)

    for game in games:
        button(game, "Hint").click()
        read(game, "nothing left")
    games[0].press("a")
    read(games[0], "empty")
    games[1].press("ArrowUp")
    read(games[1], "no tile")
    lab.run("for game in games: game.observe(lambda change: 1 / 0, 'speed'); game.speed = 7")
    read(games[1], "ZeroDivisionError")

    done = tmp_path / "done"
    busy = lab.start(f"print('busy')\nwhile not os.path.exists({str(done)!r}): time.sleep(0.05)")
    try:
        expect(busy.locator(".jp-OutputArea")).to_contain_text("busy")
        for game in games:
            button(game, "Hint").click()
            read(game, "Waiting for Python")
    finally:
        done.touch()
    lab.until("True")
    lab.restart()
    for game in games:
        read(game, "lost its kernel")

    # Nor does it lift a disc, by a letter or by Enter on a peg.
    games[0].press("c")
    button(games[0], "Peg C").press("Enter")
    lab.frames(5)
    expect(games[0].locator(".ipz-pegs [aria-pressed=true]")).to_have_count(0)
