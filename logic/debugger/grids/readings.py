"""Where in a value a place may lie: in `(cost, cell)`, in `(row, col, steps)`, in a node."""

from collections import deque
from collections.abc import Iterator
from itertools import chain, islice, pairwise
from typing import Any, NamedTuple, TypeAlias

from ..copies import Instance
from .expressions import UNKNOWN, is_plain
from .surfaces import is_index, is_number, place_in

COLLECTIONS = (list, tuple, set, frozenset, deque, dict)
MAX_FIELDS = 6  # of a tuple or a list that is a record
MAX_DEPTH = 2

Key: TypeAlias = int | str  # a position, or the name of an attribute
Entry: TypeAlias = tuple[Any, Any]  # a place, and a dict's number for it or None


class Reading(NamedTuple):
    """each: the value is a collection, and every item has a place.
    path: the keys that lead from an item to the place.
    fields: the two keys there that hold the numbers of a cell, unless the place is one value.
    """

    each: bool
    path: tuple[Key, ...] = ()
    fields: tuple[Key, Key] | None = None

    @property
    def attributes(self) -> tuple[Key, ...]:
        """The keys that are names."""
        return tuple(key for key in (*self.path, *(self.fields or ())) if isinstance(key, str))

    def entries(self, value: Any, of_grid: bool) -> list[Entry] | None:
        """None if the value does not have this form. An item that is None is passed over."""
        if self.each and type(value) not in COLLECTIONS:
            return None
        items = [item for item in value if item is not None] if self.each else [value]
        if self == PAIRS and _are_pairs(items):  # the commonest, and the largest
            places = items
        else:
            places = [self._place(item, of_grid) for item in items if item is not None]
            if any(place is UNKNOWN for place in places):
                return None
        if not (self.each and type(value) is dict):
            return [(place, None) for place in places]
        numbers = [number for key, number in value.items() if key is not None]
        if not set(map(type, numbers)) <= {int, float}:
            numbers = [number if is_number(number) else None for number in numbers]
        return list(zip(places, numbers, strict=True))

    def _place(self, item: Any, of_grid: bool) -> Any:
        for key in self.path:
            item = _part(item, key)
        if self.fields:
            first, second = _part(item, self.fields[0]), _part(item, self.fields[1])
            return (int(first), int(second)) if is_index(first) and is_index(second) else UNKNOWN
        if of_grid:
            return place_in(item) or UNKNOWN
        return item if is_plain(item) else UNKNOWN


PAIRS = Reading(True, (), (0, 1))


def _are_pairs(items: list[Any]) -> bool:
    is_even = set(map(type, items)) == {tuple} and set(map(len, items)) == {2}
    return is_even and set(map(type, chain.from_iterable(items))) == {int}


def readings_of(value: Any, of_grid: bool) -> Iterator[Reading]:
    """Every way in which this value could hold cells, or else nodes. The simplest come first."""
    if type(value) in COLLECTIONS:
        for item in islice((item for item in value if item is not None), 1):
            yield from (Reading(True, *way) for way in _ways(item, of_grid, (), in_item=True))
    yield from (Reading(False, *way) for way in _ways(value, of_grid, (), in_item=False))


def _ways(
    item: Any, of_grid: bool, path: tuple[Key, ...], in_item: bool
) -> Iterator[tuple[tuple[Key, ...], tuple[Key, Key] | None]]:
    if place_in(item) if of_grid else is_plain(item):
        yield path, None
    keys: list[Key] = []
    if isinstance(item, Instance):
        keys = list(vars(item))
    elif isinstance(item, tuple | list) and item:
        is_record = len(item) <= MAX_FIELDS and (
            in_item or type(item) is not list or len(item) == 2
        )
        keys = list(range(len(item))) if is_record else []
    if of_grid:
        numbers = [key for key in keys if is_index(_part(item, key))]
        yield from ((path, pair) for pair in pairwise(numbers))
    if in_item and isinstance(item, tuple | list):
        keys.append(-1)  # where a path has got to
    for key in keys if len(path) < MAX_DEPTH else ():
        if not isinstance(part := _part(item, key), Instance) or not isinstance(item, Instance):
            yield from _ways(part, of_grid, (*path, key), in_item)  # but not a node's parent


def _part(item: Any, key: Key) -> Any:
    if isinstance(key, str):
        return vars(item).get(key, UNKNOWN) if isinstance(item, Instance) else UNKNOWN
    if isinstance(item, tuple | list) and -len(item) <= key < len(item):
        return item[key] if type(item) is list else tuple.__getitem__(item, key)  # type: ignore[index]
    return UNKNOWN
