import io

import pytest
from jupyterlab_driver import button
from PIL import Image
from playwright.sync_api import expect


def pixel(lab, game, x, y):
    """Where on the page a point of the table is."""
    left, top, right, bottom = lab.value("game.state._table")
    box = game.locator("canvas").bounding_box()
    return (
        box["x"] + box["width"] * (x - left) / (right - left),
        box["y"] + box["height"] * (y - top) / (bottom - top),
    )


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
    button(game, "Edge pieces only").click()
    assert redness(middle(lab, game, 4)) < 80 < 240 < redness(middle(lab, game, 3))
    bare = redness(pixel(lab, game, 1.5, 1.5))
    button(game, "Faint picture").click()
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
