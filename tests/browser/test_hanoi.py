import pytest
from jupyterlab_driver import button, centre
from playwright.sync_api import expect

SOLUTION = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]


@pytest.mark.parametrize("hand", ["drag", "swipe", "click", "tap", "keys"])
def test_win(lab, hand):
    game = lab.show("game = Hanoi(3); game")
    for count, pegs in enumerate(SOLUTION, 1):
        source, target = (button(game, f"Peg {peg}") for peg in pegs)
        if hand in ("drag", "swipe"):
            getattr(lab, hand)(centre(source), centre(target))
        elif hand == "keys":
            game.press(pegs[0].lower())
            game.press(str("ABC".index(pegs[1]) + 1))
        else:
            getattr(source, hand)()
            getattr(target, hand)()
        expect(game.locator(".ipz-counter")).to_have_text(f"move {count} of {count}")
    expect(game).to_contain_text("Solved in 7 moves, the fewest possible!")
    assert lab.value("game.board") == [[0, 0, 1], [0, 0, 2], [0, 0, 3]]
    for disc in "123":
        x, _ = centre(game.locator(f"[data-disc='{disc}'] rect"))
        assert x == pytest.approx(centre(button(game, "Peg C"))[0], abs=1)


def test_fast_typing_loses_no_move(lab):
    game = lab.show("game = Hanoi(3); game")
    game.focus()
    lab.page.keyboard.type("".join(SOLUTION).lower())
    lab.until("game.solved and game.cursor == 7")


def test_arrow_keys_alone_can_play(lab):
    game = lab.show("game = Hanoi(1); game")
    game.focus()
    for key in ["ArrowRight", "ArrowUp", "ArrowRight", "ArrowRight", "Enter"]:
        lab.page.keyboard.press(key)
    lab.until("game.moves == [(0, 2)]")


def test_an_illegal_drop_shakes_says_why_and_puts_the_disc_back(lab):
    game = lab.show("game = Hanoi(3); game.move('AC'); game")
    game.evaluate(
        """(root) => { root.querySelector(".ipz-stage").animate = () => root.dataset.shaken = 1 }"""
    )
    disc = game.locator("[data-disc='2']")
    resting = disc.get_attribute("transform")
    lab.drag(centre(disc), centre(button(game, "Peg C")), release=False)
    assert centre(disc) == pytest.approx(centre(button(game, "Peg C")), abs=3)
    lab.page.mouse.up()
    expect(game).to_contain_text("disc 2 cannot go on disc 1 on peg C")
    expect(game).to_have_attribute("data-shaken", "1")
    expect(disc).to_have_attribute("transform", resting)
    assert lab.value("game.length") == 1


def test_labels_stay_text(lab):
    game = lab.show("Hanoi(2, labels=['<b>x</b>', '<img src=x>', '&amp;'])")
    expect(game.locator(".ipz-peg-label").first).to_have_text("<b>x</b>")
    expect(game.locator("b, img")).to_have_count(0)
