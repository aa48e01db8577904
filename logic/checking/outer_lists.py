"""Lists outside a solver, which it may fill with moves instead of returning them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from operator import is_

from ..core.followed import Place
from .variables import lists_at, outer_variables


class OuterLists:
    """Made before the run, so that what an earlier run left behind does not count."""

    def __init__(self, solver: object, arguments: Sequence[object]) -> None:
        self._solver, self._arguments = solver, arguments
        self._before: dict[int, tuple[object, list[object]]] | None = None
        with suppress(Exception):  # an odd object must not keep the solver from running
            self._before = {
                id(place.value): (place.value, [*place.value]) for place in self._places()
            }

    def filled(self) -> Iterator[tuple[Place, int]]:
        """Each list that has new items, with the index of the first."""
        if self._before is None:
            return
        places = []
        with suppress(Exception):
            places = self._places()
        for place in places:
            _, before = self._before.get(id(place.value), (None, []))
            kept = len(before) <= len(place.value) and all(map(is_, before, place.value))
            if (first := len(before) if kept else 0) < len(place.value):
                yield place, first

    def _places(self) -> list[Place]:
        seen: set[int] = set()
        variables = list(outer_variables(self._solver, seen))
        for number, argument in enumerate(self._arguments, 1):
            variables += [Place(f"argument {number}", argument), *outer_variables(argument, seen)]
        found: dict[int, Place] = {}
        items: set[int] = set()
        for place in (place for variable in variables for place in lists_at(variable, 2)):
            if place.parent and isinstance(
                place.parent.value, list
            ):  # an item, and no list of them
                items.add(id(place.value))
            found.setdefault(id(place.value), place)
        return [place for key, place in found.items() if key not in items]
