"""Lists outside a solver, which it may fill with moves instead of returning them."""

from collections.abc import Sequence
from contextlib import suppress
from operator import is_

from ..core.followed import Place
from ..running.variables import lists_at, outer_variables


class OuterLists:
    """Made before the run, so that what an earlier run left behind does not count."""

    def __init__(self, solver: object, arguments: Sequence[object]) -> None:
        self._solver, self._arguments = solver, arguments
        self._before: dict[int, tuple[Place, list[object]]] | None = None
        with suppress(Exception):  # an odd object must not keep the solver from running
            self._before = {id(place.value): (place, [*place.value]) for place in self._places()}

    def filled(self) -> list[tuple[Place, int]]:
        """Each list that has new items, with the index of the first."""
        with suppress(Exception):
            firsts = [(place, self._count_old(place)) for place in self._places()]
            return [(place, first) for place, first in firsts if first < len(place.value)]
        return []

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

    def _places(self) -> list[Place]:
        seen: set[int] = set()
        variables = list(outer_variables(self._solver, seen))
        for number, argument in enumerate(self._arguments, 1):
            variables += [Place(f"argument {number}", argument), *outer_variables(argument, seen)]
        found: dict[int, Place] = {}
        items: set[int] = set()
        for place in (place for variable in variables for place in lists_at(variable, 2)):
            # A list inside another is one move or one board.
            if place.parent and isinstance(place.parent.value, list):
                items.add(id(place.value))
            found.setdefault(id(place.value), place)
        return [place for key, place in found.items() if key not in items]
