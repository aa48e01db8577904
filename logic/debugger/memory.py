"""The history of every list, dict, array and object that a program's variables reach.

A value that cannot change is stored as it is, and any other as its `History`. So two names for one
list stay one list, and no history keeps one of the program's files or arrays alive.
"""

from collections import defaultdict, deque
from collections.abc import Sequence
from enum import Enum, auto
from itertools import chain, islice
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .history import SMALL, History, Version, edit_between
from .kinds import MAX_ITEMS, SIMPLE, Kind, Kinds, contents, opaque, unwrapped

MAX_REVISITED = 256  # containers that one deep look checks again, nearest first
MAX_NEW = 20_000  # containers that one look records for the first time
MAX_OBJECTS = 2  # one inside another, or every node would bring all its ancestors
MAX_TUPLES = 20  # one inside another
MAX_WORK = 200_000_000  # items compared; after these, only small containers are kept whole
WHOLE_WHEN_BUSY = 100

# Members of an enum are slow to look up.
ATOM, TUPLE, ARRAY, OBJECT, OPAQUE = Kind.ATOM, Kind.TUPLE, Kind.ARRAY, Kind.OBJECT, Kind.OPAQUE
COLLECTION, MAPPING = Kind.COLLECTION, Kind.MAPPING
WORD = np.dtype(np.uintp).itemsize  # bytes of a fingerprint for each item
Found = list[tuple[Any, History]]


class Extent(Enum):
    """How a container may have changed, which tells how much of it to look at."""

    ADD = auto()  # one item was appended, or added to a set
    STORE = auto()  # one item was replaced, or a dict got a new key
    SIZE = auto()  # it has more items, or fewer
    ITEMS = auto()
    DEEP = auto()  # what it holds may have changed too


class ArrayLayout(NamedTuple):
    """How to read an array from its bytes. A view has none: its one item is its base's history."""

    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    strides: tuple[int, ...] | None = None
    offset: int = 0


class Addition(NamedTuple):
    """An item's first appearance at the end of a list."""

    stored: object
    time: int
    follows: int  # the `id` of the item before it, or 0


class Memory:
    """time: the step at which what is noted now first shows.
    bytes_held: a rough count of what the history takes.
    grid_changes: how often a list or an array has changed in place, or a grid was replaced.
    """

    def __init__(self) -> None:
        self.kinds = Kinds()
        self.time = self.bytes_held = self.grid_changes = 0
        self.has_arrays = self.has_defaultdict = False
        self.has_loose_views = False  # of arrays that are too large to record
        self._histories: dict[int, History] = {}
        self._plain_tuples: dict[int, object] = {}
        self._added: dict[int, Addition] = {}
        self._work = 0
        # While we hold every container, no `id` is used twice. Without that a new list may carry
        # on a dead one's history, which is still right, but needs deeper looks.
        self._held: list[object] | None = []

    @property
    def _limit(self) -> int:
        return MAX_ITEMS if self._work < MAX_WORK else WHOLE_WHEN_BUSY

    def let_go(self) -> None:
        """Keep none of the program's containers alive from now on."""
        self._held = None
        self._plain_tuples.clear()

    def store(self, value: Any) -> Any:
        """What to keep for a value that a variable has just got."""
        stored = value if type(value) in SIMPLE else self._stand_in(value, inside=False)
        if type(stored) is History:
            is_known = self._held is not None and stored.kind is not ARRAY and stored.times
            self._walk(value, stored, -1 if is_known else MAX_OBJECTS)
        elif type(value) in (int, str, bytes, tuple) and (size := value.__sizeof__()) > 100:
            self.bytes_held += size
        return stored

    def refresh(self, value: Any, extent: Extent, item: Any = None) -> bool:
        """Note what has changed in a value, and say whether its size has.

        item: if it is known, the index that was assigned to, or what a set has got.
        """
        if type(value) in SIMPLE or type(history := self._stand_in(value, False)) is not History:
            return False
        size = history.size
        if extent is not Extent.DEEP and history.times and history.kind in (COLLECTION, MAPPING):
            container, base = unwrapped(value, history.kind, history.base)
            now = base.__len__(container)
            if now == size and extent in (Extent.ADD, Extent.SIZE):
                return False
            is_whole = SMALL < size <= len(history.items) and now <= MAX_ITEMS
            if is_whole and self._note_one(container, base, history, extent, item):
                return bool(now != size)
        self._walk(value, history, MAX_OBJECTS if extent is Extent.DEEP else -1)
        return bool(history.size != size)

    def grown_at(self, items: Sequence[object]) -> list[int] | None:
        """The steps at which these very items came to the end of a list. Not for ints.

        None also if one was ever followed by a stranger, as among the many paths of a search.
        """
        ours = set(map(id, items))
        others = (added for key, added in self._added.items() if key not in ours)
        if not self._added.keys() >= ours or any(added.follows in ours for added in others):
            return None
        return [self._added[id(item)].time for item in items]

    def _stand_in(self, value: Any, inside: bool) -> Any:
        kind, base = self.kinds[cls := type(value)]
        if kind is ATOM:
            return value
        if (history := self._histories.get(id(value))) and history.cls is cls and kind is not TUPLE:
            if inside and kind is ARRAY:
                self.let_go()
            return history
        if kind is TUPLE and self._is_plain(value, base, MAX_TUPLES):
            return value
        if inside and (kind is ARRAY or (kind is OPAQUE and not _is_code(value))):
            self.let_go()  # or its container would keep a file open, or an array from resizing
        if kind is OPAQUE:
            return opaque(value)
        if not history or history.cls is not cls:
            history = self._histories[id(value)] = History(value, kind, base)
            self.has_arrays |= kind is ARRAY
            self.has_defaultdict |= issubclass(cls, defaultdict)
            if self._held is not None and kind is not ARRAY:
                self._held.append(value)
                self.bytes_held += 400 + (200 if kind is OBJECT else base.__sizeof__(value))
        return history

    def _is_plain(self, value: Any, base: Any, depth: int) -> bool:
        """Whether nothing in this tuple can change."""
        items = value if type(value) is tuple else tuple(base.__iter__(value))
        if id(value) in self._plain_tuples or _all_simple(items):
            return True
        for item in items:
            kind, base = self.kinds[type(item)]
            if kind is not ATOM and not (
                kind is TUPLE and depth and self._is_plain(item, base, depth - 1)
            ):
                return False
        if self._held is not None:
            self._plain_tuples[id(value)] = value
        return True

    def _walk(self, value: Any, history: History, objects: int) -> None:
        """objects: how many more of them to look through, or -1 to look only at new items."""
        waiting, seen = [(value, history, objects)], {history}
        for value, history, objects in islice(waiting, MAX_NEW):  # which grows
            items, new = (self._note_array if history.kind is ARRAY else self._note)(value, history)
            if not history.nested:
                continue
            found = [(item, inner, MAX_OBJECTS) for item, inner in new]
            objects -= history.kind is OBJECT
            if objects >= 0 and (room := MAX_REVISITED - len(waiting)) > 0:
                held = islice(zip(items, history.items, strict=False), 2 * room)
                found += [
                    (item, inner, objects)
                    for item, inner in held
                    if type(inner) is History and (objects or inner.kind is not OBJECT)
                ]
            for entry in found:
                if entry[1] not in seen:
                    seen.add(entry[1])
                    waiting.append(entry)

    def _note(self, value: Any, history: History) -> tuple[Sequence[Any], Found]:
        """Store a container's changes. Returns its items, and the containers new among them."""
        size, items = contents(*unwrapped(value, history.kind, history.base), self._limit)
        self._work += len(items)
        fingerprint = _fingerprint(items)
        new: Found = []
        if fingerprint == history.fingerprint and size == history.size:
            return items, new
        if history.base is list:
            self.grid_changes += size == history.size
            if size and size == len(items):
                self._note_addition(items)
        if len(items) > SMALL and history.times:
            edit = edit_between(history.fingerprint, fingerprint, np.uintp, size, items)
            edit = Version(size, self._stored(edit.items, new), edit.scattered, edit.span)
            self.bytes_held += history.edit(self.time, edit)
        else:
            stored = self._stored(items, new)
            if new and history.nested:
                old = {item for item in history.items if type(item) is History}
                new = [entry for entry in new if entry[1] not in old]
            self.bytes_held += history.replace(self.time, size, stored)
        history.fingerprint = fingerprint
        history.nested |= bool(new)
        return items, new

    def _note_one(
        self, container: Any, base: Any, history: History, extent: Extent, item: Any
    ) -> bool:
        """The same without comparing the others, if we can tell which one item has changed."""
        size, start = base.__len__(container), len(history.items)
        stop, growth = start, size - history.size
        items: Sequence[Any]
        if growth == 1 and extent is Extent.STORE and base is dict:
            items = next(reversed(dict.items(container)))
        elif growth == 1 and extent is Extent.ADD and base is set and item is not None:
            items = (item,)
        elif growth == 1 and extent is Extent.ADD and base in (list, deque):
            items = (base.__getitem__(container, -1),)
            self._note_addition((base.__getitem__(container, -2), *items))
        elif not growth and extent is Extent.STORE and base is list and type(item) is int:
            start, stop = item % size, item % size + 1
            items = (list.__getitem__(container, start),)
        else:
            return False
        old, new = history.fingerprint, Found()
        history.fingerprint = old[: start * WORD] + _fingerprint(items) + old[stop * WORD :]
        if history.fingerprint != old:
            self.grid_changes += not growth
            edit = Version(size, self._stored(items, new), (), (start, stop))
            self.bytes_held += history.edit(self.time, edit)
            history.nested |= bool(new)
        for value, inner in new:
            self._walk(value, inner, MAX_OBJECTS)
        return True

    def _stored(self, items: Sequence[Any], found: Found) -> Sequence[Any]:
        if _all_simple(items):
            return items
        plain = self._plain_tuples
        stored = [
            item if type(item) in SIMPLE or id(item) in plain else self._stand_in(item, inside=True)
            for item in items
        ]
        found += [pair for pair in zip(items, stored, strict=True) if type(pair[1]) is History]
        return stored

    def _note_addition(self, items: Sequence[Any]) -> None:
        if (
            self._held is not None
            and type(items[-1]) is not int
            and id(items[-1]) not in self._added
        ):
            follows = id(items[-2]) if len(items) > 1 else 0
            self._added[id(items[-1])] = Addition(
                self._stand_in(items[-1], inside=True), self.time, follows
            )

    def _note_array(self, value: Any, history: History) -> tuple[Sequence[Any], Found]:
        """A view is stored as a place in its base, so it shows whatever changes the base."""
        array: NDArray[Any] = np.asarray(value)
        base, layout = array.base, ArrayLayout(array.shape, array.dtype)
        if type(base) is np.ndarray and base.flags.c_contiguous and _is_recordable(base):
            offset = array.__array_interface__["data"][0] - base.__array_interface__["data"][0]
            layout = layout._replace(strides=array.strides, offset=offset)
            owner = self._stand_in(base, inside=False)
            if layout != history.size or history.items != (owner,):
                history.replace(self.time, layout, (owner,))
            history.nested, history.fingerprint = True, b""
            return (), [(base, owner)]
        data = array.tobytes() if _is_recordable(array) else b""
        self.has_loose_views |= bool(data) and type(base) is np.ndarray
        if data != history.fingerprint or layout != history.size:
            self.grid_changes += layout == history.size
            if len(data) == len(history.fingerprint) > 8 * SMALL:
                edit = edit_between(history.fingerprint, data, np.uint8, layout, data)
                self.bytes_held += history.edit(self.time, edit)
            else:
                self.bytes_held += history.replace(self.time, layout, data)
            history.fingerprint = data
        return (), []


def _fingerprint(items: Sequence[Any]) -> bytes:
    """Their `id`s, several times faster than by calling that."""
    return np.fromiter(items, object, len(items)).tobytes()


def _all_simple(items: Sequence[Any]) -> bool:
    """Numbers and texts, or tuples of those, such as cells. It is quick even for many."""
    classes = set(map(type, items))
    if classes == {tuple}:
        return SIMPLE.issuperset(map(type, chain.from_iterable(items)))
    return classes <= SIMPLE


def _is_recordable(array: NDArray[Any]) -> bool:
    return array.size <= MAX_ITEMS and not array.dtype.hasobject


def _is_code(value: object) -> bool:
    return issubclass(type(value), FunctionType | BuiltinFunctionType | ModuleType | type)
