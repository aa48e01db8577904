"""The contents of one container at every step, stored as the changes between steps."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from .kinds import Kind

SMALL = 24  # items; each version of a container this small is stored whole
MAX_EDITS = 256  # versions in a row, which bounds the cost of reading one
MAX_SCATTERED = 32  # items that are stored singly, as after a push on a heap


class Version(NamedTuple):
    """All of a container's items; or, with a `span`, those that differ from the version before.

    size: the container's length, or an array's `ArrayLayout`.
    scattered: the indices at which the first few of the items go.
    span: the start and stop of what the other items replace.
    """

    size: Any
    items: Sequence[Any]
    scattered: Sequence[int] = ()
    span: tuple[int, int] | None = None

    def apply_to(self, items: Any) -> None:
        for index, item in zip(self.scattered, self.items, strict=False):
            items[index] = item
        items[slice(*self.span or ())] = self.items[len(self.scattered) :]


class History:
    """Stands for one of the program's lists, dicts, sets, arrays or objects.

    Its items are plain values, `Opaque`s and other histories. An array's are its bytes.
    address: the object's `id`.
    fingerprint: the `id`s of its items, or an array's bytes, at the last look.
    nested: whether it ever held another history.
    """

    __slots__ = (
        *("address", "base", "cls", "kind", "nested"),
        *("_edits_in_a_row", "fingerprint", "items", "size", "times", "versions"),
    )

    def __init__(self, value: object, kind: Kind, base: Any) -> None:
        self.address, self.cls, self.kind, self.base = id(value), type(value), kind, base
        self.times: list[int] = []
        self.versions: list[Version] = []
        self.size: Any = None
        self.items: Any = ()
        self.fingerprint = b""
        self.nested = False
        self._edits_in_a_row = 0

    @property
    def is_grid(self) -> bool:
        """Whether it is now a 2-D array, or a list that begins with a row."""
        if self.kind is Kind.ARRAY:
            return len(self.size.shape) == 2
        first = self.items[0] if self.base is list and self.items else None
        return (
            first.base is list if type(first) is History else type(first) is str and first[1:] != ""
        )

    def replace(self, time: int, size: Any, items: Sequence[Any]) -> int:
        """Store a whole version. Returns about how many more bytes the history takes."""
        freed = 0
        while self.times and self.times[-1] == time:
            del self.times[-1]
            freed += self._bytes(self.versions.pop())
        self.times.append(time)
        self.versions.append(Version(size, items))
        self.size, self.items, self._edits_in_a_row = size, items, 0
        return self._bytes(self.versions[-1]) - freed

    def edit(self, time: int, version: Version) -> int:
        """Store the changes since the last version. Returns the same as `replace`."""
        if not self._edits_in_a_row:  # the items are still those of a stored version
            self.items = _editable(self.items)
        version.apply_to(self.items)
        if self._edits_in_a_row == MAX_EDITS:
            return self.replace(time, version.size, self.items)
        self._edits_in_a_row += 1
        self.times.append(time)
        self.versions.append(version)
        self.size = version.size
        return self._bytes(version)

    def _bytes(self, version: Version) -> int:
        each = 1 if self.kind is Kind.ARRAY else 8
        return 250 + each * len(version.items) + 40 * len(version.scattered)

    def at(self, time: int) -> tuple[Any, Sequence[Any]] | None:
        """The size and the items, or None if it had not been seen yet."""
        if not (end := bisect_right(self.times, time)):
            return None
        first = end - 1
        while self.versions[first].span:
            first -= 1
        items = self.versions[first].items
        if edits := self.versions[first + 1 : end]:
            items = _editable(items)
            for version in edits:
                version.apply_to(items)
        return self.versions[end - 1].size, items

    def changes(self, start: int, end: int, depth: int) -> Iterator[int]:
        """The times between these at which it changed, or what it held did, in no order."""
        first, last = bisect_right(self.times, start), bisect_left(self.times, end)
        yield from self.times[first:last]
        if not (self.nested and depth):
            return
        held = self.at(start)
        entered = dict.fromkeys(_histories_in(held[1] if held else ()), start)
        for time, version in zip(self.times[first:last], self.versions[first:last], strict=True):
            for inner in _histories_in(version.items):
                entered.setdefault(inner, time)
        for inner, time in entered.items():
            yield from inner.changes(time, end, depth - 1)


def edit_between(old: bytes, new: bytes, unit: Any, size: Any, items: Sequence[Any]) -> Version:
    """The edit that gives these items, from their fingerprint and the one before."""
    before, after = np.frombuffer(old, unit), np.frombuffer(new, unit)
    shared = min(len(before), len(after))
    changed = (before[:shared] != after[:shared]).nonzero()[0]
    if len(changed) <= MAX_SCATTERED:
        scattered = tuple(changed.tolist())
        given = (*map(items.__getitem__, scattered), *items[shared:])
        return Version(size, given, scattered, (shared, len(before)))
    start = int(changed[0])  # the items have shifted, so compare from the other end too
    from_end = before[::-1][: shared - start] != after[::-1][: shared - start]
    same = int(from_end.argmax()) if from_end.any() else shared - start
    return Version(size, items[start : len(after) - same], (), (start, len(before) - same))


def _editable(items: Sequence[Any]) -> Any:
    return bytearray(items) if isinstance(items, bytes | bytearray) else list(items)


def _histories_in(items: Sequence[Any]) -> list[History]:
    return [item for item in items if type(item) is History]
