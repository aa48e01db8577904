"""Takes the manual's pictures from the real widgets, in JupyterLab.

python scripts/take_pictures.py [NAME...]
"""

import io
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PIL import Image

ROOT = Path(__file__).parents[1]
WINDOW = {"width": 1120, "height": 740}

GRAPH = """\
edges = [("S", "A", 1), ("S", "B", 4), ("A", "B", 2), ("A", "G", 9), ("B", "G", 3)]
graph = Graph(edges, "S", "G", heuristic={"S": 5, "A": 4, "B": 3, "G": 0})
"""
RAT = """\
def solve(maze, row, col):
    if not (0 <= row < 5 and 0 <= col < 7):
        return False
    if maze[row][col] != ".":
        return False
    maze[row][col] = "*"
    if (row, col) == (4, 6):
        return True
    for dr, dc in [(1, 0), (0, 1), (-1, 0)]:
        if solve(maze, row + dr, col + dc):
            return True
    maze[row][col] = "."
    return False

rows = "...#... .#.#.#. .#...#. .####.. ....#.."
view = watch(solve, [list(row) for row in rows.split()], 0, 0)
"""
PICTURES = {
    "start": "game = Hanoi(4); game.queue(['AB', 'AC', 'BC', 'AB']); game.step(4); game.inspect()",
    "hanoi": "game = Hanoi(5); game.solve(); game.step(11); game",
    "sliding": "game = Sliding(4, seed=1); game.hint(); game",
    "bricks": "game = Bricks('modern', seed=2); game.solve(); game.step(60); game",
    "jigsaw": "game = Jigsaw(seed=1); game.solve(); game.step(11); game",
    "maze": "game = Maze(seed=3); game.solve(); game.step(14); game",
    "inspecting": "game = Bricks(size=(8, 8), seed=5); game.solve(); game.step(30)\n"
    "view = game.inspect(); view.expression = '(board > 0).sum(axis=0)'; view",
    "watching": f"{RAT}for _ in range(24): view.next_change()\nview",
    "checking": "game = Hanoi(3); game.check(['AC', 'AB', 'AC']); game.step(2); game",
    "search": f"{GRAPH}view = SearchView(graph, 'astar'); view.step(2); view",
    "search-view": "view = SearchView(SlidingState.random(3, distance=12, seed=2))\n"
    "view.step(3); view",
    "exam": f"{GRAPH}SearchView(graph, 'astar', ties='name').plot(style='print', blank=True)",
}


@contextmanager
def notebook() -> Iterator[Any]:
    """A page of JupyterLab, driven as the tests drive it."""
    sys.path.insert(0, str(ROOT / "tests"))
    from jupyterlab_driver import Lab, browse
    from servers import jupyterlab

    with (
        tempfile.TemporaryDirectory() as folder,
        jupyterlab(Path(folder)) as address,
        browse() as browser,
    ):
        lab = Lab(browser, address)
        lab.page.set_viewport_size(WINDOW)
        lab.command("statusbar:toggle")
        lab.run("from ipypuzzles import *")
        yield lab


def take(lab: Any, code: str) -> Image.Image:
    lab.clear()
    output = lab.run(code).locator(".jp-OutputArea-output")
    shown = output.locator(".ipz-pair, .ipypuzzles, img").first
    shown.scroll_into_view_if_needed()
    lab.frames(40)
    picture = Image.open(io.BytesIO(shown.screenshot(animations="disabled")))
    return picture.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)


if __name__ == "__main__":
    with notebook() as lab:
        for name in sys.argv[1:] or PICTURES:
            path = ROOT / "docs" / "pictures" / f"{name}.png"
            take(lab, PICTURES[name]).save(path, optimize=True)
