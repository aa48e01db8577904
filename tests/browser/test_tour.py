from playwright.sync_api import expect


def test_the_launcher_opens_a_tour_that_runs(fresh_lab):
    lab = fresh_lab
    assert lab.page.url.endswith("00-tour.ipynb")
    lab.command("notebook:run-all-cells")
    for name, count in {
        "hanoi": 2,
        "code": 1,
        "sliding": 2,
        "bricks": 1,
        "jigsaw": 1,
        "inspector": 4,
    }.items():
        expect(lab.page.locator(f"[data-game='{name}']")).to_have_count(count)
    expect(lab.page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
    lab.until("sliding.solved and hanoi.cursor == 1 and bricks.cursor > 5 and jigsaw.cursor == 4")
    for index in range(4):
        lab.screenshot(lab.page.locator(".ipz-pair").nth(index), f"tour-{index}")
    assert lab.errors == []
