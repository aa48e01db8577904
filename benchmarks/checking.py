"""How many times slower a student's search is inside `check`. It prints a JSON object."""

import json
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from ipypuzzles import SlidingState, State


def bfs(start: State[Any]) -> list[Any]:
    frontier, reached = deque([(start, list[Any]())]), {start}
    while True:
        state, moves = frontier.popleft()
        if state.solved:
            return moves
        for move in state.legal_moves():
            if (child := state.apply(move)) not in reached:
                reached.add(child)
                frontier.append((child, [*moves, move]))


def processor_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    assert work()
    return time.process_time() - began


def main() -> None:
    start = SlidingState.random(3, distance=18, seed=1)
    alone = min(processor_seconds(lambda: bfs(start)) for _ in range(5))
    checked = min(processor_seconds(lambda: start.check(bfs, start)) for _ in range(5))
    print("\n" + json.dumps({"value": checked / alone}))


if __name__ == "__main__":
    main()
