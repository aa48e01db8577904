"""What has become of each node of a search, after some number of expansions."""

from itertools import takewhile
from typing import NamedTuple

from ..search.problem import Node
from .log import LoggedProblem

# As in the view. Of the nodes on one cell of a map, the one whose role comes first here is shown.
COLOURS = {
    "path": "#74e093",
    "just expanded": "#ffc21a",
    "frontier": "#8cc8ff",
    "expanded again": "#ff8a50",
    "explored": "#c9d1d9",
    "cut off": "#dcc5f5",
    "duplicate": "#f6b3ad",
}
SIGNS = {"cut off": "✂", "duplicate": "×"}
PATH_LINE = "#17a34a"


class Mark(NamedTuple):
    """`badge` is the step that expanded the node, or the sign of its role, or empty."""

    role: str
    badge: str


def marks_at(
    log: LoggedProblem, done: int, goal: Node | None, *, duplicates: bool = False
) -> dict[Node, Mark]:
    """For the nodes of the present round, parents first. `goal` is None until it is found.

    Without `duplicates`, those that were dropped as soon as they were made are left out.
    """
    steps = {node: step for step, node in enumerate(log.expansions[:done], 1)}
    path = set(log.path_to(goal))
    marks: dict[Node, Mark] = {}
    for node, life in takewhile(lambda pair: pair[1].born <= done, log.lives.items()):
        if node in log.restarts:
            if life.born == done and node not in path:
                break
            marks = {}
        if node in path:
            role = "path"
        elif node in steps:
            latest = "just expanded" if steps[node] == done else "explored"
            role = "expanded again" if life.again else latest
        elif life.waits_at(done):
            role = "frontier"
        else:
            role = "cut off" if life.cut_off else "duplicate"
        if duplicates or role != "duplicate" or life.rank:
            marks[node] = Mark(role, str(steps.get(node, SIGNS.get(role, ""))))
    return marks
