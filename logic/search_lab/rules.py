"""The rules that a search followed, in words, for Predict and for exam sheets."""

from .log import LoggedProblem
from .scoring import Measure, Scoring

TITLES = {
    "bfs": "Breadth-first search",
    "dfs": "Depth-first search",
    "ucs": "Uniform-cost search",
    "iddfs": "Iterative deepening",
    "bidirectional": "Bidirectional search",
    "greedy": "Greedy best-first search",
    "astar": "A*",
    "weighted": "Weighted A*",
    "idastar": "IDA*",
}
LOWEST: dict[str, Measure] = {"ucs": "g", "greedy": "h", "astar": "f", "weighted": "f"}
DEEPENING = ("iddfs", "idastar")
TIES = {
    "first": "the node that joined the frontier first",
    "last": "the node that joined the frontier last",
    "name": "the name that comes first in alphabetical order",
}


def ranked_by(algorithm: str, log: LoggedProblem) -> tuple[Measure, ...]:
    """What it takes the lowest of, and what breaks a tie. With none, it goes by depth."""
    if algorithm not in LOWEST:
        return ()
    return (
        ("f", "h")
        if LOWEST[algorithm] == "f" and not log.conventions.ties
        else (LOWEST[algorithm],)
    )


def order_rule(scoring: Scoring, log: LoggedProblem) -> str:
    """Which node is expanded next."""
    if not log.has_rule:
        return f"The function {scoring.algorithm} decides which node is next."
    name, measures = scoring.algorithm, ranked_by(scoring.algorithm, log)
    if measures:
        first = f"The node with the lowest {measures[0]} is next."
    elif name == "bidirectional":
        first = "The two sides take a layer each in turn, the start's side first."
    else:
        first = f"The {'shallowest' if name == 'bfs' else 'deepest'} node is next."
    ties = [
        *(f"the lowest {measure}" for measure in measures[1:]),
        TIES[log.conventions.ties or "first"],
    ]
    if log.conventions.ties == "name":
        ties.append(TIES["first"])
    return f"{first} Ties go to {', then to '.join(ties)}."


def goal_rule(algorithm: str, log: LoggedProblem) -> str:
    if algorithm == "bidirectional":
        return "The search stops when it generates a state that the other side has reached."
    if log.conventions.goal_test == "generate":
        within = " within the bound" * (algorithm in DEEPENING)
        return f"The goal is tested when a node is generated{within}."
    return (
        "The goal is tested when a node is taken from the frontier to be expanded. "
        "The goal itself is not expanded."
    )


def repeat_rule(algorithm: str, log: LoggedProblem) -> str:
    """What becomes of a child whose state has been reached before."""
    if log.conventions.tree_search:
        return "This is a tree search: it keeps no record of states, so a state may come again."
    if algorithm in DEEPENING:
        return "A child is dropped if its state is already on the path to it."
    rule = "This is a graph search: a child is dropped if its state has been"
    if algorithm == "dfs":
        return f"{rule} expanded. If its state is in the frontier, the child replaces that node."
    if LOWEST.get(algorithm) in ("g", "f"):
        return f"{rule} reached before, unless its g is lower. Then it replaces the earlier node."
    return f"{rule} reached before."


def round_rule(algorithm: str) -> str:
    bounds = (
        "Round 1 has the depth bound 0, round 2 the bound 1, and so on."
        if algorithm == "iddfs"
        else "Round 1's bound is the start's f, and each later one is the least f that was cut off."
    )
    return (
        f"{bounds} A node at the bound is expanded, and a child beyond it is cut off. "
        "Expansions are numbered from 1 through all the rounds."
    )
