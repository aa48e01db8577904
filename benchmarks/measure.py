"""One measurement, in a process of its own so that peak memory means something.

    python benchmarks/measure.py NAME [ARGUMENT...] [numpy]

prints {"value": ..., "megabytes": ...}. With `numpy`, numba is hidden.
"""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

if "numpy" in sys.argv:
    sys.modules["numba"] = None  # type: ignore[assignment]
else:
    import numba  # noqa: F401  (once it is imported, even short searches use it)

import numpy as np
from probe import KORF, photo, report, seconds

import ipypuzzles as puzzles
from ipypuzzles.logic.bricks.arena.standings import half_width
from ipypuzzles.logic.hanoi.recursion import hanoi

WATCHED_BOARD = "053/842/167"
SMALLEST_SCORED_TILE = 20  # pixels; a smaller one has too little edge to go on


def korf(numbers: range | tuple[int, ...]) -> float:
    puzzles.SlidingState(goal=range(16), seed=0).solution()  # warms the tables
    lines, total = KORF.read_text().splitlines(), 0.0
    for number in numbers:
        _, tiles, fewest = lines[number].split("\t")
        state = puzzles.SlidingState(board=tiles, goal=range(16))
        total += seconds(state.solution)
        assert len(state.solution()) == int(fewest)
    return total


def korf_four() -> float:
    return korf((12, 42, 55, 79))


def korf_hundred() -> float:
    return korf(range(1, 101))


def tables() -> float:
    with tempfile.TemporaryDirectory() as os.environ["IPYPUZZLES_HOME"]:
        return seconds(lambda: puzzles.SlidingState(4).estimate("pattern_database"))


def audit() -> float:
    return seconds(lambda: puzzles.audit("manhattan"))


def watched_astar() -> tuple[Any, float]:
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
    from programs import astar

    game, views = puzzles.Sliding(board=WATCHED_BOARD), []
    game.watch(astar, game.state.goal_state.tiles)  # imports what it needs
    taken = seconds(lambda: views.append(game.watch(astar, game.state.tiles)))
    assert views[0].report.optimal
    assert 200_000 <= views[0].length < 220_000
    return views[0], taken


def watching() -> float:
    return watched_astar()[1]


def watch_seek() -> float:
    view, _ = watched_astar()

    def seek(cursor: int) -> None:
        view.cursor = cursor
        view.get_state("_snapshot")

    cursors = np.random.default_rng(0).integers(view.length, size=200).tolist()
    return max(seconds(partial(seek, cursor)) for cursor in cursors)


def by_rows() -> float:
    return max(seconds(puzzles.SlidingState(20, seed=seed).solution) for seed in range(5))


def hanoi_array(count: int) -> float:
    moves = puzzles.HanoiState(64).solution()[2**63 : 2**63 + count]
    return count / seconds(lambda: np.array(moves))


def hanoi_generator() -> float:
    return 10**6 / seconds(lambda: list(islice(hanoi(64, 0, 2, 1), 10**6)))


def hanoi_seek(discs: int) -> float:
    game = puzzles.Hanoi(discs)
    game.solve()
    cursors = np.random.default_rng(0).integers(0, game.length, 200, np.uint64).tolist()
    return max(seconds(partial(setattr, game, "cursor", cursor)) for cursor in cursors)


def placements(games: int) -> float:
    puzzles.arena({"bot": "dt10"}, 1, max_pieces=1)  # loads any compiled code
    began = time.perf_counter()
    result = puzzles.arena({"bot": "dt10"}, games, seed=0)
    return float(result.pieces["bot"].sum() / (time.perf_counter() - began))


def mean_lines() -> str:
    bots = {name: name for name in ("dellacherie", "bcts", "dt10", "dt20")}
    result = puzzles.arena(bots, 1000, seed=0, n_jobs=-1)
    return ", ".join(
        f"{name} {lines.mean():,.0f} ± {half_width(lines):.0f}"
        for name, lines in result.lines.items()
    )


def cutting(rows: int, cols: int) -> float:
    picture = puzzles.load_picture(photo())
    return min(seconds(lambda: puzzles.JigsawState(picture, (rows, cols))) for _ in range(5))


def jigsaw_slowest(call: str) -> float:
    """Of `back` or `hint`, from every cursor of a solution, with and without `rotate`."""

    def shown(game: puzzles.Jigsaw) -> None:
        getattr(game, call)()
        game.get_state("_snapshot")

    def timed(game: puzzles.Jigsaw, cursor: int) -> float:
        game.cursor = cursor
        return seconds(partial(shown, game))

    times = []
    for rotate in (False, True):
        game = puzzles.Jigsaw(pieces=(40, 50), seed=0, rotate=rotate)
        game.solve()
        # Backwards, so that no hint can go on from the one before.
        cursors = range(game.length, -1, -1)
        passes = [[timed(game, cursor) for cursor in cursors] for _ in range(2)]
        times += map(min, *passes)  # among thousands of calls, the system holds up a few
    return max(times)


def reassembly(side: int) -> float:
    from skimage import data

    tiles, answer = puzzles.cut_tiles(data.retina(), side, seed=0)
    return seconds(lambda: puzzles.reassemble(tiles, answer.shape))


def small_photographs() -> list[Any]:
    from skimage import data

    photographs = [data.astronaut(), data.chelsea(), data.coffee(), data.rocket()]
    return [*photographs, *data.stereo_motorcycle()[:2]]


def large_photographs() -> list[Any]:
    """The nature photographs of the MATE desktop, unpacked from Debian's package."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["apt-get", "-qq", "download", "mate-backgrounds"], cwd=folder, check=True)
        subprocess.run(["dpkg", "--extract", *Path(folder).glob("*.deb"), folder], check=True)
        paths = sorted(Path(folder).glob("usr/share/backgrounds/mate/nature/*.jpg"))
        assert len(paths) == 12
        return [puzzles.load_picture(path) for path in paths]


def accuracy(photographs: str, count: int | None = None) -> float:
    """The mean over those that are large enough for about `count` tiles."""
    scores = []
    for picture in {"small": small_photographs, "large": large_photographs}[photographs]():
        side = int((picture[..., 0].size / count) ** 0.5) if count else 28
        if side >= SMALLEST_SCORED_TILE:
            tiles, answer = puzzles.cut_tiles(picture, side, seed=0)
            found = puzzles.reassemble(tiles, answer.shape)
            scores.append(puzzles.neighbour_accuracy(found, answer))
    return 100 * float(np.mean(scores))


def first_game(name: str) -> dict[str, float]:
    """In a new Python, without its own start."""
    work = "import anywidget" if name == "anywidget" else f"import ipypuzzles; ipypuzzles.{name}()"
    code = f"from time import perf_counter as now; t = now(); {work}; t = now() - t\n"
    code += "import probe; print(t, probe.peak_megabytes())"
    runs = [subprocess.check_output([sys.executable, "-c", code]).split() for _ in range(15)]
    value, megabytes = min(tuple(map(float, run)) for run in runs)
    return {"value": value, "megabytes": megabytes}


if __name__ == "__main__":
    report(globals())
