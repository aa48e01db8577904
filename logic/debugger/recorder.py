"""Following a student's code with `sys.settrace`, and noting what each line changes."""

import dis
import linecache
import time
from collections.abc import Collection
from dataclasses import dataclass
from types import CodeType, FrameType
from typing import Any

from ..grading.execution import Execution
from ..grading.tracer import UNNAMED
from ..running.frames import is_students
from ..running.profiling import resumes
from ..search_lab.own import SearchCalls
from .calls import GONE, Function, RecordedCall, Step
from .copies import Opaque
from .memory import Memory
from .scope import Scope, keep

MAX_STEPS = 250_000
MAX_SECONDS = 8.0  # spent on recording
MAX_BYTES = 120_000_000
THOROUGH_STEPS = 2_000  # after these, only what a line names is looked at for changes

RETURNS = {dis.opmap.get(name) for name in ("RETURN_VALUE", "RETURN_CONST")}
YIELDS = {dis.opmap[name] for name in ("YIELD_VALUE", "RESUME")}  # by the version of Python


@dataclass(slots=True)
class _Running:
    frame: FrameType | None
    call: RecordedCall
    names: Scope
    globals: Scope
    last_step: int = -1
    last_line: int | None = None  # None if anything may have changed since the last step
    raising: bool = False


class Recorder:
    """The onlooker of an execution. `cut_short` says whether it reached one of its limits."""

    def __init__(self, execution: Execution) -> None:
        self.steps: list[Step] = []
        self.memory = Memory()
        self.output: list[tuple[int, str]] = []  # what was printed, with the step that did it
        self.search = SearchCalls(lambda: len(self.steps) - 1)
        self.functions: dict[int, Function | None] = {}  # by the id of the code
        self.cut_short = False
        self._execution = execution
        self._codes: list[CodeType] = []  # held, or their ids could be used again
        self._stack: list[_Running] = []
        self._suspended: dict[int, _Running] = {}  # generators, by the id of the frame
        self._modules: dict[int, Scope] = {}
        self._returned: list[Any] = []
        self._unwinding = False
        self._seconds = 0.0

    @property
    def step(self) -> int | None:
        return len(self.steps) - 1 if self.steps and not self.cut_short else None

    def hear_output(self, text: str) -> None:
        if not self.cut_short:
            self.output.append((len(self.steps) - 1, text))

    def trace(self, frame: FrameType, event: str, value: Any) -> Any:
        if self.cut_short:
            return None
        try:
            code = frame.f_code
            if spied := code.co_name in SearchCalls.METHODS:
                self.search.hear(frame, event, value)
            if id(code) not in self.functions:
                self._meet(frame)
            if not (function := self.functions[id(code)]):
                return self.trace if spied else None
            began = time.perf_counter()
            self._hear(frame, function, event, value)
            self._charge(time.perf_counter() - began)
        except Exception:  # such as a stack that is nearly full; the program must not notice
            self._stop()
        return self.trace

    def finish(self) -> None:
        """Let go of the program."""
        self._stack, self._suspended, self._modules = [], {}, {}

    def _meet(self, frame: FrameType) -> None:
        code, filename = frame.f_code, frame.f_code.co_filename
        # Code with no source, such as a dataclass's __init__, counts only beside the first call.
        first_file = self.steps[0].call.function.code.co_filename if self.steps else filename
        recorded = is_students(filename) and code.co_name not in UNNAMED
        recorded = recorded and (
            filename == first_file or bool(linecache.getlines(filename, frame.f_globals))
        )
        self.functions[id(code)] = Function(code) if recorded else None
        self._codes.append(code)

    def _charge(self, seconds: float) -> None:
        self._seconds += seconds
        self._execution.deadline.grace = 2 * self._seconds  # tracing also slows the code itself
        if (
            len(self.steps) >= MAX_STEPS
            or self._seconds > MAX_SECONDS
            or self.memory.bytes_held > MAX_BYTES
        ):
            self._stop()

    def _stop(self) -> None:
        self.cut_short = True
        self._execution.deadline.end_trace()
        self._execution.tracer.give_up()

    def _hear(self, frame: FrameType, function: Function, event: str, value: Any) -> None:
        if event == "call":
            self._enter(frame, function)
            return
        if not self._stack or (running := self._stack[-1]).frame is not frame:
            return  # it began before the recording did
        if event == "line":
            running.raising = self._unwinding = False
            self._add("line", running, frame)
        elif event == "exception":
            running.raising = not issubclass(value[0], StopIteration)  # as a `for` loop may end
            if running.raising and not self._unwinding and value[0] is not GeneratorExit:
                self._add("raise", running, frame, Opaque(value[0].__name__))
        elif event == "return":
            self._leave(running, frame, value)

    def _enter(self, frame: FrameType, function: Function) -> None:
        step, caller = len(self.steps), self._stack[-1] if self._stack else None
        earlier = self._suspended.pop(id(frame), None)
        earlier = earlier if earlier and resumes(frame) else None
        names = earlier.names if earlier else Scope(self.memory)
        module = self._modules.get(id(frame.f_globals)) or self._modules.setdefault(
            id(frame.f_globals), Scope(self.memory)
        )
        call = RecordedCall(
            function,
            names.history,
            module.history,
            began=earlier.call.began if earlier else step,
            caller=caller.call if caller else None,
            caller_step=caller.last_step if caller else -1,
            caller_line=caller.frame.f_lineno if caller and caller.frame else 0,
            depth=len(self._stack),
        )
        running = _Running(frame, call, names, module, earlier.last_step if earlier else -1)
        self._stack.append(running)
        if not earlier:  # to be taken up again is no step: the next line shows it
            self._add("call", running, frame)

    def _leave(self, running: _Running, frame: FrameType, value: object) -> None:
        operation = frame.f_code.co_code[frame.f_lasti]
        if operation in RETURNS:
            self._add("return", running, frame, value)
        elif operation in YIELDS and not running.raising:
            last = self.steps[-1]
            if last.kind != "yield" or last.call.depth <= running.call.depth:  # not `yield from`
                self._add("yield", running, frame, value)
            self._suspended[id(frame)] = running
        else:
            self._unwinding = True
        running.frame = None
        running.names.release()
        self._stack.pop()

    def _add(self, kind: Any, running: _Running, frame: FrameType, value: object = None) -> None:
        step, function, line = len(self.steps), running.call.function, frame.f_lineno or 0
        touched, own = self._touched(running), frame.f_locals
        running.names.look(own, step, touched)
        running.names.look_for_deleted(own, step)
        if function.globals:
            module = frame.f_globals
            used = {name: module.get(name, GONE) for name in function.globals}
            # A new call finds them as its caller's line has left them.
            after_caller = kind == "call" and len(self._stack) > 1
            running.globals.look(
                used, step, self._touched(self._stack[-2]) if after_caller else touched
            )
        for outer in self._stack[:-1] if function.sets_nonlocal else ():
            if outer.frame and outer.call.function.code.co_cellvars:
                outer.names.look(outer.frame.f_locals, step, ())
        if value is not None:
            if roots := self.memory.changeable([value]):
                self.memory.note(roots, step)
                self._returned = roots  # which the caller may change under no name at all
            value = keep(self.memory, value)
        elif kind == "line" and self._returned:
            self.memory.note(self._returned, step)
            self._returned = []
        self.steps.append(Step(kind, running.call, line, running.last_step, value))
        running.last_step, running.last_line = step, line

    def _touched(self, running: _Running) -> Collection[object] | None:
        """The names through which the line that has just run may have changed something."""
        if running.last_line is None or len(self.steps) < THOROUGH_STEPS:
            return None
        named = running.call.function.names_on_line[running.last_line]
        direct = named.isdisjoint(running.names.indirect) and named.isdisjoint(
            running.globals.indirect
        )
        return named if direct else None
