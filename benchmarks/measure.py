"""One measurement, in a process of its own so that peak memory means something.

    python benchmarks/measure.py NAME [ARGUMENT...] [numpy]

prints {"value": ..., "megabytes": ...}. With `numpy`, numba is hidden.
"""

import inspect
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Any

if "numpy" in sys.argv:
    sys.modules["numba"] = None  # type: ignore[assignment]
else:
    import numba  # noqa: F401  (once it is imported, even short searches use it)

import bots
import numpy as np
from probe import KORF, photo, report, seconds

import ipypuzzles as puzzles
from ipypuzzles.logic.arena.standings import half_width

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


def searching() -> float:
    """The best of five passes over three searches whose moves all cost 1."""
    hardest, towers = puzzles.SlidingState(board="867/254/301"), puzzles.HanoiState(8)
    searches = [(hardest, "astar"), (towers, "bfs"), (towers, "ucs")]
    return min(seconds(lambda: [puzzles.search(*each) for each in searches]) for _ in range(5))


def watching() -> float:
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
    from programs import astar

    game, views = puzzles.Sliding(board=WATCHED_BOARD), []
    game.watch(astar, game.state.goal_state.tiles)  # imports what it needs
    taken = seconds(lambda: views.append(game.watch(astar, game.state.tiles)))
    assert views[0].report.optimal
    assert 200_000 <= views[0].length < 220_000
    return taken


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


def bot_speed(name: str, rules: str) -> float:
    """Placements a second, over the same two games played again and again for two seconds."""
    play = partial(puzzles.arena, {name: getattr(bots, name, name)}, 2, rules=rules, seed=0)
    play(max_pieces=1)  # imports what it needs
    began, pieces = time.perf_counter(), 0
    while time.perf_counter() < began + 2:
        pieces += int(play(max_pieces=150).pieces[name].sum())
    return pieces / (time.perf_counter() - began)


def contest(entries: int, games: int) -> dict[str, float]:
    """With no figure for memory, since the entries have processes of their own."""
    with tempfile.TemporaryDirectory() as folder:
        for number in range(entries):
            entry = f"{inspect.getsource(bots)}\nHOLE = {3 + number / 10}\nbot = by_features\n"
            Path(folder, f"student{number}.py").write_text(entry, "utf-8")
        began = time.perf_counter()
        result = puzzles.arena(folder, games, rules="classic", seed=0, max_pieces=500, n_jobs=2)
        taken = time.perf_counter() - began
    assert not any(result.errors.values())
    assert sum(row["pieces"] for row in result.rows) > 0.95 * entries * games * 500
    return {"value": taken}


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
