"""What can be measured only in JupyterLab. It prints a JSON object of figures."""

import json
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
from keys import key_to_paint
from PIL import Image
from skimage import data

# Moves a grabbed piece once a frame, and gives the frames per second.
DRAG = """async ([canvas, x, y]) => {
    const began = await new Promise(requestAnimationFrame);
    let now = began;
    for (let frame = 0; frame < 120; frame++) {
        const at = {clientX: x + 20 + frame, clientY: y, pointerId: 1, bubbles: true};
        canvas.dispatchEvent(new PointerEvent("pointermove", at));
        now = await new Promise(requestAnimationFrame);
    }
    return 120_000 / (now - began);
}"""


def first_paint(lab: Any, code: str, busy: str) -> float:
    """From running the cell until its widget has drawn everything."""
    lab.clear()
    lab.add_cell(code)
    began = time.perf_counter()
    lab.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell') }")
    lab.page.wait_for_function(f"() => document.querySelector('{busy}[aria-busy=false]')")
    lab.frames(1)
    return time.perf_counter() - began


def drag(lab: Any) -> float:
    canvas = lab.page.locator("[data-game=jigsaw] canvas")
    canvas.scroll_into_view_if_needed()
    x, y = lab.jigsaw_pixel(canvas, *np.add(lab.value("game.positions[0]"), 0.5))
    lab.page.mouse.move(x, y)
    lab.page.mouse.down()
    rate: float = lab.page.evaluate(DRAG, [canvas.element_handle(), x, y])
    lab.page.mouse.up()
    lab.until("game.cursor == 1")
    return rate


def main() -> None:
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
    from jupyterlab_driver import Lab, browse
    from servers import jupyterlab

    figures = {}
    with (
        tempfile.TemporaryDirectory() as name,
        jupyterlab(Path(name)) as server,
        browse() as browser,
    ):
        photos = Path(name) / "photos"
        photos.mkdir()
        large = np.array(Image.fromarray(data.coffee()).resize((4032, 3024)))
        grainy = np.clip(large + np.random.default_rng(0).normal(0, 5, large.shape), 0, 255)
        Image.fromarray(grainy.astype(np.uint8)).save(photos / "0.jpg", quality=90)
        for number in range(1, 500):
            (photos / f"{number}.jpg").hardlink_to(photos / "0.jpg")

        lab = Lab(browser, server)
        lab.clear()
        lab.show("from ipypuzzles import *; Jigsaw()")
        figures |= key_to_paint(lab)
        figures["paint"] = first_paint(lab, "game = Jigsaw(pieces=2000, seed=0); game", "canvas")
        figures["drag"] = drag(lab)
        figures["gallery"] = first_paint(lab, f"Gallery({str(photos)!r})", ".ipz-thumbnails")
    print("\n" + json.dumps(figures))


if __name__ == "__main__":
    main()
