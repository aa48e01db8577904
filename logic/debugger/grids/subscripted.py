"""Which places a run subscripts, and when."""

import ast
from collections.abc import Collection, Iterator
from functools import cache, cached_property
from itertools import islice
from typing import Any, TypeAlias

from ..function import Function
from .expressions import UNKNOWN, Lookup, chain_of, dotted_name, subscripts
from .readings import COLLECTIONS
from .surfaces import GridValue, Network, Surface, place_in
from .survey import Survey, Variable, value_of
from .touches import cells_at

NEAR = 14  # steps between a pair and its subscript, enough for a call of `is_free(row, col)`
NEAR_NODE = 3  # a graph has few nodes, so a wider window would meet each by chance
NEAREST = 2  # lines with subscripts; a loop over a row would meet any cell of it in the end
FAR = NEAR + 1

Name: TypeAlias = tuple[Function, str | None]


class Subscripted:
    """`grids` are the variables that have the surface's shape. `seen` has the places met so far."""

    def __init__(self, survey: Survey, surface: Surface, grids: Collection[Variable]) -> None:
        self._survey, self._surface = survey, surface
        self._grids = {variable.key for variable in grids}
        # These only ever decide a condition, which is not worth copying them for.
        self._large = self._grids | {
            variable.key
            for variable in survey.variables
            if type(last := variable.values[-1]) in COLLECTIONS and len(last) > 16
        }
        self._by_time: dict[int, set[Any]] = {}
        self.seen = set[Any]()

    def distance(self, time: int, place: Any) -> int:
        """In steps, to a subscript of this place among the first before or after. Else FAR."""
        found, reach = FAR, NEAR if isinstance(self._surface, GridValue) else NEAR_NODE
        for times in (range(time, time + reach), range(time - 1, time - 1 - reach, -1)):
            touching = (pair for pair in enumerate(map(self._at, times)) if pair[1])
            found = min([found, *(n for n, places in islice(touching, NEAREST) if place in places)])
        return found

    @cached_property
    def indices(self) -> set[Name]:
        """The names inside the subscripts. For a graph, also those that loop over neighbours."""
        found, of_grid = set[Name](), isinstance(self._surface, GridValue)
        for function, _, keys in self._sites():
            parts = [part for key in keys for part in ast.walk(key)] if of_grid else keys[:1]
            found.update((function, name) for name in map(dotted_name, parts) if name)
        for function in () if of_grid else self._survey.calls:
            for loop in ast.walk(function.tree) if function.tree else ():
                if isinstance(loop, ast.For) and any(
                    (function, dotted_name(part)) in self._grids for part in ast.walk(loop.iter)
                ):
                    target = getattr(loop.target, "elts", [loop.target])[0]
                    found.add((function, dotted_name(target)))
        return found

    def assigned_cell(self, function: Function) -> list[str] | None:
        """The two names in `board[row][col] = …`. Of several such lines, one with arguments."""
        found = []
        for of, node, keys in self._sites():
            parts = [part for key in keys for part in getattr(key, "elts", [key])]
            names = [part.id for part in parts if isinstance(part, ast.Name)]
            is_store = isinstance(getattr(node, "ctx", None), ast.Store)
            if (
                of is function
                and is_store
                and len(names) == 2
                and isinstance(self._surface, GridValue)
            ):
                found.append(names)
        return max(found, key=lambda names: len({*names} & {*function.parameters}), default=None)

    def _sites(self) -> Iterator[tuple[Function, ast.AST, list[ast.expr]]]:
        """The subscripts of the grids in the source, each with its keys."""
        for function, _, node in self._survey.chains:
            base, links = chain_of(node)
            if (function, dotted_name(base)) in self._grids:
                yield function, node, [key for _, key in links]

    def _at(self, time: int) -> set[Any]:
        recording = self._survey.recording
        if time not in self._by_time and 0 <= time < len(recording.steps):
            step, moment = recording.steps[time], recording.at(time)
            function = step.call.function

            @cache
            def lookup(name: str) -> Any:
                is_large = (function, name) in self._large
                return UNKNOWN if is_large else value_of(moment, step.call, name)

            nodes = function.nodes(step.line) if step.kind == "line" else []
            self._by_time[time] = set(self._in_line(function, nodes, lookup))
            self.seen |= self._by_time[time]
        return self._by_time.get(time, set())

    def _in_line(self, function: Function, nodes: list[ast.AST], lookup: Lookup) -> Iterator[Any]:
        surface = self._surface
        uses = [
            u for u in subscripts(nodes, lookup) if (function, dotted_name(u.base)) in self._grids
        ]
        names = (part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name))
        if isinstance(surface, Network):
            named = [lookup(name) for name in names if (function, name) in self.indices]
            yield from filter(surface.__contains__, [*named, *(use.keys[0] for use in uses)])
            return
        for use in uses:
            keys = use.keys[0] if type(use.keys[0]) is tuple and use.keys[0] else use.keys
            if len(cells := cells_at(surface, keys, certain=False)[1]) == 1:
                yield cells[0]
        if surface.source is None:  # a maze's map, on which its states stand
            yield from filter(None, map(place_in, map(lookup, names)))
