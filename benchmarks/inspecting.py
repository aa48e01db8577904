"""The Inspector, in a process of its own.

    python benchmarks/inspecting.py NAME

prints {"value": ..., "megabytes": ...}.
"""

from functools import partial
from statistics import median
from typing import Any

from probe import report, seconds

import ipypuzzles as puzzles


def send(widget: Any, kind: str, **fields: Any) -> None:
    widget._receive({"type": kind, **fields}, [])


def opened(game: Any) -> Any:
    inspector = game.inspect(filled=lambda board: (board > 0).sum(axis=0), mask=lambda b: b > 0)
    send(inspector, "view", name="benchmark", open=True)
    return inspector


def drawn(game: Any, inspector: Any) -> None:
    game.get_state("_snapshot")
    inspector.get_state("_snapshot")


def moving() -> float:
    """The median seconds for a move of Bricks, with its snapshot and its Inspector's."""
    game = puzzles.Bricks(seed=1)
    game.solve(pieces=100)
    inspector = opened(game)

    def move() -> None:
        game.step()
        drawn(game, inspector)

    return median(seconds(move) for _ in range(game.length))


def pointing() -> float:
    """Seconds for the first pointing, which traces, on the slowest of the default boards."""

    def point(game: Any, inspector: Any) -> None:
        send(inspector, "point", cell=[0, 0])  # at the board, so that both functions are traced
        drawn(game, inspector)

    kinds = puzzles.Hanoi, puzzles.Sliding, puzzles.Bricks, puzzles.Jigsaw, puzzles.Maze
    games = [*(kind() for kind in kinds), puzzles.Bricks("modern")]
    return max(
        median(seconds(partial(point, game, opened(game))) for _ in range(5)) for game in games
    )


if __name__ == "__main__":
    report(globals())
