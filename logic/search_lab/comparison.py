"""The table of the classic assignment."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass
from itertools import product
from statistics import fmean
from typing import Any, TypeAlias

from ..core.progress import progress
from ..running.failure import Failure
from ..search.conventions import Conventions
from ..search.graph import Graph
from ..search.heuristics import Heuristic, read_heuristic
from ..search.result import SearchResult, cost_text
from ..search.search import BLIND, INFORMED, read_state, search
from ..util.arguments import one_of, whole_number
from ..util.tables import html_table, spreadsheet_text, text_table
from .own_arguments import arguments_for, takes_heuristic
from .own_run import OwnRun, failure_note, name_of, run_own

Algorithm: TypeAlias = str | Callable[..., Any]
Row: TypeAlias = dict[str, Any]

TIMEOUT = 120  # seconds, for a student's own algorithm
HEADINGS = [
    "depth",
    "algorithm",
    "heuristic",
    "solved",
    "length",
    "cost",
    "expanded",
    "seconds",
    "note",
]


@dataclass(frozen=True, repr=False)
class Comparison:
    """Shows the means by depth. `rows` has a dict for each single run, for `pandas.DataFrame`.

    Its keys are state, depth, algorithm, heuristic, length, expanded, seconds, note and cost.
    """

    rows: list[Row]

    def _means(self) -> list[list[str]]:
        groups = defaultdict(list)
        for row in sorted(self.rows, key=lambda row: (row["depth"] is None, row["depth"])):
            groups[row["depth"], row["algorithm"], row["heuristic"]].append(row)
        table, costs_matter = [], any(row.get("cost") != row["length"] for row in self.rows)
        unknown = "?" * any(row["depth"] is not None for row in self.rows)  # or else no column
        for (depth, algorithm, heuristic), runs in groups.items():
            lengths = [run["length"] for run in runs if run["length"] is not None]
            costs = [run["cost"] for run in runs if run.get("cost") is not None]
            counts = [run["expanded"] for run in runs]
            table.append(
                [
                    unknown if depth is None else str(depth),
                    algorithm,
                    heuristic or "",
                    f"{len(lengths)} of {len(runs)}",
                    f"{fmean(lengths):,.1f}" if lengths else "",
                    cost_text(fmean(costs)) if costs and costs_matter else "",
                    "?" if None in counts else f"{fmean(counts):,.0f}",
                    f"{fmean(run['seconds'] for run in runs):.3f}",
                    max(run["note"] for run in runs),
                ]
            )
        return table

    def __repr__(self) -> str:
        return text_table(HEADINGS, self._means())

    def _repr_html_(self) -> str:
        return html_table(HEADINGS, self._means())


def compare(
    states: Iterable[Any],
    algorithms: Iterable[Algorithm] | Algorithm = ("bfs", "astar"),
    heuristics: Iterable[Heuristic | str | None] | Heuristic | str | None = None,
    *,
    limit: int = 1_000_000,
    ties: str | None = None,
    goal_test: str | None = None,
    tree_search: bool = False,
) -> Comparison:
    """Run each algorithm, with each heuristic if it uses one, on each state, graph or problem.

    The arguments are as for `search`. The last three apply only to our algorithms.

    An algorithm may also be your own function. It takes the state or the problem, or for a graph
    also `(graph, start, goal)`, and after that perhaps the heuristic. It returns moves, a path, or
    the goal's node, and we check them. Its calls of `legal_moves`, `actions` or `getSuccessors`, or
    its lookups of `graph[node]`, are its expansions; if we see none, `expanded` is None. Counting
    slows it, so compare expansions and not seconds. It is stopped after two minutes.
    """
    whole_number("limit", limit, 0)
    conventions = Conventions(ties, goal_test, tree_search)
    starts = [read_state(state) for state in _several(states)]
    algorithms, guides = _several(algorithms), _several(heuristics) or [None]
    algorithm_names, guide_names = _names(algorithms), _names(guides)
    for start, heuristic in product(starts[:1], guides):
        read_heuristic(heuristic, start)
    runs = [
        (number, algorithm, guide)
        for number, start in enumerate(starts)
        for algorithm in range(len(algorithms))
        for guide in (range(len(guides)) if _is_informed(algorithms[algorithm], start) else [None])
    ]

    rows = []
    with progress("Comparing", "runs", len(runs)) as advance:
        depths = [getattr(start, "distance", None) for start in starts]
        for number, algorithm, guide in runs:
            heuristic, name = (None, None) if guide is None else (guides[guide], guide_names[guide])
            row = {"state": number, "depth": depths[number]}
            row |= {"algorithm": algorithm_names[algorithm], "heuristic": name}
            row |= _run(starts[number], algorithms[algorithm], heuristic, limit, conventions)
            rows.append({key: spreadsheet_text(value) for key, value in row.items()})
            advance()
    return Comparison(rows)


def _several(given: Any) -> list[Any]:
    if isinstance(given, Mapping) and not isinstance(given, Graph):
        raise ValueError(
            "compare takes lists, not dicts; a function goes by its own name, a table of "
            "estimates goes in a list, and a dict of neighbours in Graph(edges, start, goal)"
        )
    is_one = (
        isinstance(given, str | Graph) or hasattr(given, "apply") or hasattr(given, "adjacency")
    )
    return [given] if is_one or not isinstance(given, Iterable) else list(given)


def _names(methods: list[Any]) -> list[str | None]:
    """Functions that share a name, as lambdas do, are numbered."""
    names: list[str | None] = []
    for number, method in enumerate(methods, 1):
        name = method if isinstance(method, str | None) else name_of(method)
        name = "table" if isinstance(method, Mapping) else name
        names.append(f"{name} {number}" if name in names else name)
    return names


def _is_informed(algorithm: Algorithm, start: Any) -> bool:
    if not callable(algorithm):
        return one_of("algorithm", algorithm, BLIND + INFORMED) in INFORMED
    return takes_heuristic(algorithm, start)


def _run(
    start: Any, algorithm: Algorithm, heuristic: Any, limit: int, conventions: Conventions
) -> Row:
    ran: OwnRun | SearchResult
    if callable(algorithm):
        arguments = arguments_for(algorithm, start, heuristic).values
        ran = run_own(start, algorithm, arguments, limit, TIMEOUT)
    else:
        try:
            ran = search(start, algorithm, heuristic, limit=limit, **asdict(conventions))
        except Exception as error:
            if not callable(heuristic):
                raise
            ran = OwnRun(None, None, failure_note(Failure.of(error), "the search"), None, 0.0)
    length = None if ran.moves is None else len(ran.moves)
    effort = {"expanded": ran.expanded, "seconds": ran.seconds}
    return {"length": length, **effort, "note": ran.reason, "cost": ran.cost}
