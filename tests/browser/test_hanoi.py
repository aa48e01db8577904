import pytest
from jupyterlab_driver import button, centre, option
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
    expect(game.locator("img")).to_have_count(0)
    expect(game.locator("b:text-is('x')")).to_have_count(0)


def test_the_call_stack_follows_step_over_and_step_out(lab):
    game = lab.show("game = Hanoi(4); game.solve(); game")
    calls = game.get_by_role("listitem")
    expect(calls).to_have_text(["hanoi(4, A→C)", "hanoi(3, A→B)", "hanoi(2, A→C)", "hanoi(1, A→B)"])
    button(game, "Step over").click()
    expect(calls).to_have_text(["hanoi(4, A→C)"])
    expect(game.locator(".ipz-in-call")).to_have_count(4)
    expect(game.locator("g.ipz-done")).to_have_count(7)
    button(game, "Step out").click()
    lab.until("game.solved")
    option(game, "Call stack").click()
    expect(calls).to_have_count(0)


def test_a_checked_solver_shows_its_own_calls_and_its_slip_in_red(lab):
    game = lab.show("game = Hanoi(3); game")
    cell = lab.run(
        """def tower(n, a, b, c):
    if n:
        tower(n - 1, a, c, b)
        print(f"Move disk {n} from {a} to {b}")
        tower(n - 1, a, b, c)
game.check(tower, 3, "A", "C", "B")"""
    )
    expect(cell.locator(".jp-OutputArea")).to_contain_text("✗ Move 3 is illegal")
    expect(cell.locator("img")).to_be_visible()
    lab.screenshot(cell, "report")
    expect(game.get_by_role("listitem").first).to_have_text("tower(3, 'A', 'C', 'B')")
    lab.run("game.check(['AC', 'AC'])")
    button(game, "Step").click()
    expect(game).to_contain_text("disc 2 cannot go on disc 1 on peg C")
    expect(game.locator(".ipz-arrow")).to_have_css("stroke", "rgb(229, 55, 43)")
    expect(game.locator(".ipz-arrow")).to_be_visible()
    lab.screenshot(game, "hanoi-offence")


def test_interrupting_the_kernel_during_a_check_leaves_the_game(lab):
    lab.show("game = Hanoi(3); game.move('AB'); game")
    cell = lab.start(
        "def solver():\n    game.move('AC')\n    display('started')\n    while True: pass\n"
        "game.check(solver, timeout=None)"
    )
    expect(cell.locator(".jp-OutputArea")).to_contain_text("started")
    lab.command("notebook:interrupt-kernel")
    expect(cell.locator(".jp-OutputArea")).to_contain_text("KeyboardInterrupt")
    assert lab.value("game.moves, game.cursor") == [[[0, 1]], 1]


def test_the_graph_and_binary_can_be_switched_on(lab):
    game = lab.show("game = Hanoi(3); game.solve(); game.step(3); game")
    option(game, "State graph").click()
    option(game, "Binary").click()
    expect(game.locator(".ipz-binary code")).to_have_text("100")
    expect(game).to_contain_text("disc 3’s turn")
    walks = [game.locator(name).get_attribute("d") for name in (".ipz-taken", ".ipz-home")]
    assert [walk.count("L") for walk in walks] == [3, 4]
    assert lab.value("game.show_graph")


def test_64_discs_scrub_with_exact_counts(lab):
    game = lab.show("game = Hanoi(64); game.solve(); game.speed = 1; game")
    expect(game).to_contain_text("about 585 billion years")
    expect(game.locator(".ipz-disc")).to_have_count(64)
    game.get_by_role("slider", name="Timeline").press("End")
    button(game, "Back").click()
    expect(game).to_contain_text("move 18,446,744,073,709,551,614 of 18,446,744,073,709,551,615")
    assert lab.value("game.cursor == 2**64 - 2")
