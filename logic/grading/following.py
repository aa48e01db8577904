"""Following the lists in which a solver keeps its own copy of the game, as it changes them.

They are looked at whenever the student's code calls a function or returns from one, so what
changes twice between two such moments is seen as one change.
"""

import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType
from typing import Any

from ..running.deadline import Deadline
from ..running.frames import is_students
from ..running.peg_lists import Change, FollowedList, ListReader
from ..running.profiling import profiling
from ..running.variables import Place, globals_named, lists_at, variables_of
from .tracer import Origin

MAX_LISTS = 24
MAX_PLACES = 12  # of one list
SEARCHES = 300  # moments at which all variables are searched; lists are mostly made early
# Listening slows a solver severalfold, so it ends after this many calls and returns:
WITHOUT_LISTS = 20_000
WITHOUT_CHANGE = 200_000
IN_ALL = 1_500_000


class Follower:
    """`changes` is the log, and `origins` has the origin of each change."""

    def __init__(self, reader: ListReader, here: Callable[[], Origin], deadline: Deadline) -> None:
        self.reader, self._here, self._deadline = reader, here, deadline
        self.changes: list[Change] = []
        self.origins: list[Origin] = []
        self.missed_some = False  # whether the lists changed after listening had ended
        # For each list, how to get it and what it last held.
        self._lists: dict[FollowedList, tuple[Callable[[], Any], list[Any]]] = {}
        self._searches, self._events, self._last_event = SEARCHES, 0, WITHOUT_LISTS
        self._found_whole = False
        self._other_hook: Any = None

    @contextmanager
    def listening(self) -> Iterator[None]:
        """There is one profile hook, so whoever had it hears of each event after this does."""
        self._other_hook = hook if callable(hook := sys.getprofile()) else None
        try:
            with profiling(self._hear):
                yield
        finally:
            logged = len(self.changes)
            self._look()
            if self._events > self._last_event:
                self.missed_some = self._found_whole and len(self.changes) > logged
                del self.changes[logged:]

    def _hear(self, frame: FrameType, event: str, value: Any) -> None:
        self._events += 1
        if self._events > self._last_event:
            sys.setprofile(self._other_hook)
        elif is_students(frame.f_code.co_filename):
            began = time.perf_counter()
            self._look()
            if self._searches > 0 or (event == "c_call" and self._is_news(value)):
                self._searches -= 1
                with suppress(Exception):  # an odd object must not end the run
                    self._search_around(frame, event)
            self._deadline.excused += time.perf_counter() - began
        if self._other_hook:
            self._other_hook(frame, event, value)

    def _search_around(self, frame: FrameType, event: str) -> None:
        self._search(globals_named(frame.f_globals, self.reader.names))
        caller = frame.f_back
        if event == "call" and caller and is_students(caller.f_code.co_filename):
            self._search(variables_of(caller))  # it may just have made them
        self._search(variables_of(frame))

    def _is_news(self, method: object) -> bool:
        """Whether a list that looks like the game is about to be used, late in the run."""
        items = getattr(method, "__self__", None)
        if self._found_whole or self._searches < -SEARCHES or not isinstance(items, list | deque):
            return False
        return self.reader.is_whole(items)

    def _search(self, variables: Iterable[Place]) -> None:
        known = {id(get()): followed for followed, (get, _) in self._lists.items()}
        found: Change = {}
        for place in [place for variable in variables for place in lists_at(variable)]:
            if followed := known.get(id(place.value)):
                if len(followed.places) < MAX_PLACES and all(
                    str(place) != str(p) for p in followed.places
                ):
                    followed.places.append(place)
            elif len(self._lists) < MAX_LISTS and self.reader.fits(place.value):
                known[id(place.value)] = followed = FollowedList([place])
                found[followed] = [*place.value]
                self._lists[followed] = place.getter(), found[followed]
        self._log(found)

    def _look(self) -> None:
        change: Change = {}
        for followed, (get, before) in self._lists.items():
            try:
                now = [*get()]
                if now == before:
                    continue
                followed.dropped = not self.reader.fits(now)
            except Exception:  # it is gone, or holds things that cannot be compared
                now, followed.dropped = [], True
            change[followed] = now
        if change:
            for followed, now in list(change.items()):
                self._lists[followed] = self._lists[followed][0], now
                if followed.dropped:
                    del self._lists[followed], change[followed]
            self._log(change)

    def _log(self, change: Change) -> None:
        if change:
            self.changes.append(change)
            self.origins.append(self._here())
            if self._found_whole or any(map(self.reader.is_whole, change.values())):
                if not self._found_whole:
                    self._searches = SEARCHES  # the other lists may be made only now
                self._found_whole = True
                self._last_event = min(self._events + WITHOUT_CHANGE, IN_ALL)
