"""Lists and grids outside a solver, which it may fill instead of returning its answer."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from operator import is_
from typing import Any

import numpy as np

from ..running.variables import Place, lists_at, outer_variables
from .attempt import OuterList

MAX_CELLS = 1_000_000  # a larger grid is data, and is not copied


class OuterLists:
    """Made before the run, so that what an earlier run left behind does not count."""

    def __init__(self, solver: object, arguments: Sequence[object]) -> None:
        self._solver, self._arguments = solver, arguments
        self._before: dict[int, tuple[Place, list[object]]] | None = None
        self._grids_before: dict[str, Any] | None = None
        with suppress(Exception):  # an odd object must not keep the solver from running
            self._grids_before = {name: _cells(grid) for name, grid in self._grids().items()}
            self._before = {id(place.value): (place, [*place.value]) for place in self._places()}

    def filled(self) -> list[OuterList]:
        """Each list that has new items."""
        with suppress(Exception):
            found = [OuterList(str(p), p.value, self._count_old(p)) for p in self._places()]
            return [one for one in found if one.first < len(one.values)]
        return []

    def changed_grids(self) -> list[tuple[str, Any]]:
        if (before := self._grids_before) is not None:
            with suppress(Exception):
                grids = self._grids().items()
                return [(name, grid) for name, grid in grids if _cells(grid) != before.get(name)]
        return []

    def _grids(self) -> dict[str, Any]:
        places = self._places(list | np.ndarray)
        return {str(place): place.value for place in places if _is_grid(place.value)}

    def _count_old(self, place: Place) -> int:
        if self._before is None:
            return len(place.value)
        if id(place.value) in self._before:
            _, old = self._before[id(place.value)]
        else:
            # `moves = moves + […]` makes a new list. Tuples show whether it kept the old moves;
            # numbers and texts are shared, and may only be the same again.
            namesakes = (items for was, items in self._before.values() if str(was) == str(place))
            old = next(namesakes, [])
            if not (old and isinstance(old[0], tuple) and len(old) < len(place.value)):
                return 0
        kept = len(old) <= len(place.value) and all(map(is_, old, place.value))
        return len(old) if kept else 0

    def _places(self, kinds: Any = list | deque) -> list[Place]:
        seen: set[int] = set()
        variables = list(outer_variables(self._solver, seen))
        for number, argument in enumerate(self._arguments, 1):
            variables += [Place(f"argument {number}", argument), *outer_variables(argument, seen)]
        found: dict[int, Place] = {}
        items: set[int] = set()
        for place in (place for variable in variables for place in lists_at(variable, 2, kinds)):
            # A list inside another is one move or one board.
            if place.parent and isinstance(place.parent.value, list):
                items.add(id(place.value))
            found.setdefault(id(place.value), place)
        return [place for key, place in found.items() if key not in items]


def _is_grid(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.ndim == 2 and value.size <= MAX_CELLS
    has_rows = bool(value) and all(isinstance(row, list | str) for row in value)
    return has_rows and sum(map(len, value)) <= MAX_CELLS


def _cells(grid: Any) -> Any:
    return grid.tolist() if isinstance(grid, np.ndarray) else [row[:] for row in grid]
