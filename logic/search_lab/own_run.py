"""Running a student's own search, and checking the path that it gives."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..core.costs import total_cost
from ..grading.attempt import Attempt
from ..grading.check import SolverCall, try_solver
from ..running.expansions import Expansion, Expansions
from ..running.failure import Failure
from ..running.run import Run, run
from ..search.graph import GraphState, graph_of
from ..search.heuristics import HeuristicFormError
from ..search.textbook import ProblemState, frozen
from ..util.arguments import is_number
from ..util.numbers import tidy
from ..util.wording import brief, counted

MAX_PATH = 100_000  # nodes; a longer chain of parents must be a circle


class OwnRun(NamedTuple):
    """`expanded` is None if no expansion could be seen. `log` is filled only on request."""

    moves: Sequence[Any] | None
    cost: float | None
    reason: str
    expanded: int | None
    seconds: float
    log: Sequence[Expansion] = ()


class NoSolutionError(Exception):
    """Why what a search returned is no solution."""


def run_own(
    start: Any,
    algorithm: Callable[..., object],
    arguments: Sequence[Any],
    limit: int,
    timeout: float,
    *,
    keep: bool = False,
) -> OwnRun:
    """With `keep`, the result has the log of its expansions."""
    name = name_of(algorithm)
    is_problem = isinstance(start, ProblemState)
    expansions = Expansions(start.rules.problem if is_problem else start, limit, keep=keep)
    ran: Run | Attempt
    graph, report = graph_of(start), None
    checked = start if graph is None else GraphState(graph, graph.start)
    if is_problem and graph is None:
        ran = run(lambda: algorithm(*arguments), [expansions], timeout)
    else:
        call = SolverCall(algorithm, arguments, {}, timeout, allow_help=True)
        ran, findings = try_solver(checked, call, expansions=expansions)
        report = findings.report

    moves: Sequence[Any] | None = None
    cost, reason = None, ""
    if expansions.over_limit:
        reason = f"no solution within the limit of {counted(limit, 'expansion')}"
    elif ran.failure:
        reason = failure_note(ran.failure, name)
    elif report is None or (is_problem and _is_node(ran.value)):
        try:
            moves, cost = _follow(start, ran.value)
        except NoSolutionError as error:
            reason = f"{name} {error}"
    elif report:
        moves = list(report.moves) if is_problem else report.moves
        cost = total_cost(checked, report.moves)
    else:
        reason = report.reason
    count = min(expansions.count, limit)
    is_seen = count or expansions.over_limit or (moves is not None and start.solved)
    return OwnRun(
        moves, cost, reason, count if is_seen else None, ran.seconds, expansions.log[:limit]
    )


def name_of(algorithm: object) -> str:
    return str(getattr(algorithm, "__name__", "function"))


def failure_note(failure: Failure, name: str) -> str:
    """What went wrong, for a result that reports it instead of raising."""
    if isinstance(failure.error, HeuristicFormError):
        return str(failure.error)
    return failure.describe(name.replace("<lambda>", "the function"), command="")


def _is_node(value: object) -> bool:
    return hasattr(value, "state") and hasattr(value, "parent")


def _follow(start: ProblemState, value: Any) -> tuple[list[Any], float]:
    """The actions and the cost of an answer: a goal's node, its actions, or its states."""
    if type(value) is tuple and len(value) == 2 and any(map(is_number, value)):
        value = next((part for part in value if isinstance(part, list)), value)  # with its cost
    if _is_node(value):
        node, value = value, []
        while _is_node(node) and len(value) < MAX_PATH:
            value.append(node.state)
            node = node.parent
        value.reverse()
    if value is None:
        raise NoSolutionError("returned None")
    unreadable = f"returned {brief(value)}; we can read a list of actions or of states, or a node"
    if not isinstance(value, Sequence) or isinstance(value, str):
        raise NoSolutionError(unreadable)
    steps, at, moves = list(map(frozen, value)), start, []
    first_moves = [frozen(c.action) for c in start.children() if c != start]
    are_states = steps[:1] == [frozen(start.state)] and steps[0] not in first_moves
    for step in steps[are_states:]:
        ways = [(frozen(c.state if are_states else c.action), c) for c in at.children()]
        if not (fitting := [child for name, child in ways if name == step]):
            is_step = not ways or any(type(name) is type(step) for name, _ in ways)
            wrong = f"gave a path with {brief(step)}, which cannot follow {brief(at)}"
            raise NoSolutionError(wrong if is_step else unreadable)
        at = min(fitting, key=lambda child: child.step_cost)
        moves.append(at.action)
    if not at.solved:
        raise NoSolutionError(f"gave a path that ends at {brief(at)}, which is no goal")
    return moves, tidy(at.path_cost)
