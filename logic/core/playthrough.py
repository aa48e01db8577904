"""One game being played, with no widget."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, Self, cast

from ..drawing.sketch import Sketch
from ..util.arrays import Json
from .calls import Call, calls_at
from .copying import private_copy
from .moves import Moves
from .notation import PLAIN, Notation, notation_of
from .notes import Lost, Stretch, Verdict, continues
from .recording import BoardRecording, Event
from .state import M, S
from .timeline import LazySolution, Timeline

MAX_LOST = 10  # timelines that are kept for `restore`


class Playthrough(BoardRecording[S], Generic[S, M]):
    """A timeline, and what is said about it.

    hint: the move that was last suggested, until the position changes.
    caption, verdict: about the moves that were laid, until play departs from them.
    authors: of the moves that were not made by hand, where somebody said who chose them.
    lost: what `restore` can bring back, the next one last.
    shown: whether a view has shown this timeline.
    scratch: where calls go while `check` runs a solver.
    """

    def __init__(self, start: S, settings: Json | None = None) -> None:
        super().__init__(settings)
        self.timeline: Timeline[M] = Timeline(start)
        self.notation: Notation[S, M] = notation_of(start)
        self.hint: M | None = None
        self.caption = ""
        self.verdict: Verdict[M] = Verdict()
        self.authors: tuple[Stretch, ...] = ()
        self.lost: deque[Lost[M]] = deque(maxlen=MAX_LOST)
        self.shown = False
        self._version_at_loss = 0
        self.scratch: Self | None = None
        self._hinted_way: Timeline[M] | None = None

    @property
    def active(self) -> Self:
        scratch = self.scratch
        return scratch.active if scratch else self

    @property
    def start(self) -> S:
        return cast(S, self.timeline.start)

    @property
    def state(self) -> S:
        return cast(S, self.timeline.state)

    @property
    def length(self) -> int:
        return self.timeline.length

    @property
    def cursor(self) -> int:
        return self.timeline.cursor

    @property
    def last_step(self) -> M:
        return self.timeline.move_at(self.cursor - 1)

    def state_at(self, index: int) -> S:
        return cast(S, self.timeline.state_at(index))

    def states(self, cursors: range) -> Iterator[S]:
        return cast(Iterator[S], self.timeline.route().states(cursors))

    def draw(self, state: S, sketch: Sketch) -> None:
        self.notation.draw(state, self.settings, sketch)

    def frame_caption(self, state: S, cursor: int) -> str:
        return self.notation.frame_caption(state, cursor, self.length)

    def copy(self) -> "Playthrough[S, M]":
        start = private_copy(self.start) if self.notation is PLAIN else self.start
        clone = Playthrough[S, M](start, self.settings)
        clone.lay(self.timeline.moves, self.caption, self.verdict)
        clone.authors = self.authors
        clone.seek(self.cursor)
        return clone

    # Changing the timeline

    def move(self, move: Any, split: Callable[[S, Any], list[M]] | None = None) -> None:
        """Make a move, or those that `split` finds in one gesture."""
        earlier = list(self.lost)
        for single in split(self.state, move) if split else [move]:
            cursor, before = self.cursor, self._as_lost() if self.cursor < self.length else None
            departed = not self.timeline.play(single)
            if departed:
                self._rewritten_from(cursor)
            self._emit(Event("move", moved=True))
            if departed and before:
                self._keep(before)
        for lost in earlier:
            lost.offered = False

    def lay(
        self,
        moves: Iterable[Any],
        caption: str = "",
        verdict: Verdict[M] | None = None,
        author: Json | None = None,
    ) -> Moves[M]:
        """Put moves in place of what lay ahead, without making them."""
        before = self._as_lost()
        laid = self.timeline.lay(moves)
        self._rewritten_from(self.cursor)
        self.caption, self.verdict = caption if laid else "", verdict or Verdict()
        if author:
            self.authors += (Stretch(self.cursor, self.length, author),)
        if not continues(before.route, self.timeline.route(), self.cursor):
            self._keep(before)
        self._emit(Event("lay"))
        return laid

    def restart(self, start: S) -> None:
        before = self._as_lost()
        self._replace_timeline(Timeline(start))
        self._emit(Event("restart", moved=True))
        self._keep(before)

    @property
    def offer(self) -> Lost[M] | None:
        """The timeline that a view's Restore button brings back, if any."""
        return next((lost for lost in reversed(self.lost) if lost.offered), None)

    def pin_setting(self, name: str) -> None:
        """Have the timelines that are lost so far come back with this setting as it is now."""
        for lost in self.lost:
            lost.settings.setdefault(name, self.settings[name])

    def restore(self, wanted: Lost[M] | None = None) -> None:
        """Bring back a lost timeline, by default the last. If this one was played, it is kept."""
        if not self.lost:
            raise ValueError(
                "there is nothing to restore: no timeline has been replaced or cut short"
            )
        wanted = wanted or self.lost[-1]
        self.lost.remove(wanted)
        if self.version != self._version_at_loss:
            self.lost.appendleft(self._as_lost())
        for name, value in wanted.settings.items():
            self.pin_setting(name)
            self.settings[name] = value
        timeline = Timeline(wanted.route.start)
        timeline.lay(Moves(wanted.route))
        timeline.seek(wanted.cursor)
        self._replace_timeline(timeline)
        self.caption, self.verdict, self.authors = wanted.caption, wanted.verdict, wanted.authors
        self._emit(Event("restore", moved=True))
        self._version_at_loss = -1  # it is somebody's work, so a further restore must keep it

    def rewind_to(self, start: S) -> None:
        """Go back to the start, with this equal state in its place, and drop every move."""
        before = self._as_lost()
        self.seek(0)
        self.timeline, self._hinted_way = Timeline(start), None
        if before.route.length:
            self._keep(before)

    def _as_lost(self) -> Lost[M]:
        route = self.timeline.route()
        return Lost(route, self.cursor, self.caption, self.verdict, self.authors, self.restarts)

    def _keep(self, lost: Lost[M]) -> None:
        lost.offered, self.shown = self.shown, False
        self.lost.append(lost)
        self._version_at_loss = self.version

    def _replace_timeline(self, timeline: Timeline[M]) -> None:
        self.timeline, self._hinted_way = timeline, None
        self._rewritten_from(0)
        self.restarts += 1

    def _rewritten_from(self, index: int) -> None:
        """Forget what was said about the moves that stood there."""
        self.caption, self.verdict = "", Verdict()
        if self.authors:
            kept = (stretch for stretch in self.authors if stretch.start < index)
            self.authors = tuple(stretch._replace(end=min(stretch.end, index)) for stretch in kept)

    def _go_to(self, index: int) -> None:
        self.timeline.seek(index)

    def _emit(self, event: Event) -> None:
        if event.moved:
            self.hint = None
        super()._emit(event)

    # What can be said about the present position

    def find_hint(self) -> M | None:
        """The next move of a solution, or None if the game is won."""
        # Keep to one solution while it is followed: fresh ones could lead in a circle.
        way, self._hinted_way = self._hinted_way, None  # one that is interrupted cannot go on
        if way and way.state != self.state:
            way.seek(way.cursor + 1)
        if not way or way.state != self.state:
            way = LazySolution(self.state)
        self._hinted_way = way
        self.hint = way.move_at(way.cursor) if way.cursor < way.length else None
        return self.hint

    @property
    def way(self) -> str:
        """What a caption calls a solution from here."""
        return f"way from move {self.cursor:,}" if self.cursor else "solution"

    @property
    def verdict_here(self) -> Verdict[M]:
        """The verdict once the cursor reaches the end of the checked moves, and till then none."""
        return self.verdict if self.cursor == self.length else Verdict()

    def calls(self) -> list[Call]:
        """The solver's calls that are under way when the next move is made, outermost first."""
        cursor, roots = self.cursor, self.verdict.calls
        if not roots and cursor < self.length:
            offset, segment = self.timeline.leg_at(cursor)
            roots = [root] if (root := segment.call(offset)) else []
        under_way = (root for root in roots if root.start <= cursor < root.end)
        return next((calls_at(root, cursor) for root in under_way), [])
