"""One measurement, in a process of its own so that peak memory means something.

    python benchmarks/measure.py NAME [numpy]

prints {"value": ..., "megabytes": ...}. With `numpy`, numba is hidden.
"""

import json
import os
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

if "numpy" in sys.argv:
    sys.modules["numba"] = None  # type: ignore[assignment]
else:
    import numba  # noqa: F401  (once it is imported, even short searches use it)

import numpy as np

import ipypuzzles as puzzles
from ipypuzzles.logic.bricks.arena.standings import half_width
from ipypuzzles.logic.hanoi.recursion import hanoi

KORF = Path(__file__).parents[2] / "shared" / "data" / "korf100.tsv"


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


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


def by_rows() -> float:
    return max(seconds(puzzles.SlidingState(20, seed=seed).solution) for seed in range(5))


def hanoi_array() -> float:
    moves = puzzles.HanoiState(64).solution()[2**63 : 2**63 + 10**7]
    return 10**7 / seconds(lambda: np.array(moves))


def hanoi_generator() -> float:
    return 10**6 / seconds(lambda: list(islice(hanoi(64, 0, 2, 1), 10**6)))


def hanoi_seek() -> float:
    game = puzzles.Hanoi(64)
    game.solve()
    cursors = np.random.default_rng(0).integers(0, 2**64 - 1, 200, np.uint64).tolist()
    return max(seconds(partial(setattr, game, "cursor", cursor)) for cursor in cursors)


def placements() -> float:
    puzzles.arena({"bot": "dt10"}, 1, max_pieces=1)  # loads any compiled code
    began = time.perf_counter()
    result = puzzles.arena({"bot": "dt10"}, 100, seed=0)
    return float(result.pieces["bot"].sum() / (time.perf_counter() - began))


def mean_lines() -> str:
    bots = {name: name for name in ("dellacherie", "bcts", "dt10", "dt20")}
    result = puzzles.arena(bots, 1000, seed=0, n_jobs=-1)
    return ", ".join(
        f"{name} {lines.mean():,.0f} ± {half_width(lines):.0f}"
        for name, lines in result.lines.items()
    )


def reassembly() -> float:
    from skimage import data

    tiles, answer = puzzles.cut_tiles(data.retina(), 25, seed=0)
    return seconds(lambda: puzzles.reassemble(tiles, answer.shape))


def accuracy() -> str:
    from skimage import data

    left, right, _ = data.stereo_motorcycle()
    photographs = {
        name: getattr(data, name)() for name in ("astronaut", "chelsea", "coffee", "rocket")
    }
    scores = {}
    for name, picture in (photographs | {"motorcycle left": left, "right": right}).items():
        tiles, answer = puzzles.cut_tiles(picture, 28, seed=0)
        scores[name] = puzzles.neighbour_accuracy(puzzles.reassemble(tiles, answer.shape), answer)
    scores["mean"] = sum(scores.values()) / len(scores)
    return ", ".join(f"{name} {score:.1%}" for name, score in scores.items())


if __name__ == "__main__":
    value = globals()[sys.argv[1]]()
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print("\n" + json.dumps({"value": value, "megabytes": megabytes}))
