"""A student's own search, as something to step through."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from ..running.expansions import Expansion
from ..running.run import run
from ..search.result import SearchResult
from .finished import FinishedSearch
from .own_arguments import arguments_for
from .own_log import OwnLog, likeliest_log
from .own_run import OwnRun, name_of, run_own
from .recording import SearchRecording

TIMEOUT = 5  # seconds, as in `check`
MAX_WATCHED, MAX_WATCHED_CELLS = 5_000, 250_000  # expansions beside the code, and their boards
UNSEEN = (
    "No expansion could be seen. We see calls of legal_moves, actions or getSuccessors, "
    "and lookups of graph[node]."
)
INFERRED = "Where several ways reach a state, the one shown is inferred from the order."


def record_own(
    start: Any, algorithm: Callable[..., object], heuristic: Any, limit: int
) -> FinishedSearch:
    arguments, estimate = arguments_for(algorithm, start, heuristic)
    ran = run_own(start, algorithm, arguments, limit, TIMEOUT, keep=True)
    grow = partial(likeliest_log, ran.log, start, moves=ran.moves)
    # The heuristic may fail or hang here too, and then the reason says so already.
    with_h = run(partial(grow, estimate), timeout=6 * TIMEOUT).value if estimate else None
    log = with_h or grow(lambda state: 0)
    search = _finished(log, name_of(algorithm), ran, 1 if with_h else None, heuristic)
    search.note = UNSEEN if ran.expanded is None and not ran.reason else INFERRED * log.is_inferred
    return search


def watched_search(
    expansions: Sequence[Expansion], start: object, moves: Sequence[Any] | None
) -> tuple[SearchRecording, list[int]] | None:
    """The tree for `watch`, with the step of each expansion; or None if the run was no search.

    moves: a solution from `start`, if the whole run was recorded and it found one.
    """
    if len(expansions) < 2 or not hasattr(root := expansions[0].state, "board"):
        return None
    kept = expansions[: min(MAX_WATCHED, MAX_WATCHED_CELLS // max(1, np.size(root.board)))]
    moves = moves if len(kept) == len(expansions) and root == start else None
    log = likeliest_log(kept, root, lambda state: 0, moves)
    if not log.generated:
        return None
    search = _finished(log, "search", OwnRun(moves, None, "", log.expanded, 0), None, None)
    return SearchRecording(search), [expansion.step or 0 for expansion in kept]


def _finished(
    log: OwnLog, name: str, ran: OwnRun, weight: float | None, heuristic: object
) -> FinishedSearch:
    goal = None if ran.moves is None else log.goal_of(ran.moves)
    made, waited = (None, None) if ran.expanded is None else (log.generated, log.max_frontier)
    result = SearchResult(
        name, ran.moves, ran.reason, ran.expanded, made, waited, ran.seconds, ran.cost
    )
    return FinishedSearch(result, log, goal, weight, heuristic)
