"""Recording a student's code: its steps, and what each of them changes."""

import dis
import linecache
import sys
import time
import traceback
from contextlib import suppress
from types import FrameType
from typing import Any

from ..running.failure import Failure
from ..running.frames import UNNAMED, is_students, resumes
from ..running.locals import release_locals
from ..running.observer import Observer
from .calls import RecordedCall, Step, Steps, Variables
from .effects import ANYTHING, NOTHING
from .function import Function
from .kinds import Opaque
from .memory import Memory
from .printed import Printed
from .resizing import resize_early
from .running_call import RunningCall, TracedCode
from .usage import Usage

# Every step is kept up to the first two limits, and then those that change a grid up to the rest.
MAX_STEPS, MAX_BYTES = 250_000, 70_000_000
MAX_GRID_STEPS, MAX_GRID_BYTES, MAX_EVENTS = 50_000, 100_000_000, 3_000_000
MAX_GAP = 750_000  # steps in a row with no such change

# A browser has only the wall clock.
processor_time = time.perf_counter if sys.platform == "emscripten" else time.thread_time

RETURNS = {dis.opmap.get(name) for name in ("RETURN_VALUE", "RETURN_CONST")}
YIELDS = {dis.opmap[name] for name in ("YIELD_VALUE", "RESUME")}  # by the version of Python


class Recorder(Observer):
    """Once it has `gaps`, the last of `steps` is the latest, which the next one replaces.

    complete_steps: how many steps come before any gap.
    gave_up: whether it stopped looking for changes to a grid, too.
    companions: observers that serve only the recording, and so give up with it.
    """

    def __init__(self) -> None:
        self.steps = Steps([])
        self.memory, self.usage = Memory(), Usage()
        self.functions: list[Function] = []
        self.printed = Printed(lambda: self.memory.time - 1)
        self.companions: list[Observer] = []
        self.complete_steps = 0
        self.gaps = self.gave_up = False
        self._codes: dict[int, TracedCode] = {}  # by the id of the code
        self._modules: dict[int, Variables] = {}
        self._stack: list[RunningCall] = []
        self._suspended: dict[int, RunningCall] = {}  # generators, by the id of the frame
        self._outermost: FrameType | None = None
        self._first_file = ""
        self._unwinding = False
        self._events = self._last_kept = 0
        self._busy, self._processor_time = 0.0, processor_time()

    @property
    def step(self) -> int | None:
        """The last step that is sure to be kept. What happens now shows from the next one on."""
        return self.memory.time - 1 if self._events else None

    @property
    def skipped_some(self) -> bool:
        return self.gave_up or self._events > len(self.steps)

    def wants(self, frame: FrameType) -> bool:
        # Code with no source, such as a dataclass's __init__, counts only beside the first call.
        if not is_students(filename := frame.f_code.co_filename):
            return False
        self._first_file = self._first_file or filename
        return filename == self._first_file or bool(linecache.getlines(filename, frame.f_globals))

    def on_call(self, frame: FrameType) -> None:
        if frame.f_code.co_name in UNNAMED:
            return
        began = time.perf_counter()
        try:
            if self._stack:
                self._stack[-1].look(self.memory)  # as in visit(stack.pop())
            earlier = self._suspended.pop(id(frame), None) if self._suspended else None
            if earlier and resumes(frame):  # which is no step: the next line shows it
                self._enter(frame, earlier)
            else:
                self._add("call", self._enter(frame), frame.f_lineno)
        except Exception:  # such as a stack that is nearly full; the program must not notice
            self._give_up()
        self._busy += time.perf_counter() - began

    def on_line(self, frame: FrameType) -> None:
        began = time.perf_counter()
        try:
            if not self._stack or (running := self._stack[-1]).frame is not frame:
                if frame.f_code.co_name in UNNAMED:
                    self.usage.on_line(frame)
                return
            if running.effects is not NOTHING:
                running.look(self.memory)
            running.raising = self._unwinding = False
            line, code = frame.f_lineno, running.code
            running.effects = code.effects.get(line) or code.effects.read(line, frame)
            if line in code.followed:
                self.usage.on_line(frame)
            if line in code.resizes:
                frame.f_trace_opcodes = True
            self._add("line", running, line)
        except Exception:
            self._give_up()
        self._busy += time.perf_counter() - began

    def on_opcode(self, frame: FrameType) -> None:
        with suppress(RecursionError):
            self.usage.on_opcode(frame)
            code = self._codes.get(id(frame.f_code))
            if code and (calls := code.resizes.get(frame.f_lineno)):
                frame.f_trace_opcodes = True
                if call := calls.get(frame.f_lasti):
                    resize_early(call, frame, self.memory.kinds)

    def on_exception(self, frame: FrameType, error: BaseException) -> None:
        if not self._stack or (running := self._stack[-1]).frame is not frame:
            return
        running.raising = not issubclass(type(error), StopIteration)  # as a `for` loop may end
        if running.raising and not self._unwinding and type(error) is not GeneratorExit:
            try:
                running.look(self.memory)
                self.memory.grid_changes += 1  # keep it, since the recording may end here
                self._add("raise", running, frame.f_lineno, Opaque(type(error).__name__))
            except Exception:
                self._give_up()

    def on_return(self, frame: FrameType, value: object) -> None:
        if not self._stack or (running := self._stack[-1]).frame is not frame:
            return
        began = time.perf_counter()
        try:
            self._leave(running, value)
        except Exception:
            self._give_up()
        self._busy += time.perf_counter() - began

    def finish(self, value: object, failure: Failure | None) -> None:
        """Call this with the run's outcome. It adds the last step if need be, and lets go."""
        if self.gave_up and self._outermost:
            error = failure.error if failure else None
            frames = list(traceback.walk_tb(error.__traceback__)) if error else []
            running, line = None, 0
            for frame, number in frames or [(self._outermost, self._outermost.f_lineno)]:
                if self.wants(frame) and frame.f_code.co_name not in UNNAMED:
                    running = self._enter(frame)
                    running.look(self.memory, ANYTHING)
                    running.call.caller_line, line = line, number or 0
            if running:
                last = Step("return", running.call, line, -1, self.memory.store(value))
                if error:
                    last = last._replace(kind="raise", value=Opaque(type(error).__name__))
                self.steps.fields[self.memory.time * Steps.WIDTH :] = last
        self._stack, self._suspended, self._outermost = [], {}, None
        self.memory.let_go()

    def _enter(self, frame: FrameType, earlier: RunningCall | None = None) -> RunningCall:
        memory, caller = self.memory, self._stack[-1] if self._stack else None
        code = self._codes.get(id(frame.f_code)) or self._meet(frame)
        call = RecordedCall(
            code.function,
            earlier.call.variables if earlier else Variables(),
            code.module,
            earlier.call.began if earlier else memory.time,
            caller.call if caller else None,
            caller.last_step if caller else -1,
            caller.frame.f_lineno if caller else 0,
            len(self._stack),
        )
        running = RunningCall(frame, code, call, caller)
        if earlier:
            running.last_step, running.effects = earlier.last_step, earlier.effects
        own = frame.f_locals
        if caller and not earlier:
            call.variables.take_from(caller.call.variables, own, memory.time)
        call.variables.note(own, own, memory)
        code.module.note(code.function.globals, frame.f_globals, memory)
        if code.function.has_cells or memory.has_arrays:
            release_locals(frame)
        self._stack.append(running)
        return running

    def _meet(self, frame: FrameType) -> TracedCode:
        module = self._modules.setdefault(id(frame.f_globals), Variables())
        code = self._codes[id(frame.f_code)] = TracedCode(frame, module, self.usage)
        self.functions.append(code.function)
        return code

    def _leave(self, running: RunningCall, value: object) -> None:
        frame, memory = running.frame, self.memory
        operation = frame.f_code.co_code[frame.f_lasti]
        is_last = len(self._stack) == 1 and operation in RETURNS
        running.look(memory, ANYTHING if is_last else None)
        if operation in RETURNS:
            self._add("return", running, frame.f_lineno, memory.store(value))
        elif operation in YIELDS and not running.raising:
            last = self.steps[-1]
            if last.kind != "yield" or last.call.depth <= running.call.depth:  # not `yield from`
                self._add("yield", running, frame.f_lineno, memory.store(value))
            self._suspended[id(frame)] = running
        else:
            self._unwinding = True
        running.frame = running.caller = None
        if self._stack:  # unless we have just given up
            self._stack.pop()
        if self._stack and (caller := self._stack[-1]).effects.targets is None:
            caller.returned = value  # as in rows()[0].append(1)
        elif self._stack and caller.code.function.has_cells:
            caller.effects = caller.effects._replace(assigned=None)

    def _add(self, kind: Any, running: RunningCall, line: int, value: object = None) -> None:
        memory, fields = self.memory, self.steps.fields
        now = memory.time
        self._events += 1
        if not self._events % 256:
            self._check_limits()
        if self.gaps:
            previous = now - 1 if running.last_step == now else running.last_step
            fields[now * Steps.WIDTH :] = kind, running.call, line or 0, previous, value
            if memory.grid_changes:
                memory.time, memory.grid_changes = now + 1, 0
                self._last_kept = self._events
                if (
                    now - self.complete_steps >= MAX_GRID_STEPS
                    or memory.bytes_held > MAX_GRID_BYTES
                ):
                    self._give_up()
        else:
            fields += kind, running.call, line or 0, running.last_step, value
            self.complete_steps = memory.time = now + 1
            if now + 1 >= MAX_STEPS or memory.bytes_held > MAX_BYTES:
                self.gaps, memory.grid_changes = True, 0
                memory.let_go()
        running.last_step = now

    def _check_limits(self) -> None:
        # Tracing also slows the code itself. On a busy machine we may have waited, not worked.
        now = processor_time()
        self.overhead += min(now - self._processor_time, 2 * self._busy)
        self._busy, self._processor_time = 0.0, now
        last = min(MAX_EVENTS, max(self._last_kept, MAX_STEPS) + MAX_GAP)
        if self._events >= last or self.memory.bytes_held > MAX_GRID_BYTES:
            self._give_up()

    def _give_up(self) -> None:
        """Let the rest run at full speed. A frame that we hold keeps its last variables for us."""
        if self._stack and not self.gave_up:
            self._outermost = self._stack[0].frame
        self.gaps = self.gave_up = True
        self._stack = []
        for observer in (self, *self.companions):
            observer.detach()
