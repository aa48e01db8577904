"""A call that is under way, and looking at what its present line has changed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import FrameType
from typing import Any

from ..running.locals import release_locals
from .calls import RecordedCall, Variables
from .effects import NOTHING, Effects, EffectsByLine
from .function import Function
from .memory import Extent, Memory
from .resizing import resize_calls
from .targets import Target, find, key_of
from .usage import Usage


class TracedCode:
    """What is worked out once for each function.

    followed: the lines that `Usage` is still following.
    """

    def __init__(self, frame: FrameType, module: Variables, usage: Usage) -> None:
        self.function, self.module = Function(frame), module
        self.effects, self.resizes = EffectsByLine(self.function), resize_calls(self.function)
        self.followed = usage.lines_of(frame.f_code)
        if self.function.tree:
            usage.read_syntax(self.function.tree)


@dataclass(slots=True)
class RunningCall:
    frame: Any  # None while a generator waits
    code: TracedCode
    call: RecordedCall
    caller: RunningCall | None
    last_step: int = -1
    effects: Effects = NOTHING  # of the line that is running
    returned: Any = None  # by a call in that line, which may go on to change it
    raising: bool = False

    def look(self, memory: Memory, effects: Effects | None = None) -> None:
        """Note what the line has changed so far."""
        assigned, targets, lookups, callees = effects or self.effects
        if assigned == () == targets and not callees and not (lookups and memory.has_defaultdict):
            return
        frame, function = self.frame, self.code.function
        own = frame.f_locals
        if assigned is None:
            self._note_all_variables(own, memory)
        else:
            self.call.variables.note(assigned, own, memory)
        for callee in callees:
            more = callee.targets(own.get(callee.name))
            targets = None if targets is None or more is None else (*targets, *more)
        if targets is None or (targets and memory.has_loose_views):
            shared = map(frame.f_globals.get, function.globals)
            for value in (*own.values(), *shared, self.returned):
                memory.refresh(value, Extent.DEEP)
            self.returned = None
        elif len(targets) > 1 or (targets and type(own.get(targets[0].root)) is not int):
            self._note_targets(targets, own, memory)
        for lookup in lookups if memory.has_defaultdict else ():
            value, extent = find(lookup, own, frame.f_globals, memory.kinds)
            if issubclass(type(value), defaultdict):
                memory.refresh(value, extent)
        if function.has_cells or memory.has_arrays:
            release_locals(frame)

    def _note_targets(
        self, targets: Sequence[Target], own: Mapping[str, Any], memory: Memory
    ) -> None:
        shared = self.frame.f_globals
        found = [find(target, own, shared, memory.kinds) for target in targets]
        # Two changes to one container can leave its size as it was.
        overlap = len(found) > 1 and len({id(value) for value, _ in found}) < len(found)
        for target, (value, extent) in zip(targets, found, strict=True):
            extent = Extent.ITEMS if overlap and extent is not Extent.DEEP else extent
            item = target.item and key_of(target.item, own, shared)
            if memory.refresh(value, extent, item) and type(value) is list:
                memory.grid_changes += target.name in self.code.function.subscripted

    def _note_all_variables(self, own: Mapping[str, Any], memory: Memory) -> None:
        variables, function = self.call.variables, self.code.function
        variables.note([*variables.names, *own], own, memory)
        self.code.module.note(function.globals, self.frame.f_globals, memory)
        outer = self.caller if function.sets_nonlocal else None
        while outer:
            if shared := outer.code.function.code.co_cellvars:
                outer.call.variables.note(shared, outer.frame.f_locals, memory)
                release_locals(outer.frame)
            outer = outer.caller
