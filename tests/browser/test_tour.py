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
