"""Finding a program's grids and graphs, and ranking them by how much it works on them."""

import ast
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .expressions import UNKNOWN, chain_of, dotted_name
from .surfaces import GridValue, Network, Surface, is_number, is_same, size_of, surface_of
from .survey import Survey, Variable, spread, stack_of, value_of
from .track import Track

MAP_VALUES = 5  # at most: wall, floor, start, goal, and the program's own mark


@dataclass(eq=False)
class Candidate:
    """A variable that can be drawn.

    seen: some of its values, in order. All have the shape of the largest.
    uses: about how often the run subscripts it, under any name.
    """

    track: Track
    seen: list[Surface]
    uses: int = 0

    @property
    def name(self) -> str:
        return self.track.name

    @property
    def first(self) -> Surface:
        return self.seen[0]

    @property
    def form(self) -> object:
        return _form(self.first)

    @cached_property
    def changes(self) -> bool:
        return any(not is_same(self.first, other) for other in self.seen[1:])

    @cached_property
    def values(self) -> list[Any]:
        """Those that were seen in its cells, in the order in which they were."""
        grids = (grid for grid in self.seen if isinstance(grid, GridValue))
        return list(dict.fromkeys(cell for grid in grids for cell in grid.cells.ravel().tolist()))

    @cached_property
    def starts_blank(self) -> bool:
        return (
            isinstance(self.first, GridValue) and len(set(self.first.cells.ravel().tolist())) == 1
        )

    @property
    def is_mask(self) -> bool:
        """Like `visited`, it only says which cells are true."""
        return self.starts_blank and set(self.values) <= {0, 1}

    @property
    def is_map(self) -> bool:
        """Like a maze, it starts with a pattern of a few values."""
        return not self.starts_blank and len(self.values) <= MAP_VALUES


def candidates_of(survey: Survey) -> list[Candidate]:
    """The one that the program works on comes first."""
    depths = _subscript_depths(survey)
    named: dict[tuple[str, bool], dict[Variable, list[Surface]]] = defaultdict(dict)
    for variable in survey.variables:
        depth = depths.get(variable.key, 0)
        if seen := [s for value in variable.values if (s := _drawn(value, depth)) is not None]:
            flat = isinstance(seen[-1], GridValue) and seen[-1].flat
            named[variable.name, flat][variable] = seen
    found = []
    for (name, flat), variables in named.items():
        if not (flat and (name, False) in named):
            seen = [surface for surfaces in variables.values() for surface in surfaces]
            form = _form(max(seen, key=size_of))
            seen = [surface for surface in seen if _form(surface) == form]
            found.append(Candidate(Track(survey.recording, list(variables), flat), seen))
    _count_uses(survey, found)
    found = [one for one in found if isinstance(one.first, GridValue) or _is_graph(one)]
    return _ranked(found, _lifetimes(survey, found))


def _is_graph(one: Candidate) -> bool:
    """A dict of lists may be anything, so the run must look up its nodes. And numbers that move
    from list to list are no neighbours, but such things as discs on pegs.
    """
    has_numbers = isinstance(one.first, Network) and any(map(is_number, one.first.edges))
    grows = size_of(one.seen[-1]) > size_of(one.first) + 1
    return bool(one.uses) and (grows or not (has_numbers and one.changes))


def _drawn(value: Any, depth: int) -> Surface | None:
    """`depth` is how many variable indices in a row the code gives it."""
    is_record = False
    if type(value) in (list, tuple) and value and depth < 2:
        # Tuples are records, and letters are no rows, unless the code treats them as a grid.
        first = value[0]
        is_record = isinstance(first, tuple) or (
            type(first) is str and 1 in (len(first), len(value))
        )
    surface = None if is_record else surface_of(value)
    if surface is None and depth and type(value) in (list, np.ndarray):
        is_nested = any(type(item) in (list, tuple) for item in value)
        return None if is_nested else surface_of(value, flat=True)
    return surface


def _subscript_depths(survey: Survey) -> dict[object, int]:
    depths: dict[object, int] = defaultdict(int)
    for function, _, node in survey.chains:
        base, links = chain_of(node)
        varies = sum(any(isinstance(n, ast.Name) for n in ast.walk(key)) for _, key in links)
        key = function, dotted_name(base)
        depths[key] = max(depths[key], varies, 1)
    return depths


def _count_uses(survey: Survey, candidates: list[Candidate]) -> None:
    recording = survey.recording
    names = {candidate.name for candidate in candidates}
    sites = {(f, line, dotted_name(chain_of(node)[0])): None for f, line, node in survey.chains}
    for function, line, name in sites:
        if name in names:
            times = survey.times[function, line]
            moment, call = recording.at(times[0]), recording.steps[times[0]].call
            used = value_of(moment, call, name)
            for one in candidates:
                aliases = (value_of(moment, outer, one.name) for outer in stack_of(call))
                if one.name == name or (used is not UNKNOWN and any(a is used for a in aliases)):
                    one.uses += len(times)


def _lifetimes(survey: Survey, candidates: list[Candidate]) -> Counter[Candidate]:
    """For how much of the run a call that has each one is under way."""
    counts = Counter[Candidate]()
    for step in spread(survey.recording.steps, 50):
        functions = {call.function for call in stack_of(step.call)}
        counts.update(
            one for one in candidates if any(v.function in functions for v in one.track.variables)
        )
    return counts


def _ranked(candidates: list[Candidate], lifetimes: Counter[Candidate]) -> list[Candidate]:
    """Grids of one shape are one picture, with the others as marks. So shapes are ranked first."""

    def rank_of_form(form: object) -> tuple[object, ...]:
        alike = [one for one in candidates if one.form == form]
        uses, changes = max(one.uses for one in alike), any(one.changes for one in alike)
        is_graph = isinstance(alike[0].first, Network)
        is_wide = not alike[0].track.flat and bool(uses or changes)
        return is_wide, changes or is_graph, bool(uses), size_of(alike[0].first), uses

    def rank(one: Candidate) -> tuple[object, ...]:
        is_map = one.is_map and not one.track.flat
        own = bool(one.uses), is_map, not one.is_mask, one.changes, lifetimes[one]
        return *rank_of_form(one.form), *own, -one.track.variables[0].changes[0][0]

    return sorted(candidates, key=rank, reverse=True)


def _form(surface: Surface) -> object:
    return (surface.shape, surface.flat) if isinstance(surface, GridValue) else "graph"
