"""Photographs the four games in JupyterLab for the README."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).parents[1]
HEIGHT, GAP = 400, 12
ROWS = [
    [
        "game = Hanoi(6); game.solve(); game.step(27); game",
        "game = Sliding(4, seed=3, picture=load_picture()); game.solve(); game.step(38); game",
    ],
    [
        "game = Bricks(seed=5); game.solve(); game.step(66); game",
        "Inspector(game)",
        "game = Jigsaw(seed=1); game.solve(); game.step(13); game",
    ],
]


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    shots = [shot.resize((shot.width * HEIGHT // shot.height, HEIGHT)) for shot in shots]
    row = Image.new("RGB", (sum(shot.width + GAP for shot in shots) - GAP, HEIGHT), "white")
    left = 0
    for shot in shots:
        row.paste(shot, (left, 0))
        left += shot.width + GAP
    return row


def main() -> None:
    sys.path.insert(0, str(ROOT / "tests"))
    from jupyterlab_driver import Lab, browse
    from servers import jupyterlab

    with (
        tempfile.TemporaryDirectory() as folder,
        jupyterlab(Path(folder)) as server,
        browse() as browser,
    ):
        lab = Lab(browser, server)
        lab.clear()
        lab.run("from ipypuzzles import *")
        rows = [
            side_by_side([Image.open(io.BytesIO(lab.show(code).screenshot())) for code in codes])
            for codes in ROWS
        ]
    width = min(row.width for row in rows)
    top, bottom = (row.resize((width, HEIGHT * width // row.width)) for row in rows)
    picture = Image.new("RGB", (width, top.height + GAP + bottom.height), "white")
    picture.paste(top)
    picture.paste(bottom, (0, top.height + GAP))
    picture.save(ROOT / "docs" / "games.png", optimize=True)


if __name__ == "__main__":
    main()
