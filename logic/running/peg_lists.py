"""Following the lists in which a solver keeps its own copy of the game, as it changes them.

They are looked at whenever the student's code calls a function or returns from one, so what
changes twice between two such moments is seen as one change.
"""

from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, Protocol

from .calls import Origin
from .failure import Failure
from .frames import is_students
from .observer import Observer
from .variables import Place, globals_named, lists_at, variables_of

MAX_LISTS = 24
MAX_PLACES = 12  # of one list
SEARCHES = 300  # moments at which all variables are searched; lists are mostly made early
SECONDS_PER_LOOK = 2e-6  # about what one costs
# Following slows a solver severalfold, so it ends after this many calls and returns:
WITHOUT_LISTS = 20_000
WITHOUT_CHANGE = 200_000
IN_ALL = 1_500_000


@dataclass(eq=False)
class FollowedList:
    """`places` are all at which it was seen, in that order."""

    places: list[Place] = field(default_factory=list)
    dropped: bool = False  # it came to hold something else


Change = dict[FollowedList, list[Any]]  # the lists that were found or changed at one moment


class ListReader(Protocol):
    """A game's knowledge of such lists."""

    @property
    def names(self) -> tuple[str, ...]:
        """Globals that may hold one, even if the solver's code does not name them."""

    def fits(self, items: list[Any]) -> bool:
        """Whether a list with these items could be part of a position."""

    def is_whole(self, items: Any) -> bool:
        """Whether it holds enough for play to begin."""


class ListFollower(Observer):
    """`changes` is the log, and `origins` has the origin of each change."""

    def __init__(self, reader: ListReader, here: Callable[[], Origin]) -> None:
        self.reader, self._here = reader, here
        self.changes: list[Change] = []
        self.origins: list[Origin] = []
        self.complete = True  # False if the lists changed after following had ended
        # For each list, how to get it and what it last held.
        self._lists: dict[FollowedList, tuple[Callable[[], Any], list[Any]]] = {}
        self._searches, self._events, self._last_event = SEARCHES, 0, WITHOUT_LISTS
        self._found_whole = False

    @property
    def ended(self) -> bool:
        return self._events > self._last_event

    def wants(self, frame: FrameType) -> bool:
        return True  # every call is slowed, so every call counts

    def on_call(self, frame: FrameType) -> None:
        self._on_event(frame, frame.f_back)

    def on_return(self, frame: FrameType, value: Any) -> None:
        self._on_event(frame)

    def on_builtin_return(self, frame: FrameType, function: Any) -> None:
        self._on_event(frame)

    def on_builtin_call(self, frame: FrameType, function: Any) -> None:
        self._on_event(frame, method=function)

    def on_finish(self, failure: Failure | None) -> None:
        logged, ended = len(self.changes), self.ended
        self.look()
        if ended:
            self.complete = not (self._found_whole and len(self.changes) > logged)
            del self.changes[logged:], self.origins[logged:]

    def _on_event(
        self, frame: FrameType, caller: FrameType | None = None, method: object = None
    ) -> None:
        self._events += 1
        if self._events > self._last_event:
            self.detach()
        elif is_students(frame.f_code.co_filename):
            self.look()
            self.overhead += SECONDS_PER_LOOK
            if self._searches > 0 or (method is not None and self._is_news(method)):
                self._searches -= 1
                with suppress(Exception):  # an odd object must not end the run
                    self._search(globals_named(frame.f_globals, self.reader.names))
                    if caller and is_students(caller.f_code.co_filename):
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

    def look(self) -> None:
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


class LineByLine(Observer):
    """Has the follower look after each line too, so that a change gets the step that made it."""

    def __init__(self, follower: ListFollower) -> None:
        self._follower = follower

    def on_line(self, frame: FrameType) -> None:
        self.detach() if self._follower.ended else self._follower.look()

    on_call = on_line

    def on_return(self, frame: FrameType, value: Any) -> None:
        self.on_line(frame)
