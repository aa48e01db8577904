"""What can be stepped through: a length, a cursor, and something to show at each index."""

import copy
import threading
import weakref
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, Generic, Literal, NamedTuple, Protocol, Self, TypeVar

import numpy as np

from ..drawing.sketch import Sketch
from ..util.arguments import is_whole
from ..util.arrays import Board, Json, read_only
from ..util.errors import TooLarge
from ..util.wording import brief, counted
from .moves import MAX_LISTED, size_of
from .pace import Pace

T = TypeVar("T")


class Event(NamedTuple):
    """What has just happened to a recording."""

    kind: Literal["move", "lay", "seek", "restart", "restore", "play", "pause"]
    moved: bool = False  # whether the position is now another, as it always is after a move


class Listener(Protocol):
    def on_event(self, event: Event) -> None: ...


class Recording(ABC):
    """A cursor that can be moved and played. The clock runs in the views, which call `tick`.

    settings: what goes with the recording, such as its speed.
    version: rises whenever the position changes.
    restarts: how many timelines came before this one.
    playing: anything else that happens stops it.
    lock: for whoever shares it between threads.
    """

    def __init__(self, settings: Json | None = None) -> None:
        self.settings = dict(settings or {})
        self.version = self.restarts = 0
        self.playing = False
        self.lock = threading.RLock()
        self._pace = Pace()
        self._listeners: list[weakref.ref[Listener]] = []

    @property
    @abstractmethod
    def length(self) -> int: ...

    @property
    @abstractmethod
    def cursor(self) -> int: ...

    @property
    @abstractmethod
    def last_step(self) -> Any:
        """What brought the cursor here, such as a move."""

    @abstractmethod
    def _go_to(self, index: int) -> None: ...

    @property
    def active(self) -> Self:
        """The recording that calls should act on."""
        return self

    def seek(self, index: int) -> None:
        """Move the cursor, stopping at the ends."""
        before = self.cursor
        self._go_to(min(max(index, 0), self.length))
        self._emit(Event("seek", moved=self.cursor != before))

    def play(self) -> None:
        """From the start, if there is nothing ahead."""
        if self.cursor == self.length:
            self.seek(0)
        self._emit(Event("play"))
        self.playing, self._pace = self.cursor < self.length, Pace(credit=1)

    def pause(self) -> None:
        self._emit(Event("pause"))

    def tick(self, steps: int, speed: float) -> None:
        """Take as many of these steps as are due."""
        if self.playing and (granted := self._pace.grant(steps, speed)):
            self.seek(self.cursor + granted)
            self.playing = self.cursor < self.length

    def cursors(self, start: int | None, stop: int | None, step: int) -> range:
        """Those that a slice picks from 0 to `length`."""
        for name, value in (("start", start), ("stop", stop), ("step", step)):
            if not is_whole(value) and value is not None:
                raise ValueError(f"{name} must be a whole number, not {brief(value)}")
        return range(self.length + 1)[slice(start, stop, step)]

    def refuse_no_states(self, cursors: range) -> None:
        if not cursors:
            raise ValueError(f"that range is empty; the cursors run from 0 to {self.length:,}")

    def copy(self) -> Self:
        """The same steps, with a cursor and settings of its own, and no listeners."""
        clone = copy.copy(self)
        Recording.__init__(clone, self.settings)
        return clone

    def add_listener(self, listener: Listener) -> None:
        """It is held weakly, since it usually holds the recording."""
        self._listeners.append(weakref.ref(listener))

    def _emit(self, event: Event) -> None:
        self.version += event.moved
        self.playing = False
        for reference in self._listeners:
            if listener := reference():
                listener.on_event(event)


class BoardRecording(Recording, Generic[T]):
    """A recording with a state at each index, and so with a board and a picture."""

    @property
    @abstractmethod
    def state(self) -> T: ...

    @abstractmethod
    def states(self, cursors: range) -> Iterator[T]:
        """Made one at a time. Later changes to the recording do not alter them."""

    @abstractmethod
    def draw(self, state: T, sketch: Sketch) -> None: ...

    @abstractmethod
    def frame_caption(self, state: T, cursor: int) -> str: ...

    def boards(self, cursors: range) -> Board:
        shape = board_of(self.state).shape
        refuse_many_states(cursors, MAX_LISTED // max(1, int(np.prod(shape))), "boards()")
        boards = np.empty((len(cursors), *shape), np.int64)
        for index, state in enumerate(self.states(cursors)):
            boards[index] = board_of(state)
        return boards


def board_of(state: Any) -> Board:
    """A state's board as games hand it out, whatever kind of array a student made it."""
    return read_only(np.asarray(state.board, np.int64))


def refuse_many_states(cursors: range, most: int, what: str) -> None:
    if size_of(cursors) > most:
        raise TooLarge(
            f"{counted(size_of(cursors), 'state')} are too many for {what}, which takes {most:,}; "
            "choose some with start=, stop= and step="
        )
