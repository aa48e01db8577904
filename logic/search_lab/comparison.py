"""The table of the classic assignment."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from statistics import fmean
from typing import Any, TypeAlias

from ..core.costs import has_unit_costs, total_cost
from ..core.progress import progress
from ..search.heuristics import Heuristic, failure_note, read_heuristic
from ..search.result import cost_text
from ..search.search import BLIND, INFORMED, read_state, search
from ..util.arguments import one_of, whole_number
from ..util.tables import html_table, text_table
from .own import run_own, takes_heuristic

Algorithm: TypeAlias = str | Callable[..., Any]
Row: TypeAlias = dict[str, Any]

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
    """Shows the means by depth. `rows` has a dict for each single run, for `pandas.DataFrame`."""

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
            table.append(
                [
                    unknown if depth is None else str(depth),
                    algorithm,
                    heuristic or "",
                    f"{len(lengths)} of {len(runs)}",
                    f"{fmean(lengths):,.1f}" if lengths else "",
                    cost_text(fmean(costs)) if costs and costs_matter else "",
                    f"{fmean(run['expanded'] for run in runs):,.0f}",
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
) -> Comparison:
    """Run each algorithm, with each heuristic if it uses one, on each state or problem.

    Algorithms and heuristics are as for `search`. An algorithm may also be your own function of
    a state, or of a state and a heuristic, that gives moves as `check` takes them. Its effort is
    counted by its calls of `legal_moves`. Each run stops after `limit` expansions.
    """
    whole_number("limit", limit, 0)
    starts = [read_state(state) for state in _several(states)]
    algorithms, guides = _several(algorithms), _several(heuristics) or [None]
    names = _names(algorithms) | _names(guides)
    methods = [
        (algorithm, heuristic)
        for algorithm in algorithms
        for heuristic in (guides if _is_informed(algorithm) else [None])
    ]
    for start, heuristic in product(starts[:1], guides):
        read_heuristic(heuristic, start)

    rows = []
    with progress("Comparing", "runs", len(starts) * len(methods)) as advance:
        for number, start in enumerate(starts):
            depth = getattr(start, "distance", None)
            for algorithm, heuristic in methods:
                row = {"state": number, "depth": depth}
                row |= {"algorithm": names[algorithm], "heuristic": names[heuristic]}
                rows.append(row | _run(start, algorithm, heuristic, limit))
                advance()
    return Comparison(rows)


def _several(given: Any) -> list[Any]:
    if isinstance(given, Mapping):
        raise ValueError("compare takes lists, not dicts; a function goes by its own name")
    one = isinstance(given, str) or hasattr(given, "apply") or not isinstance(given, Iterable)
    return [given] if one else list(given)


def _names(methods: list[Any]) -> dict[Any, str | None]:
    """Functions that share a name, as lambdas do, are numbered."""
    names: dict[Any, str | None] = {None: None}
    for method in methods:
        name = method if isinstance(method, str) else getattr(method, "__name__", "function")
        names.setdefault(method, f"{name} {len(names)}" if name in names.values() else name)
    return names


def _is_informed(algorithm: Algorithm) -> bool:
    if not callable(algorithm):
        return one_of("algorithm", algorithm, BLIND + INFORMED) in INFORMED
    return takes_heuristic(algorithm)


def _run(start: Any, algorithm: Algorithm, heuristic: Heuristic | str | None, limit: int) -> Row:
    if isinstance(algorithm, str):
        try:
            result = search(start, algorithm, heuristic, limit=limit)
        except Exception as error:
            if not callable(heuristic):
                raise
            return _row(None, 0, 0.0, failure_note(error, "the search"), None)
        length = None if result.moves is None else len(result.moves)
        return _row(length, result.expanded, result.seconds, result.reason, result.cost)

    run = run_own(start, algorithm, heuristic, limit)
    if run.moves is None:
        return _row(None, run.expanded, run.seconds, run.reason, None)
    cost = run.moves.length if has_unit_costs(start) else total_cost(start, run.moves)
    return _row(run.moves.length, run.expanded, run.seconds, run.reason, cost)


def _row(length: int | None, expanded: int, seconds: float, note: str, cost: float | None) -> Row:
    return {"length": length, "expanded": expanded, "seconds": seconds, "note": note, "cost": cost}
