"""The labelled places on a grid or a graph at one step."""

import ast
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple

from ..calls import RecordedCall
from ..copies import Moment
from ..function import Function
from .choice import Candidate
from .evidence import Evidence, Holder, record_of
from .expressions import UNKNOWN, evaluate, subscripts
from .readings import Reading
from .surfaces import GridValue, Network, Surface, is_number
from .survey import Survey, stack_of, value_of
from .touches import cells_at

TRAIL = "call stack"
ROW_AND_COL = Holder(Reading(False, (), (0, 1)), swapped=False)

Role = Literal["many", "one", "trail", "subscript"]


class Mark(NamedTuple):
    """places: cells as (row, col), or nodes. numbers: one for each place, or none."""

    label: str
    role: Role
    places: list[Any]
    numbers: Sequence[Any] = ()
    is_list: bool = False  # so their order may be that of a path


class Marker:
    """Finds the marks on one surface.

    alike: the variables that have its shape, its own among them.
    floor: the open cells, if it is a maze's map.
    """

    def __init__(
        self, survey: Survey, surface: Surface, alike: Sequence[Candidate], floor: set[Any]
    ) -> None:
        self._survey, self._recording = survey, survey.recording
        self._of_grid, self._alike = isinstance(surface, GridValue), alike
        grids = [variable for one in alike for variable in one.track.variables]
        self.evidence = Evidence(survey, surface, grids, floor)
        self._label = cache(lambda function, node: " ".join(function.text_of(node).split()))
        self._names: dict[Function, list[str]] = {}
        for function, name in self.evidence.holders:
            self._names.setdefault(function, []).append(name)

    @cached_property
    def changes(self) -> list[int]:
        """The times at which a collection of places, a second grid or the trail may change."""
        holders = self.evidence.holders
        lasting = [variable for one in self._alike for variable in one.track.variables] + [
            variable
            for variable in self._survey.variables
            if (holder := holders.get(variable.key)) and holder.reading.each
        ]
        times = {time for variable in lasting for time, _ in variable.changes}
        calls = self._recording.calls
        return sorted(times | {c.began for c in calls if c.function in self.evidence.trails})

    def at(
        self, time: int, moment: Moment, surface: Surface, own: Sequence[Candidate], flip: bool
    ) -> list[Mark]:
        """`own` are the variables that are drawn as the surface. `flip` swaps each pair."""
        stack = list(stack_of(self._recording.steps[time].call))
        copies = own if surface.source is None else ()  # of a maze's map
        drawn = [surface, *filter(None, (one.track.at(time, moment) for one in copies))]
        marks = [
            *self._second_grids(time, moment, drawn, own),
            *self._variables(moment, stack, flip),
            *self._trail(moment, stack, flip),
            *self._subscripts(time, moment, drawn),
        ]
        if isinstance(surface, Network):
            return [_on(surface, mark) for mark in marks]
        return marks

    def _second_grids(
        self, time: int, moment: Moment, drawn: list[Surface], own: Sequence[Candidate]
    ) -> Iterator[Mark]:
        seen = {id(surface.source) for surface in drawn}  # one grid may have several names
        for one in self._alike:
            if one in own or not one.uses or one.track.flat:
                continue
            grid = one.track.at(time, moment, last=False)
            fits = isinstance(grid, GridValue) and grid.shape == getattr(drawn[0], "shape", None)
            if fits and isinstance(grid, GridValue) and id(grid.source) not in seen:
                seen.add(id(grid.source))
                yield from _true_cells(one, grid)

    def _variables(self, moment: Moment, stack: list[RecordedCall], flip: bool) -> Iterator[Mark]:
        """Those of the innermost call of each function. An inner one hides an outer
        one that has its name, or is the same attribute of the same object.
        """
        innermost: dict[Function, RecordedCall] = {}
        for call in stack:
            innermost.setdefault(call.function, call)
        labels, shown = set[str](), set[int]()
        for function, call in innermost.items():
            for name in self._names.get(function, ()):
                holder = self.evidence.holders[function, name]
                if name in labels or (value := value_of(moment, call, name)) is UNKNOWN:
                    continue
                if "." in name and holder.reading.each and id(value) in shown:
                    continue
                shown.add(id(value))
                if (entries := holder.reading.entries(value, self._of_grid)) is None:
                    continue
                places = self.evidence.oriented((place for place, _ in entries), holder, flip)
                if type(value) in (set, frozenset):
                    places.sort(key=None if self._of_grid else repr)
                numbers = [number for _, number in entries]
                role: Role = "many" if holder.reading.each else "one"
                is_list = type(value) in (list, tuple) and self._of_grid
                labels.add(name)
                yield Mark(name, role, places, () if None in numbers else numbers, is_list)

    def _trail(self, moment: Moment, stack: list[RecordedCall], flip: bool) -> Iterator[Mark]:
        places = []
        for call in reversed(stack):
            if call.function in self.evidence.trails:
                names, holder = self.evidence.trails[call.function]
                holder, swap = (holder, flip) if holder else (ROW_AND_COL, False)
                entries = holder.reading.entries(record_of(moment, call, names), self._of_grid)
                places += self.evidence.oriented((p for p, _ in entries or ()), holder, swap)
        if places:
            yield Mark(TRAIL, "trail", places)

    def _subscripts(self, time: int, moment: Moment, drawn: list[Surface]) -> Iterator[Mark]:
        step, places = self._recording.steps[time], dict[str, dict[Any, None]]()
        function = step.call.function
        nodes = [] if step.kind == "call" else function.nodes(step.line)
        if step.kind == "return" and any(map(_assigns, nodes)):
            return  # the line has run, so its indices may have moved on
        lookup = cache(lambda name: value_of(moment, step.call, name))
        for use in subscripts(nodes, lookup):
            for first, node in enumerate([use.base, *use.nodes[:-1]]):
                base = evaluate(node, use.lookup)
                certain = use.certain or step.kind == "raise"
                if found := _picked(drawn, base, use.keys[first:], certain):
                    label = self._label(function, use.nodes[first + found[0] - 1])
                    places.setdefault(label, {}).update(dict.fromkeys(found[1]))
                    break
        yield from (Mark(label, "subscript", list(at)) for label, at in places.items() if at)


def _assigns(statement: ast.AST) -> bool:
    return isinstance(statement, ast.Assign | ast.AugAssign) and any(
        isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        for node in ast.walk(statement)
    )


def _picked(
    drawn: list[Surface], base: Any, keys: list[Any], certain: bool
) -> tuple[int, list[Any]] | None:
    """How many keys it takes, and the places they pick, if `base` is a surface or a row of one."""
    for surface in drawn:
        if isinstance(surface, Network):
            if base is surface.source:
                return 1, [key for key in keys[:1] if key in surface]
        elif base is surface.source:
            return cells_at(surface, keys, certain)
        elif type(base) is list and type(surface.source) is list and not surface.flat:
            rows = [number for number, row in enumerate(surface.source) if row is base]
            cells = [cell for row in rows for cell in cells_at(surface, [row, keys[0]], certain)[1]]
            if cells:
                return 1, cells
    return None


def _true_cells(one: Candidate, grid: GridValue) -> Iterator[Mark]:
    """Of a table such as `dist`, the cells that no longer hold what it was filled with."""
    assert isinstance(one.first, GridValue)
    if set(one.values) <= {0, 1}:
        rows, cols = grid.cells.nonzero()
        yield Mark(one.name, "many", list(zip(rows.tolist(), cols.tolist(), strict=True)))
    elif one.changes:
        cells = grid.differences(one.first)
        values = [grid.cells[cell] for cell in cells]
        yield Mark(one.name, "many", cells, values if all(map(is_number, values)) else ())


def _on(network: Network, mark: Mark) -> Mark:
    """A graph has no edge to be off."""
    kept = [index for index, place in enumerate(mark.places) if place in network]
    numbers = [mark.numbers[index] for index in kept] if mark.numbers else ()
    return mark._replace(places=[mark.places[index] for index in kept], numbers=numbers)
