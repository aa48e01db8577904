"""Following a student's code with `sys.settrace`, and noting what each line changes."""

import dis
import linecache
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import CodeType, FrameType
from typing import Any

from ..checking.execution import Execution
from ..checking.frames import is_students
from ..checking.profiling import resumes
from ..checking.tracer import UNNAMED
from ..search.own import SearchCalls
from .calls import GONE, Function, RecordedCall, Step, Variables
from .copies import Opaque, opaque
from .kinds import Kind
from .memory import SIMPLE, Memory

MOST_STEPS = 250_000
MOST_SECONDS = 8.0  # spent on recording
MOST_BYTES = 120_000_000

RETURNS = {dis.opmap.get(name) for name in ("RETURN_VALUE", "RETURN_CONST")}
YIELDS = {dis.opmap[name] for name in ("YIELD_VALUE", "RESUME")}  # by the version of Python


class _Names:
    """The values that some variables had at the last look, to tell which have changed."""

    __slots__ = ("changeable", "history", "values")

    def __init__(self) -> None:
        self.history = Variables()
        self.values: dict[str, object] = {}
        self.changeable: dict[str, Sequence[Any]] = {}


@dataclass(slots=True)
class _Running:
    frame: FrameType | None
    call: RecordedCall
    names: _Names
    globals: _Names
    last_step: int = -1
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
        self._modules: dict[int, _Names] = {}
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
            len(self.steps) >= MOST_STEPS
            or self._seconds > MOST_SECONDS
            or self.memory.bytes_held > MOST_BYTES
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
        names = earlier.names if earlier else _Names()
        module = self._modules.get(id(frame.f_globals)) or self._modules.setdefault(
            id(frame.f_globals), _Names()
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
        running.names.values.clear()  # so that they are freed when they would have been
        self._stack.pop()

    def _add(self, kind: Any, running: _Running, frame: FrameType, value: object = None) -> None:
        step, function = len(self.steps), running.call.function
        self._look(running.names, frame.f_locals, step, whole=True)
        if function.globals:
            module = frame.f_globals
            used = {name: module.get(name, GONE) for name in function.globals}
            self._look(running.globals, used, step, whole=False)
        for outer in self._stack[:-1] if function.sets_nonlocal else ():
            if outer.frame and outer.call.function.code.co_cellvars:
                self._look(outer.names, outer.frame.f_locals, step, whole=True)
        if value is not None:
            self.memory.note(self.memory.changeable([value]), step)
            value = self._kept(value)
        self.steps.append(Step(kind, running.call, frame.f_lineno or 0, running.last_step, value))
        running.last_step = step

    def _look(self, names: _Names, now: Mapping[str, Any], step: int, whole: bool) -> None:
        """Note the new values and the changes within the old. If `whole`, `now` has every name."""
        memory, before, changeable = self.memory, names.values, names.changeable
        for name, value in now.items():
            if before.get(name, GONE) is not value:
                before[name] = value
                names.history.assign(name, self._kept(value), step)
                changeable[name] = () if type(value) in SIMPLE else memory.changeable([value])
            if roots := changeable.get(name):
                memory.note(roots, step)
        if whole and len(before) > len(now):
            for name in before.keys() - now.keys():
                del before[name]
                names.history.assign(name, GONE, step)

    def _kept(self, value: object) -> object:
        """To hold an iterator or a file would keep it from being closed."""
        kind, base = self.memory.kinds[type(value)]
        if kind is Kind.OPAQUE:
            return value if value is GONE else opaque(value)
        if base in (str, int, tuple, bytes):
            self.memory.bytes_held += base.__sizeof__(value)
        return value
