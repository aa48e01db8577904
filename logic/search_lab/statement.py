"""What a figure must state for a student to repeat its search by hand."""

from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from itertools import groupby, pairwise
from typing import Any

from ..core.notation import notation_of
from ..drawing.look import place_of
from ..games.maze.layout import STEPS
from ..games.maze.state import MazeState
from ..games.sliding.state import SlidingState
from ..search.graph import graph_of
from ..search.problem import Node
from ..util.wording import listed
from . import rules
from .cards import Faces
from .finished import FinishedSearch

MAX_MOVE_NAMES = 12
SLIDING_HEURISTICS = {
    "manhattan": "the Manhattan distance: each tile's rows and columns from home, added up",
    "misplaced": "the number of misplaced tiles, not counting the blank",
    "linear_conflict": "linear conflict: the Manhattan distance, plus 2 for each tile that must "
    "leave its home row or column to let others pass",
}


def statement(search: FinishedSearch, done: int, nodes: list[Node], kind: str) -> list[str]:
    """Its paragraphs. `kind` is "tree", "map" or "graph", and `nodes` are those that are drawn."""
    log, name = search.log, search.scoring.algorithm
    lines = [*_ends(search).split("\n"), _heuristic(search, nodes, kind), _move_order(search, kind)]
    lines.append(rules.order_rule(search.scoring, log))
    if log.has_rule:
        lines += [rules.goal_rule(name, log), rules.repeat_rule(name, log)]
    if log.has_rule and name in rules.DEEPENING:
        first = log.lives[nodes[0]].born + 1
        shown = f"The picture is of round {search.history.round_at(done)}, from expansion {first}."
        lines.append(f"{rules.round_rule(name)} {shown * (kind != 'graph')}")
    return [line for line in lines if line]


def prints_h(search: FinishedSearch, nodes: list[Node]) -> bool:
    """Whether a sheet must give h on each node, since neither a name nor a table can state it."""
    return not _heuristic_name(search) and Faces(nodes).grids is not None and not search.map


def _text_of(state: Any) -> str:
    """On one line. A board goes row by row."""
    faces = Faces([Node(state, None, None, 0, 0, 0)])
    if not faces.grids:
        return " ".join(faces.labels[0].split())
    symbols = [cell.symbol or ("■" if cell.fill else "_") for cell in faces.grids.cells]
    return " / ".join(" ".join(symbols[cell] for cell in row) for row in faces.grids.boards[0])


def _ends(search: FinishedSearch) -> str:
    start = search.log.start
    if (graph := graph_of(start)) is not None:
        goal = listed(map(str, graph.goals))
    elif hasattr(start, "goal_state"):
        goal = _text_of(start.goal_state)
    else:
        example = f", such as {_text_of(search.goal.state)}" if search.goal else ""
        goal = f"any state that passes the goal test{example}"
    places = " Cells are (row, column), counted from 0." * bool(place_of(start))
    return f"Start: {_text_of(start)}.\nGoal: {goal}.{places}"


def _heuristic_name(search: FinishedSearch) -> str:
    """Only that of a heuristic of ours which can be worked out by hand."""
    start, given = search.log.start, search.heuristic or "manhattan"
    estimate = getattr(type(start), "estimate", None)
    if not isinstance(given, str):
        return ""
    if estimate is MazeState.estimate:
        return "the Manhattan distance: the rows plus the columns to the goal"
    return SLIDING_HEURISTICS.get(given, "") if estimate is SlidingState.estimate else ""


def _heuristic(search: FinishedSearch, nodes: list[Node], kind: str) -> str:
    scoring = search.scoring
    if "h" not in scoring.measures:
        return "g is the cost so far."
    weight = "" if scoring.weight == 1 else f"{scoring.weight:g} × "
    g = f"g is the cost so far{f', and f = g + {weight}h' * ('f' in scoring.measures)}."
    if name := _heuristic_name(search):
        return f"{g} The heuristic h is {name}."
    if kind == "graph" or prints_h(search, nodes):
        return f"{g} The heuristic h is written in each node."
    table = sorted({f"{_text_of(node.state)} {scoring.text(node, 'h')}" for node in nodes})
    return f"{g} The heuristic h is: {', '.join(table)}."


def _move_order(search: FinishedSearch, kind: str) -> str:
    start = search.log.start
    if (graph := graph_of(start)) is not None and search.log.has_rule:
        lists = {node: list(map(str, graph.costs[node])) for node in graph}
        if all(names == sorted(names, key=str.casefold) for names in lists.values()):
            return "The order of moves is alphabetical."
        orders = [f"from {node}: {', '.join(names)}" for node, names in lists.items() if names[1:]]
        return f"The order of moves is, {'; '.join(orders)}."
    if isinstance(start, SlidingState) and search.log.has_rule:
        return "The order of moves is: the tile above, left of, right of and below the blank."
    if type(start) is MazeState and search.log.has_rule:
        return f"The order of moves is: {', '.join(STEPS)}."
    families = [
        list(row) for parent, row in groupby(search.log.lives, lambda n: n.parent) if parent
    ]
    if kind == "map" and (order := _one_order(map(_move_names, families))):
        return f"The order of moves is: {', '.join(order)}."
    if kind == "tree":
        return "The order of moves is that of the children in the tree, from left to right."
    return "For the order of moves, see the figure that tree=True gives."


def _move_names(children: list[Node]) -> list[str]:
    states = [(child.parent.state, child.move) for child in children if child.parent]
    return [notation_of(state).move_text(state, move) for state, move in states]


def _one_order(lists: Iterable[list[str]]) -> list[str]:
    """An order of all the names that agrees with each list, if there is a short one."""
    sorter = TopologicalSorter[str]()
    for names in lists:
        sorter.add(names[0])
        for before, after in pairwise(names):
            sorter.add(after, before)
    try:
        order = list(sorter.static_order())
    except CycleError:
        return []
    return order if len(order) <= MAX_MOVE_NAMES else []
