"""Plays the four games in JupyterLab with mouse and keys, and records that for the README."""

import io
from base64 import b64decode
from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np
from PIL import Image
from take_pictures import RAT, ROOT, notebook

from ipypuzzles.logic.export.gif import write_gif

CROP, SIZE = (124, 136, 1080, 736), (765, 480)
INTERVAL = 0.08  # seconds between frames, at least
KEYS = {"left": "ArrowLeft", "right": "ArrowRight", "cw": "ArrowUp", "ccw": "z", "drop": "Space"}

# A recording shows no pointer of its own.
POINTER = """() => {
    const dot = document.body.appendChild(document.createElement("div"));
    dot.style = `position: fixed; z-index: 9999; width: 18px; height: 18px; margin: -9px;
        border: 2px solid white; border-radius: 50%; background: #000a; pointer-events: none`;
    const follow = ({x, y}) => Object.assign(dot.style, {left: `${x}px`, top: `${y}px`});
    addEventListener("pointermove", follow, true);
}"""


def glide(lab: Any, start: Any, end: Any) -> None:
    for share in np.linspace(0, 1, 9):
        lab.page.mouse.move(*np.add(start, np.subtract(end, start) * share))
        lab.page.wait_for_timeout(22)


def carry(lab: Any, start: Any, end: Any) -> None:
    lab.page.mouse.move(*start)
    lab.page.mouse.down()
    glide(lab, start, end)
    lab.page.mouse.up()
    lab.page.wait_for_timeout(280)


def middle(widget: Any, name: str) -> tuple[float, float]:
    box = widget.get_by_role("button", name=name, exact=True).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hanoi(lab: Any, widget: Any) -> None:
    for source, target in ("AC", "AB", "CB"):
        carry(lab, middle(widget, f"Peg {source}"), middle(widget, f"Peg {target}"))
    glide(lab, middle(widget, "Peg B"), middle(widget, "Solve"))
    lab.page.mouse.click(*middle(widget, "Solve"))
    lab.until("game.solved")


def sliding(lab: Any, widget: Any) -> None:
    for tile in lab.value("game.state.solution()"):
        lab.page.mouse.click(*middle(widget, f"Tile {tile}"))
        lab.page.wait_for_timeout(330)


def bricks(lab: Any, widget: Any) -> None:
    lab.page.mouse.move(0, 0)
    widget.press("Enter")
    for _ in range(7):
        for move in lab.value("game.state.solution(pieces=1)"):
            lab.page.keyboard.press(KEYS.get(move, "ArrowDown"))
            lab.page.wait_for_timeout(130)


def jigsaw(lab: Any, widget: Any) -> None:
    canvas = widget.locator("canvas")
    for piece, *place in lab.value("game.state.solution()"):
        ends = lab.value(f"game.positions[{piece}]"), place
        carry(lab, *(lab.jigsaw_pixel(canvas, x + 0.5, y + 0.5) for x, y in ends))


def watching(lab: Any, widget: Any) -> None:
    lab.page.mouse.move(0, 0)
    for _ in range(26):
        widget.press("c")
        lab.page.wait_for_timeout(170)


def asking(lab: Any, widget: Any) -> None:
    box = lab.page.get_by_role("textbox", name="Expression")
    for expression in ("board[-1]", "(board > 0).sum(axis=0)"):
        box.fill("")
        box.press_sequentially(expression, delay=55)
        lab.page.wait_for_timeout(900)
    for cell in lab.page.locator("[data-name=expression] .ipz-grid > *").all()[:5]:
        cell.hover()
        lab.page.wait_for_timeout(400)


SCENES = {
    watching: f"{RAT}view",
    hanoi: "game = Hanoi(3)\ngame.inspect()",
    bricks: 'game = Bricks(seed=5, size=(12, 10), board="JJ....LLOO/JSS..ZZLOO")\ngame.inspect()',
    asking: "game = Bricks(size=(8, 8), seed=5)\ngame.solve()\ngame.step(30)\ngame.inspect()",
    sliding: 'game = Sliding(board="413/726/580", picture=load_picture())\ngame.inspect()',
    jigsaw: "game = Jigsaw(pieces=4, seed=1)\ngame.inspect()",
}


def record(lab: Any, play: Callable[[Any, Any], None], code: str) -> list[tuple[bytes, int]]:
    """The frames of one scene, each with its milliseconds."""
    lab.clear()
    widget = lab.show(code)
    top = ".jp-OutputArea" if play is watching else ".jp-Cell"  # its code is in the view too
    lab.page.locator(top).first.evaluate("(element) => element.scrollIntoView()")
    lab.frames(20)
    camera, shots = lab.page.context.new_cdp_session(lab.page), []

    def keep(shot: dict[str, Any]) -> None:
        camera.send("Page.screencastFrameAck", {"sessionId": shot["sessionId"]})
        shots.append((shot["metadata"]["timestamp"], b64decode(shot["data"])))

    camera.on("Page.screencastFrame", keep)
    camera.send("Page.startScreencast", {"format": "png"})
    lab.page.wait_for_timeout(500)
    play(lab, widget)
    lab.page.wait_for_timeout(900)
    camera.send("Page.stopScreencast")
    kept = list({int(time / INTERVAL): (time, image) for time, image in shots}.values())
    timed = [
        (image, max(20, round(1000 * (end - began)))) for (began, image), (end, _) in pairwise(kept)
    ]
    return [*timed, (kept[-1][1], 900)]


def main() -> None:
    with notebook() as lab:
        lab.page.evaluate(POINTER)
        shots = [shot for play, code in SCENES.items() for shot in record(lab, play, code)]
    frames = (
        (
            Image.open(io.BytesIO(image))
            .convert("RGB")
            .resize(SIZE, Image.Resampling.LANCZOS, CROP),
            time,
        )
        for image, time in shots
    )
    with (ROOT / "docs" / "play.gif").open("wb") as file:
        write_gif(file, frames)


if __name__ == "__main__":
    main()
