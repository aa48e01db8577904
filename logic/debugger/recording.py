"""A recorded program as something to step through.

A move gets a step of its own, just after that of the line which makes it, with the same line.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np

from ..core.recording import Recording
from ..core.state import State
from .calls import RecordedCall, Step
from .copies import Copier, Instance, Opaque
from .kinds import Kind
from .listing import listing
from .placing import Place
from .recorder import Recorder
from .text import text_of

ARGUMENT_ROOM = 14  # characters


class StackFrame(NamedTuple):
    """A call on the stack at the cursor."""

    call: RecordedCall
    line: int
    previous: int  # the step since which its variables count as just changed, or -1


class CodeRecording(Recording):
    """It ends with `last_step`. If it `ends_illegally`, the last place is an illegal move's."""

    def __init__(
        self, recorder: Recorder, places: Sequence[Place], last_step: int, ends_illegally: bool
    ) -> None:
        super().__init__()
        self.steps, self.memory = recorder.steps[: last_step + 1], recorder.memory
        self.rows = listing(function.code for function in recorder.functions.values() if function)
        self.ends_illegally = ends_illegally
        self._row_numbers = {row[:2]: number for number, row in enumerate(self.rows)}
        self._places = places
        self._depths = np.array([step.call.depth for step in self.steps], np.int32)
        self._move_cursors = [place.step + number for number, place in enumerate(places, 1)]
        self._output = "".join(text for _, text in recorder.output)
        self._output_steps = [step for step, _ in recorder.output]
        self._output_ends = [0, *accumulate(len(text) for _, text in recorder.output)]
        self._cursor, self._last_time = 0, len(recorder.steps) - 1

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
        """An illegal one counts."""
        return bisect_right(self._move_cursors, self._cursor)

    @property
    def has_moves(self) -> bool:
        return bool(self._places)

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
        step = self.steps[index]
        frames = [StackFrame(step.call, step.line, index if place else step.previous)]
        while caller := (call := frames[-1].call).caller:
            frames.append(StackFrame(caller, call.caller_line, call.caller_step))
        return frames[bool(place and place.in_caller) :][::-1]

    @property
    def line(self) -> str:
        row = self.row_of(frames[-1]) if (frames := self.frames) else None
        return "" if row is None else self.rows[row].text.strip()

    @property
    def printed(self) -> str:
        return self._output[: self._output_ends[bisect_left(self._output_steps, self.time)]]

    @property
    def ever_prints(self) -> bool:
        return bool(self._output)

    @property
    def outcome(self) -> dict[str, Any]:
        """What is being returned, yielded or raised, under that word; else nothing."""
        if self.kind not in ("return", "yield", "raise"):
            return {}
        return Copier(self.memory, self.time).copy_all({self.kind: self.steps[self.time].value})

    def row_of(self, frame: StackFrame) -> int | None:
        return self._row_numbers.get((frame.call.function.code.co_filename, frame.line))

    def variables(self, call: RecordedCall, time: int) -> dict[str, Any]:
        """Copies of the call's own, then of the attributes and the global data that it uses."""
        own, shared = call.variables.at(time), call.globals.at(time)
        values = {name: value for name, value in own.items() if not name.startswith((".", "__"))}
        for name in call.function.globals:
            if name in shared and not isinstance(shared[name], Opaque):
                values.setdefault(name, shared[name])
        found = {}
        for name, copy in Copier(self.memory, time).copy_all(values).items():
            found[name] = copy
            attributes = vars(copy) if isinstance(copy, Instance) else {}
            used = (attribute for attribute in call.function.attributes if attribute in attributes)
            found |= {f"{name}.{attribute}": attributes[attribute] for attribute in used}
        return found

    def call_text(self, call: RecordedCall) -> str:
        """As in: hanoi(3, 'A', 'C', 'B')."""
        given = call.variables.at(call.began)
        words = []
        for name in call.function.parameters:
            if name != "self" and name in given:
                text = None
                if self.memory.kinds[type(given[name])][0] is Kind.ATOM and not isinstance(
                    given[name], State
                ):
                    text = text_of(given[name], ARGUMENT_ROOM)
                elif type(given[name]) in (list, tuple):
                    [copy] = Copier(self.memory, call.began).copy_all({name: given[name]}).values()
                    text = text_of(copy, ARGUMENT_ROOM)
                words.append(name if text is None or "…" in text else text)
        return f"{call.function.code.co_name}({', '.join(words)})"

    # Where the controls lead

    def after_line(self) -> int:
        """The next step that is not inside a call which this line makes."""
        return self._next_within(len(self.frames))

    def after_call(self) -> int:
        """The next step in a call further out."""
        return self._next_within(len(self.frames) - 1)

    def next_move(self) -> int:
        """Or the end, if there is none."""
        made = self.moves_made
        return self._move_cursors[made] if made < len(self._places) else self.length

    def next_visit(self, row: int) -> int | None:
        filename, number, *_ = self.rows[row]

        def is_there(step: Step) -> bool:
            begins = step.line == number and step.kind in ("line", "call")
            return begins and step.call.function.code.co_filename == filename

        later = range(self._step_index(self._cursor) + 1, len(self.steps))
        return next((self._cursor_of(at) for at in later if is_there(self.steps[at])), None)

    def _next_within(self, calls: int) -> int:
        """The next step with at most this many calls under way, or else the end."""
        first = self._step_index(self._cursor) + 1
        within = self._depths[first:] < calls
        return self._cursor_of(first + int(within.argmax())) if within.any() else self.length

    def _cursor_of(self, index: int) -> int:
        return index + bisect_left(self._places, index, key=lambda place: place.step)

    def _step_index(self, cursor: int) -> int:
        return cursor - bisect_right(self._move_cursors, cursor)

    def _place(self, cursor: int) -> Place | None:
        made = bisect_right(self._move_cursors, cursor)
        return self._places[made - 1] if made and self._move_cursors[made - 1] == cursor else None
