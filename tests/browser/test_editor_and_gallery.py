import re

import pytest
from jupyterlab_driver import button, centre, counter
from PIL import Image
from playwright.sync_api import expect


def test_a_dragged_edge_reaches_python_and_one_that_crosses_is_red(lab):
    editor = lab.show("editor = EdgeEditor(); editor")
    (left, floor), (right, _) = (centre(button(editor, f"Point {n}")) for n in (0, 6))

    def drag(point, x, y):
        lab.drag(
            centre(button(editor, f"Point {point}")),
            (left + x * (right - left), floor - y * (right - left)),
        )

    drag(2, 0.2, 0.25)
    expect(editor).to_contain_text("4: (0.80, 0.25)")
    lab.page.keyboard.press("ArrowUp")
    expect(editor).to_contain_text("2: (0.20, 0.26)")
    assert lab.value("Jigsaw(edge=editor.edge).state.edge.points[4]") == pytest.approx(
        [0.8, 0.26], abs=0.005
    )
    drag(1, 1.15, -0.1)
    expect(editor).to_contain_text("the edge crosses itself")
    expect(editor.locator(".ipz-edge").first).to_have_css("stroke", "rgb(229, 55, 43)")
    lab.screenshot(editor, "editor-fault")
    # The halves mirror each other, so they cross on the middle line.
    rings = [centre(ring) for ring in editor.locator(".ipz-crossing").all()]
    assert [x for x, _ in rings] == pytest.approx([(left + right) / 2] * len(rings), abs=2)
    assert rings
    button(editor, "Classic").click()
    expect(editor.locator(".ipz-crossing")).to_have_count(0)


def test_python_sets_the_edge_and_t_walks_the_curve(lab):
    editor = lab.show("editor = EdgeEditor(); editor")
    lab.run("editor.edge = Edge([(0, 0), (.4, 0), (.4, .2), (.5, .2), (.7, .2), (.6, 0), (1, 0)])")
    expect(button(editor, "Mirror")).to_have_attribute("aria-pressed", "false")
    editor.get_by_role("slider").fill("0.25")
    expect(editor).to_contain_text("t = 0.25")
    on_curve = editor.locator(".ipz-round-2").get_attribute("d")[1:].split("h")[0]
    assert list(map(float, on_curve.split(","))) == pytest.approx([14.9 / 64, 2 / 64])
    button(editor, "Wave").click()
    lab.until("editor.edge == Edge('wave')")


def test_a_gallery_pages_selects_and_starts_both_games(lab, tmp_path):
    for number in range(7):
        Image.new("RGB", (60 + number, 40), (0, 30 * number, 200)).save(
            tmp_path / f"<b>{number}.png"
        )
    (tmp_path / "notes.txt").write_text("hello")
    gallery = lab.show(f"gallery = Gallery({str(tmp_path)!r}, columns=2, rows=2); gallery")
    expect(gallery).to_contain_text("Page 1 of 2. 7 pictures; skipped 1 other file")
    button(gallery, "Next").click()
    expect(gallery.locator(".ipz-thumbnails span")).to_have_text([f"<b>{n}.png" for n in (4, 5, 6)])
    button(gallery, "<b>5.png").click()
    lab.until("gallery.selected == 5")
    button(gallery, "Jigsaw").click()
    expect(lab.page.locator("[data-game=jigsaw]")).to_be_visible()
    button(gallery, "Sliding puzzle").click()
    sliding = lab.page.locator("[data-game=sliding]")
    expect(sliding).to_be_visible()
    button(sliding, f"Tile {lab.value('gallery.game.legal_moves()[0]')}").click()
    lab.until("gallery.game.cursor == 1 and gallery.game.picture.shape == (40, 65, 3)")
    expect(lab.page.locator("[data-game=jigsaw]")).to_have_count(0)
    lab.screenshot(sliding, "gallery-game")
    lab.run("gallery.selected = 0")
    expect(button(gallery, "<b>0.png")).to_have_attribute("aria-pressed", "true")


def test_a_gallery_keeps_a_replaced_game_and_its_full_screen_hides_the_game(lab):
    gallery = lab.show("gallery = Gallery([None]); gallery.selected = 0; gallery")
    sliding, jigsaw = (lab.page.locator(f"[data-game={name}]") for name in ("sliding", "jigsaw"))
    button(gallery, "Sliding puzzle").click()
    expect(sliding).to_be_visible()
    expect(button(gallery, "Restore")).to_have_count(0)
    button(sliding, f"Tile {lab.value('gallery.game.legal_moves()[0]')}").click()
    expect(counter(sliding)).to_have_text("move 1 of 1")
    button(gallery, "Jigsaw").click()
    expect(jigsaw).to_be_visible()
    expect(button(gallery, "Restore")).to_contain_text("sliding puzzle of Picture 0")
    button(gallery, "Restore").click()
    expect(counter(sliding)).to_have_text("move 1 of 1")
    expect(button(gallery, "Restore")).to_contain_text("jigsaw of Picture 0")
    lab.screenshot(gallery, "gallery-restore")

    button(gallery, "Full screen").click()
    expect(sliding).to_be_hidden()
    button(gallery, "Full screen").click()
    expect(sliding).to_be_visible()


def test_a_gallerys_arrows_keep_to_the_page_and_it_shows_no_folder(lab, tmp_path):
    for number in range(8):
        Image.effect_noise((60, 40), 50).save(tmp_path / f"{number}.png")
    (tmp_path / "0.png").write_bytes((tmp_path / "0.png").read_bytes()[:200])
    gallery = lab.show(f"gallery = Gallery({str(tmp_path)!r}, columns=2, rows=2); gallery")
    expect(gallery.locator("i").first).to_contain_text(re.compile("^0.png is cut off"))
    button(gallery, "1.png").click()
    button(gallery, "Next").click()
    for key, name in [("Right", 4), ("Down", 6), ("Down", 6), ("Up", 4), ("Up", 4), ("Left", 3)]:
        lab.page.keyboard.press(f"Arrow{key}")
        lab.until(f"gallery.selected == {name}")
        expect(button(gallery, f"{name}.png")).to_have_attribute("aria-pressed", "true")
