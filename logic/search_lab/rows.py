"""A search as the table that one fills in when tracing it by hand."""

from bisect import bisect_left
from collections import defaultdict
from typing import Any

from ..search.problem import Node
from ..search.textbook import given_state
from ..util.errors import TooLarge
from .log import LoggedProblem
from .scoring import Scoring

MAX_ENTRIES = 50_000_000  # of all the frontiers together


def rows_of(log: LoggedProblem, scoring: Scoring) -> list[dict[str, Any]]:
    ranked = log.ranked()
    # The ranks of the nodes that join or leave the frontier at each step.
    changes: dict[int, list[int]] = defaultdict(list)
    entries = 0
    for rank, node in enumerate(ranked):
        life = log.lives[node]
        left = life.left if life.left is not None else log.expanded + 1
        if left > life.born:
            changes[life.born].append(rank)
            changes[left].append(rank)
            entries += left - life.born
    if entries > MAX_ENTRIES:
        raise TooLarge(
            f"the frontiers of these rows would list {entries:,} states, and {MAX_ENTRIES:,} is "
            "the most; make the view with a smaller limit="
        )

    rows = []
    ranks: list[int] = []
    frontier: list[Any] = []
    for step in range(log.expanded + 1):
        for rank in changes[step]:
            index = bisect_left(ranks, rank)
            if ranks[index : index + 1] == [rank]:
                del ranks[index], frontier[index]
            else:
                ranks.insert(index, rank)
                frontier.insert(index, given_state(ranked[rank].state))
        if step:
            rows.append(_row(step, log.expansions[step - 1], scoring, frontier.copy()))
    return rows


def _row(step: int, node: Node, scoring: Scoring, frontier: list[Any]) -> dict[str, Any]:
    costs: dict[str, float] = {measure: scoring.value(node, measure) for measure in scoring.known}
    state = given_state(node.state)
    return {"step": step, "state": state, "move": node.move, **costs, "frontier": frontier}
