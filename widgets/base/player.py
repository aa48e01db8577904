"""A widget with a cursor and a transport bar."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from ...logic.core.recording import BoardRecording, Recording
from ...logic.drawing.stills import png
from ...logic.util.arguments import flag, is_number, whole_number
from ...logic.util.arrays import Json
from ...logic.util.files import FilePath
from ...logic.util.wording import brief, counted
from .inspector_link import InspectorLink
from .live import Live
from .locking import holding
from .model import Model, changes
from .part import Part
from .transport import Transport

if TYPE_CHECKING:
    from ..page.document import Page

R = TypeVar("R", bound=Recording)
T = TypeVar("T")

SLOWEST, FASTEST = 0.5, 1000


class Setting(Live[T]):
    """A trait that is kept with the recording, and so goes wherever that is copied or saved.

    `check(player, value)` returns the value to keep. `usual(player)` gives the first one.
    """

    def __init__(self, check: Callable[[Any, Any], T], usual: Callable[[Any], object]) -> None:
        super().__init__(lambda player: player._recording.settings[self.name])
        self.help = self.__doc__ = check.__doc__ or ""
        self._check, self._usual = check, usual
        self.setter(changes(self._store))

    def settle(self, player: "Player[Any]") -> None:
        """Check the value that the recording came with, or else give it the usual one."""
        settings = player._recording.settings
        self._store(player, settings[self.name] if self.name in settings else self._usual(player))

    def _store(self, player: "Player[Any]", value: object) -> None:
        player._recording.settings[self.name] = self._check(player, value)


def setting(usual: object) -> Callable[[Callable[[Any, Any], T]], Setting[T]]:
    """Makes a `Setting` of the method that checks it. `usual` may be a function of the player."""
    return lambda check: Setting(check, usual if callable(usual) else lambda player: usual)


def switch(name: str, doc: str, *, on: bool = False) -> Setting[bool]:
    """A setting that shows or hides a part of the view."""

    def check(player: object, value: object) -> bool:
        return flag(name, value)

    check.__doc__ = doc
    return Setting(check, lambda player: on)


def inspector_link_of(player: "Player[Any]") -> InspectorLink:
    return player._inspector_link


class Player(Model, Generic[R]):
    """Steps and plays a recording. A subclass adds what it shows in `_make_parts`."""

    _usual_speed = 2.0

    def __init__(self, recording: R) -> None:
        self._own_recording = recording
        for trait in self.traits().values():
            if isinstance(trait, Setting):
                trait.settle(self)
        self._inspector_link = InspectorLink(self, recording.lock)
        parts = [Transport(self, recording), self._inspector_link, *self._make_parts(recording)]
        super().__init__(parts, recording.lock)

    def _make_parts(self, recording: R) -> Sequence[Part[Any]]:
        return ()

    @property
    def _recording(self) -> R:
        """What calls act on: while a solver is being checked, that is a scratch playthrough."""
        return self._own_recording.active

    def _counts(self) -> tuple[int, int]:
        return self._own_recording.version, self._own_recording.restarts

    def _apply(self, change: Callable[[], T]) -> T:
        if (recording := self._recording) is self._own_recording:
            return super()._apply(change)
        return holding(recording.lock, change)  # and nobody is told

    @Live
    def length(self) -> int:
        """How many steps there are. In a game, each is a move."""
        return self._recording.length

    @Live
    def cursor(self) -> int:
        """How many of them have been taken. Set it to jump."""
        return self._recording.cursor

    @cursor.setter
    @changes
    def _set_cursor(self, cursor: object) -> None:
        index = whole_number("cursor", cursor, 0)
        if index > self.length:
            raise ValueError(f"cursor cannot be {index:,} among {self._extent()}")
        if index != self.cursor:  # a linked slider echoes, and that must not stop playback
            self._recording.seek(index)

    def _extent(self) -> str:
        return counted(self.length, "step")

    @changes
    def step(self, n: int = 1) -> Any:
        """Take the next `n` steps, stopping at the end. Returns the last one taken, if any.

        In a game, that is the move.
        """
        before = self.cursor
        self._recording.seek(before + whole_number("n", n, 0))
        return self._recording.last_step if self.cursor > before else None

    @changes
    def back(self, n: int = 1) -> None:
        """Go `n` steps back, stopping at the start. They stay ahead of the cursor."""
        self._recording.seek(self.cursor - whole_number("n", n, 0))

    @changes
    def reset(self) -> None:
        """Go back to the start. The steps stay ahead of the cursor."""
        self._recording.seek(0)

    @changes
    def play(self) -> None:
        """Have the views step through what lies ahead, or from the start if nothing does."""
        self._recording.play()

    @changes
    def pause(self) -> None:
        """Stop playing, and any gravity."""
        self._recording.pause()

    @Live
    def playing(self) -> bool:
        """Whether the views are stepping through the timeline."""
        return self._recording.playing

    @playing.setter
    def _set_playing(self, playing: object) -> None:
        if bool(playing) != self.playing:
            self.play() if playing else self.pause()

    @setting(lambda player: player._usual_speed)
    def speed(self, speed: object) -> float:
        """Steps per second when playing, from 0.5 to 1,000."""
        if not is_number(speed) or not SLOWEST <= speed <= FASTEST:
            raise ValueError(
                f"speed is moves per second, from {SLOWEST} to {FASTEST:,}, not {brief(speed)}"
            )
        return float(speed)

    def to_html(
        self,
        path: FilePath | None = None,
        start: int | None = None,
        stop: int | None = None,
        step: int = 1,
    ) -> "Page | None":
        """Write one web page that steps and plays this, with no Python and no network.

        With no path it returns the page, which shows in the notebook and in its exports.
        `start`, `stop` and `step` pick cursors as a slice does, 10,000 at most.
        """
        # Only here, since a first game need not load it.
        from ..page.document import check_request, write_page

        with self._recording.lock:
            cursors = self._recording.cursors(start, stop, step)
            check_request(path, self._recording, cursors)
            recording = self._recording.copy()
            recording.seek(0)
            page = self._with_recording(recording)._step_through(cursors)
        if path is None:
            return page
        write_page(page, path)
        return None

    def _with_recording(self, recording: R) -> Self:
        """A widget like this one, for a copy of its recording. Nobody hears of its steps."""
        clone: Self = self._declared_class.__new__(self._declared_class)
        Player.__init__(clone, recording)
        return clone

    def _step_through(self, cursors: range) -> "Page":
        from ..page.document import Page, title_of
        from ..page.frames import record

        table = record(self._router, self._recording, cursors, self._script, self._css)
        return Page(title_of(self._front_end, self._recording), table.packed(), len(cursors) - 1)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        bundle, recording = super()._repr_mimebundle_(**kwargs), self._recording
        # With no kernel, exports and viewers show this, even in an untrusted notebook.
        if (
            bundle
            and isinstance(recording, BoardRecording)
            and (picture := png(partial(recording.draw, recording.state)))
        ):
            bundle[0]["image/png"] = b64encode(picture).decode()
        return bundle
