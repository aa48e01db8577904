from playwright.sync_api import expect


def test_the_launcher_opens_a_tour_that_runs(fresh_lab):
    lab = fresh_lab
    assert lab.page.url.endswith("00-tour.ipynb")
    lab.command("notebook:run-all-cells")
    for name, count in {
        "hanoi": 3,
        "code": 1,
        "sliding": 3,
        "bricks": 2,
        "jigsaw": 2,
        "inspector": 4,
    }.items():
        expect(lab.page.locator(f"[data-game='{name}']")).to_have_count(count)
    expect(lab.page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
    lab.until("copy.solved and tower.cursor == 1 and bot.cursor > 5 and border.cursor == 4")
    lab.until("not any(game.solved or game.moves for game in (hanoi, sliding, bricks, jigsaw))")
    for index in range(4):
        lab.screenshot(lab.page.locator(".ipz-pair").nth(index), f"tour-{index}")
    assert lab.errors == []


def test_a_lesson_shows_its_drawings_and_folds_its_hints_before_it_is_trusted(fresh_lab):
    lab = fresh_lab
    lab.command("docmanager:open", path="01-arrays-you-can-play-with.ipynb")
    lab.wait_for_kernel()
    notebook = lab.page.locator(".jp-NotebookPanel:visible")
    drawing = notebook.locator(".jp-RenderedMarkdown pre", has_text="row 1 or -2")
    drawing.scroll_into_view_if_needed()
    expect(drawing).to_be_visible()
    lab.screenshot(drawing, "lesson-drawing")
    hint = notebook.locator("details", has_text="You want every row")
    words = hint.locator("p")
    hint.scroll_into_view_if_needed()
    expect(words).to_be_hidden()
    hint.get_by_text("Hint 1").click()
    expect(words).to_be_visible()
    expect(words).to_contain_text("Drag over that column")
