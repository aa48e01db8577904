from jupyterlab_driver import SCREENSHOTS, button, counter
from playwright.sync_api import expect

CONTEST = """
def tires(state):
    return state.placements()[0] if not state.board[8].any() else 1 / 0

bots = {"<b>Ada</b>": "dt10", "a team with a long, long name": "random", "Grace": "bcts"}
result = arena(bots | {"Alan": tires}, 2, rules="classic", seed=0, max_pieces=60)
"""


def test_the_final_plays_to_its_winner_and_fills_the_screen(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 650})
    lab.run(CONTEST)
    final = lab.show("final = result.replay(list(bots)[:2], 1); final")
    ada, team = final.locator(".ipz-finalist").all()
    expect(ada.locator(".ipz-name")).to_have_text("<b>Ada</b>")
    with lab.redrawing(ada.locator("canvas")), lab.redrawing(team.locator("canvas")):
        button(final, "Step").click()
    expect(counter(final)).to_have_text("piece 1 of 60")
    final.get_by_label("Timeline").fill("12")
    lab.until("final.cursor == 12")
    expect(team).not_to_contain_text("Out after")
    assert final.bounding_box()["height"] <= 529
    assert ada.bounding_box()["y"] == team.bounding_box()["y"]
    lab.screenshot(final, "final")

    lab.run("final.speed = 200")
    button(final, "Play").click()
    lines, pieces = lab.value(
        "int(result.lines['<b>Ada</b>'][1]), int(result.pieces[list(bots)[1]][1])"
    )
    expect(final).to_contain_text(f"<b>Ada</b> wins with {lines} lines")
    expect(ada.locator(".ipz-tally")).to_have_text(f"{lines} lines")
    expect(team).to_contain_text(f"Out after {pieces} pieces")

    lab.page.set_viewport_size({"width": 1920, "height": 1080})
    button(final, "Full screen").click()
    expect(lab.page.locator(":fullscreen > .ipypuzzles")).to_be_visible()
    lab.page.wait_for_function("document.querySelector('.ipz-paper canvas').height > 600")
    lab.page.screenshot(path=SCREENSHOTS / "final-full-screen.png")
    box = final.bounding_box()
    assert box["y"] + box["height"] <= 1080
    for key, piece in [("Home", 0), ("ArrowRight", 1), ("End", 60)]:
        lab.page.keyboard.press(key)
        expect(counter(final)).to_have_text(f"piece {piece} of 60")
    button(final, "Full screen").click()


def test_four_wells_fit_a_phone_and_a_failure_is_explained(lab):
    lab.run(CONTEST)
    final = lab.show("final = result.replay(list(result.lines), 1); final.step(40); final")
    expect(final.locator(".ipz-finalist").last).to_contain_text("ZeroDivisionError")
    lab.set_theme("Dark")
    try:
        lab.screenshot(final, "final-dark")
        lab.page.set_viewport_size({"width": 360, "height": 740})
        lab.frames(3)
        lab.screenshot(final, "final-phone")
        assert final.evaluate("(root) => root.scrollWidth <= root.clientWidth")
    finally:
        lab.set_theme("Light")
