"""One grid or graph variable through the whole run."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import itemgetter

from ..calls import RecordedCall
from ..copies import Moment
from ..recording import CodeRecording
from .surfaces import Surface, is_same, surface_of
from .survey import Variable, stack_of, value_of

LOOK_BACK = 3  # changes, for the last value that was a grid


class Track:
    """The value under a name: that of the innermost call which has one, or else the last."""

    def __init__(self, recording: CodeRecording, variables: Sequence[Variable], flat: bool) -> None:
        self.name, self.flat, self.variables = variables[0].name, flat, variables
        self._recording = recording
        self._unchanged = 0, 0  # the times that `next_change` last looked through
        self._functions = {variable.function for variable in variables}

    def at(self, time: int, moment: Moment | None = None, last: bool = True) -> Surface | None:
        """Without `last`, it is None unless a call under way has one."""
        moment = moment or self._recording.at(time)
        for call in self._holders(time, last):
            if (found := surface_of(value_of(moment, call, self.name), self.flat)) is not None:
                return found
        return None

    def next_change(self, time: int) -> int | None:
        """The first later time at which it looks different."""
        since, until = self._unchanged
        if not since <= time < until:
            now, end = self.at(time), len(self._recording.steps)
            later = range(bisect_right(self._times, time), len(self._times))
            times = (self._times[index] for index in later)
            until = next((then for then in times if not is_same(now, self.at(then))), end)
            self._unchanged = time, until
        return until if until < len(self._recording.steps) else None

    def may_change_at(self, time: int) -> bool:
        return time in self._times[(index := bisect_right(self._times, time)) - 1 : index]

    def _holders(self, time: int, last: bool) -> Iterator[RecordedCall]:
        stack = stack_of(self._recording.steps[time].call)
        yield from (call for call in stack if call.function in self._functions)
        count = bisect_right(self._changes, time, key=itemgetter(0)) if last else 0
        yield from (call for _, call in self._changes[max(0, count - LOOK_BACK) : count][::-1])

    @cached_property
    def _changes(self) -> list[tuple[int, RecordedCall]]:
        """When the value may have changed, with the call that has it."""
        recording, root = self._recording, self.name.partition(".")[0]
        changes: dict[int, RecordedCall] = {}
        held: dict[RecordedCall | None, set[int | None]] = {None: set()}
        modules, followed = set[object](), set[int | None]()
        for call in recording.calls:
            held[call] = held[call.caller]
            if call.function not in self._functions or call.globals in modules:
                continue
            if root in call.function.globals:
                modules.add(call.globals)  # its changes are those of the whole run
            given = recording.assignments(call, root)
            own = {identity for _, identity in given}
            if own <= held[call] and None not in own:
                continue  # most calls are only handed their caller's grid
            held[call] = own
            times = [time for time, _ in given]
            changes |= dict.fromkeys(
                times if own <= followed else recording.changes(call, root), call
            )
            followed.update(identity for _, identity in given[-1:])  # to the end of the run
        return sorted(changes.items())

    @cached_property
    def _times(self) -> list[int]:
        """Those, and the times at which a call that had a grid of its own is over."""
        steps, calls = self._recording.steps, {call for _, call in self._changes}
        times = {time for time, _ in self._changes}
        if len(calls) > 1:
            ends = (t for t in range(1, len(steps)) if steps[t - 1].kind != "line")
            times.update(time for time in ends if steps[time - 1].call in calls)
        return sorted(time for time in times if time < len(steps))
