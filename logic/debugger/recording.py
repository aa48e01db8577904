"""A recorded program as something to step through.

A move gets a step of its own, just after that of the line which makes it, with the same line.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import compress, count, pairwise
from typing import Any, NamedTuple, Self

import numpy as np

from ..core.moves import Moves
from ..core.playthrough import Playthrough
from ..core.recording import Recording
from ..core.state import State
from ..export.call_tree import Branch
from ..games.maze.state import MazeState
from ..util.errors import TooLarge
from ..util.wording import counted
from .calls import GONE, RecordedCall, Variables
from .copies import Instance, Moment
from .history import History
from .kinds import Opaque
from .listing import listing
from .placing import MovePlace
from .recorder import Recorder
from .text import text_of
from .usage import Usage

MAX_NESTING = 4  # containers, as in self.board.rows[0], whose changes count as a variable's
ARGUMENT_ROOM, TREE_ROOM = 14, 30  # characters


class StackFrame(NamedTuple):
    """A call on the stack at the cursor."""

    call: RecordedCall
    line: int
    previous: int  # the step since which its variables count as just changed, or -1


class CodeRecording(Recording):
    """It ends with `last_step`. If it `ends_illegally`, the last place is an illegal move's.

    A time is an index into `steps`. The first `complete_steps` have no gaps between them.
    """

    def __init__(
        self, recorder: Recorder, places: Sequence[MovePlace], last_step: int, ends_illegally: bool
    ) -> None:
        super().__init__()
        self.steps, self.complete_steps = (
            recorder.steps.first(last_step + 1),
            recorder.complete_steps,
        )
        self.rows = listing(function.code for function in recorder.functions)
        self.ends_illegally = ends_illegally
        self._row_numbers = {row[:2]: number for number, row in enumerate(self.rows)}
        # A move that was made in a gap has no step of its own.
        gaps = range(self.complete_steps - 1, last_step) if recorder.skipped_some else range(0)
        self._all_places, self._has_gaps = places, bool(gaps)
        self._places = [place for place in places if place.step not in gaps]
        self._moves_in_gaps = [place.step for place in places if place.step in gaps]
        self._depths = np.array([call.depth for call in self.steps.calls], np.int32)
        self._move_cursors = [place.step + number for number, place in enumerate(self._places, 1)]
        self._printed, self._usage = recorder.printed, recorder.usage
        self._only_used: Usage | None = None
        self._cursor, self._last_time = 0, len(recorder.steps) - 1

    def with_only_used_values(self) -> Self:
        """A copy for others to see, with no variable or attribute that the run never used."""
        clone = self.copy()
        clone._only_used = self._usage
        return clone

    @property
    def length(self) -> int:
        return max(0, len(self.steps) + len(self._places) - 1)

    @property
    def cursor(self) -> int:
        return self._cursor

    @property
    def last_step(self) -> str:
        return self.line or self.kind

    def _go_to(self, index: int) -> None:
        self._cursor = index

    # At the cursor

    @property
    def moves_made(self) -> int:
        """Those that stand. An illegal one counts."""
        return self._all_places[passed - 1].moves if (passed := self._places_passed) else 0

    @property
    def move_words(self) -> str:
        """What the line does at a step of the kind "move"."""
        passed, made = self._places_passed, self.moves_made
        if passed > 1 and made < (before := self._all_places[passed - 2].moves):
            return f"takes back {counted(before - made, 'move')}"
        return f"makes move {made:,}"

    def show_on(self, game: Playthrough[Any, Any]) -> None:
        """Bring a game that holds the report's moves to its position at the cursor."""
        route = self._all_places[max(0, self._places_passed - 1)].route if self.has_moves else None
        if route and route != game.timeline.route():
            game.rewind_to(game.start)
            game.lay(Moves(route))
            game.lost.clear()  # or the board would offer to restore them
        game.seek(self.moves_made)

    @property
    def _places_passed(self) -> int:
        in_gaps = bisect_left(self._moves_in_gaps, self._step_index(self._cursor))
        return bisect_right(self._move_cursors, self._cursor) + in_gaps

    @property
    def has_moves(self) -> bool:
        return bool(self._all_places)

    @property
    def kind(self) -> str:
        """That of the step, or "move". Empty if nothing was recorded."""
        if self._place(self._cursor):
            return "move"
        return self.steps[self._step_index(self._cursor)].kind if self.steps else ""

    @property
    def time(self) -> int:
        """The step whose values are shown. At a move, the line that made it has run."""
        index = self._step_index(self._cursor)
        has_run = self.kind == "move" and self.steps[index].kind == "line"
        return min(index + has_run, self._last_time)

    @property
    def frames(self) -> list[StackFrame]:
        """Outermost first."""
        if not self.steps:
            return []
        index, place = self._step_index(self._cursor), self._place(self._cursor)
        *outer, innermost = self.frames_at(index)
        if place and place.in_caller:
            return outer
        return [*outer, innermost._replace(previous=index) if place else innermost]

    @property
    def line(self) -> str:
        row = self.row_of(frames[-1]) if (frames := self.frames) else None
        return "" if row is None else self.rows[row].text.strip()

    @property
    def printed(self) -> str:
        return self._printed.before(self.time)

    @property
    def ever_prints(self) -> bool:
        return not self._printed.is_empty

    @property
    def outcome(self) -> dict[str, Any]:
        """What is being returned, yielded or raised, under that word; else nothing."""
        if self.kind not in ("return", "yield", "raise"):
            return {}
        return {self.kind: self.at(self.time, whole=False).copy(self.steps[self.time].value)}

    def row_of(self, frame: StackFrame) -> int | None:
        return self._row_numbers.get((frame.call.function.code.co_filename, frame.line))

    # At any time

    def frames_at(self, time: int) -> list[StackFrame]:
        """Outermost first."""
        step = self.steps[time]
        frames = [StackFrame(step.call, step.line, step.previous)]
        while caller := (call := frames[-1].call).caller:
            frames.append(StackFrame(caller, call.caller_line, call.caller_step))
        return frames[::-1]

    def at(self, time: int, whole: bool = True) -> Moment:
        return Moment(time, whole, self._only_used)

    @property
    def calls(self) -> list[RecordedCall]:
        """All that some step shows, in the order in which they began."""
        found: dict[RecordedCall, None] = {}
        for innermost in dict.fromkeys(self.steps.calls):
            if innermost not in found:
                new, call = [innermost], innermost.caller
                while call and call not in found:
                    new.append(call)
                    call = call.caller
                found |= dict.fromkeys(reversed(new))
        return list(found)

    def assignments(self, call: RecordedCall, name: str) -> list[tuple[int, int | None]]:
        """When the variable got each value, with the `Moment.identity` of that value."""
        given = call.owner_of(name).assignments(name)
        return [(time, id(value) if type(value) is History else None) for time, value in given]

    def changes(self, call: RecordedCall, name: str) -> list[int]:
        """The times at which the variable is assigned, or something in it changes.

        What was taken out of it meanwhile still counts.
        """
        given, times = call.owner_of(name).assignments(name), set()
        for (time, value), (end, _) in pairwise([*given, (self._last_time + 1, GONE)]):
            times.add(time)
            if type(value) is History:
                times.update(value.changes(time, end, MAX_NESTING))
        return sorted(time for time in times if time < len(self.steps))

    def variables(self, call: RecordedCall, time: int) -> dict[str, Any]:
        """Short copies of the call's own, then of the attributes and global data that it names."""
        found = {}
        for name, copy in self.at(time, whole=False).variables(call).items():
            found[name] = copy
            attributes = vars(copy) if isinstance(copy, Instance) else {}
            used = (attribute for attribute in call.function.attributes if attribute in attributes)
            found |= {f"{name}.{attribute}": attributes[attribute] for attribute in used}
        return found

    def call_text(self, call: RecordedCall, room: int = ARGUMENT_ROOM) -> str:
        """As in: hanoi(3, 'A', 'C', 'B'). A long argument is shown by its name."""
        moment, words = self.at(call.began, whole=False), []
        for name in call.function.parameters:
            if name != "self" and (given := call.variables.assignments(name)):
                stored, text = given[0][1], "…"
                if type(stored) is History:
                    is_short = stored.cls in (list, tuple) and call.began < self.complete_steps
                else:
                    is_short = type(stored) is MazeState or not issubclass(
                        type(stored), State | Opaque
                    )
                if is_short and moment.shows(call, name):
                    text = text_of(moment.copy(stored), room)
                words.append(name if "…" in text else text)
        return f"{call.function.code.co_name}({', '.join(words)})"

    def call_tree(self) -> list[Branch]:
        """The outermost calls, each with its result and the calls that it made."""
        if self._has_gaps:
            raise TooLarge("this run is too long for all its calls to be kept; try a smaller one")
        inner: dict[Variables | None, list[RecordedCall]] = defaultdict(list)
        ends: dict[Variables, int] = {}
        for time, step in enumerate(self.steps):  # the stays of a generator share their variables
            if step.kind == "call":
                inner[step.call.caller.variables if step.call.caller else None].append(step.call)
            ends[step.call.variables] = time

        def branch(call: RecordedCall) -> Branch:
            text, end = self.call_text(call, TREE_ROOM), self.steps[time := ends[call.variables]]
            if end.kind == "raise":
                text += f" raises {end.value}"
            elif end.kind == "return" and end.value is not None:
                text += f" → {text_of(self.at(time, whole=False).copy(end.value), TREE_ROOM)}"
            calls = inner[call.variables]
            return Branch(text, map(branch, calls), counted(len(calls), "call") if calls else "")

        return list(map(branch, inner[None]))

    # Where the controls lead

    def after_line(self) -> int:
        """The next step that is not inside a call which this line makes."""
        return self._next_within(len(self.frames))

    def after_call(self) -> int:
        """The next step in a call further out."""
        return self._next_within(len(self.frames) - 1)

    def next_move(self) -> int:
        """Or the end, if there is none."""
        made = bisect_right(self._move_cursors, self._cursor)
        cursors = self._move_cursors[made : made + 1]
        in_gaps = self._places_passed - made
        cursors += [self.cursor_of(step + 1) for step in self._moves_in_gaps[in_gaps : in_gaps + 1]]
        return min(cursors, default=self.length)

    def next_visit(self, row: int) -> int | None:
        filename, number, *_ = self.rows[row]

        first = self._step_index(self._cursor) + 1
        for time in compress(count(first), map(number.__eq__, self.steps.lines[first:])):
            kind, call, *_ = self.steps[time]
            if kind in ("line", "call") and call.function.code.co_filename == filename:
                return self.cursor_of(time)
        return None

    def _next_within(self, calls: int) -> int:
        """The next step with at most this many calls under way, or else the end."""
        first = self._step_index(self._cursor) + 1
        within = self._depths[first:] < calls
        return self.cursor_of(first + int(within.argmax())) if within.any() else self.length

    def cursor_of(self, index: int) -> int:
        """The cursor of the step with this index, or time."""
        return index + bisect_left(self._places, index, key=lambda place: place.step)

    def _step_index(self, cursor: int) -> int:
        return cursor - bisect_right(self._move_cursors, cursor)

    def _place(self, cursor: int) -> MovePlace | None:
        made = bisect_right(self._move_cursors, cursor)
        return self._places[made - 1] if made and self._move_cursors[made - 1] == cursor else None
