"""The history of every list, dict, array and object that a program's variables reach.

A version holds the items themselves, not copies, and is stored only when they change. So a step
costs next to nothing, and two names for one list stay one list.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter, is_
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .kinds import WHOLE, Kind, Kinds, attributes, contents

MAX_CONTAINERS = 128  # followed from one variable, nearest first
MAX_OBJECTS = 2  # one inside another, or every node would bring all its ancestors
MAX_TUPLES = 6  # one inside another
MAX_CELLS = 10_000

SIMPLE = frozenset({int, float, str, bool, type(None)})
TUPLE, OBJECT = Kind.TUPLE, Kind.OBJECT  # which are slow to look up
CHANGEABLE = (Kind.COLLECTION, Kind.MAPPING, Kind.ARRAY, Kind.OBJECT)


class Version(NamedTuple):
    step: int
    size: int
    items: tuple[Any, ...]  # of an array: its shape, dtype and bytes
    inner: Sequence[Any]  # the changeable things among them


class Addition(NamedTuple):
    """An item's first appearance at the end of a list."""

    item: object
    step: int
    follows: object  # the item before it, or None


class Memory:
    """`bytes_held` is a rough count of what the history keeps alive."""

    def __init__(self) -> None:
        self.kinds = Kinds()
        self.bytes_held = 0
        self._step = 0
        # These hold on to the objects, or their ids could be used again.
        self._histories: dict[int, tuple[object, list[Version]]] = {}
        self._added: dict[int, Addition] = {}

    def changeable(self, values: Iterable[Any], depth: int = 0) -> list[Any]:
        """Those of the values that can change, and those inside their tuples."""
        found = []
        for value in values:
            if (cls := type(value)) in SIMPLE:
                continue
            kind, base = self.kinds[cls]
            if kind is TUPLE and depth < MAX_TUPLES:
                items = value if cls is tuple and len(value) <= WHOLE else contents(value, base)[1]
                if not SIMPLE.issuperset(map(type, items)):
                    found += self.changeable(items, depth + 1)
            elif kind in CHANGEABLE:
                found.append(value)
        return found

    def note(self, roots: Sequence[Any], step: int) -> None:
        """Store what has changed in these things, and in what they hold."""
        self._step = step
        self._reach(roots, self._refreshed)

    def versions(self, value: object, step: int) -> dict[int, Version]:
        """By id, what `note` saw of the changeable things in a value."""
        found = {}

        def version_then(thing: object) -> Version | None:
            _, history = self._histories.get(id(thing), (None, []))
            if not (count := bisect_right(history, step, key=attrgetter("step"))):
                return None
            found[id(thing)] = history[count - 1]
            return history[count - 1]

        self._reach(self.changeable([value]), version_then)
        return found

    def grown_at(self, items: Sequence[object]) -> list[int] | None:
        """The steps at which these very items came to the end of a list. Not for ints.

        None also if one was ever followed by a stranger, as among the many paths of a search.
        """
        ours = set(map(id, items))
        others = (added for key, added in self._added.items() if key not in ours)
        if not self._added.keys() >= ours or any(id(added.follows) in ours for added in others):
            return None
        return [self._added[id(item)].step for item in items]

    def _reach(self, roots: Sequence[Any], version_of: Callable[[Any], Version | None]) -> None:
        waiting = [(roots, 0)]  # things, and how many objects they lie within
        room = MAX_CONTAINERS
        for things, objects in waiting:  # which grows
            for thing in things[:room]:
                within = objects + (self.kinds[type(thing)][0] is OBJECT)
                if within <= MAX_OBJECTS and (version := version_of(thing)) and version.inner:
                    waiting.append((version.inner, within))
            if (room := room - len(things)) <= 0:
                break

    def _refreshed(self, thing: Any) -> Version:
        kind, base = self.kinds[type(thing)]
        if not (known := self._histories.get(id(thing))):
            known = self._histories[id(thing)] = thing, []
            self.bytes_held += 200 + (0 if kind is OBJECT else base.__sizeof__(thing))
        last = known[1][-1] if known[1] else None
        if base is np.ndarray:
            size, items = _array_contents(np.asarray(thing))
            if last and last.items == items:
                return last
            self.bytes_held += len(items[-1] or b"")
        else:
            size, items = (
                contents(attributes(thing, base), dict) if kind is OBJECT else contents(thing, base)
            )
            if last and last.size == size and all(map(is_, items, last.items)):
                return last
        if base is list and size and type(newest := list.__getitem__(thing, -1)) is not int:
            follows = list.__getitem__(thing, -2) if size > 1 else None
            self._added.setdefault(id(newest), Addition(newest, self._step, follows))
        is_flat = base is np.ndarray or SIMPLE.issuperset(map(type, items))
        version = Version(self._step, size, items, () if is_flat else self.changeable(items))
        known[1].append(version)
        self.bytes_held += 200 + 8 * len(items)
        return version


def _array_contents(array: NDArray[Any]) -> tuple[int, tuple[Any, ...]]:
    kept = array.size <= MAX_CELLS and not array.dtype.hasobject
    return array.size, (array.shape, array.dtype, array.tobytes() if kept else None)
