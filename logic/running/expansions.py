"""What counts as an expansion in a student's own search.

A search expands a state when it asks for its moves. Calls in a row on one state are one
expansion, unless the same `for` loop begins again. Calls on states already expanded, after the
search has found the goal, are none.
"""

import ast
import linecache
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from types import FrameType
from typing import Any, NamedTuple

from ..core.announcing import is_announced
from ..core.state import State
from .failure import Failure
from .frames import callers, is_students, resumes
from .methods import arguments, method_codes, name_prefixes
from .observer import Observer, Stopped


class Methods(NamedTuple):
    """The names of those that give a state's moves, give its child, and test for the goal."""

    moves: tuple[str, ...]
    child: tuple[str, ...]
    goal: tuple[str, ...]


OF_A_STATE = Methods(("legal_moves",), ("apply",), ("solved",))
OF_A_PROBLEM = Methods(
    ("actions", "getSuccessors", "__getitem__"),
    ("result",),
    ("is_goal", "goal_test", "isGoalState"),
)
# Library code that only passes on the student's call.
FORWARDERS = ("Game.legal_moves", "Game.solved", "Mapping.get", "cached_property.__get__")
CALLERS = 6  # enough to see past a helper or two, and cheap in a deep recursion


class Child(NamedTuple):
    move: Any
    state: Any
    step: int | None


@dataclass
class Expansion:
    """`calls` in a row asked for the state's moves, and the first of them returned `result`."""

    state: Any
    step: int | None
    result: Any = None
    children: list[Child] = field(default_factory=list)
    calls: int = 1


class Expansions(Observer):
    """Counts them, and stops the run at the first one past `limit`.

    subject: the start state, a textbook problem or a graph; or None for any state.
    step: gives the step of a recording, to note with each expansion and child.
    keep: whether to fill `log`.
    """

    def __init__(
        self,
        subject: object,
        limit: int | None = None,
        step: Callable[[], int | None] | None = None,
        keep: bool = False,
    ) -> None:
        self.count, self.over_limit = 0, False
        self.log: list[Expansion] = []
        self._limit, self._step, self._keep = limit, step or (lambda: None), keep
        self._of_states = subject is None or isinstance(subject, State)
        self._kind: type = State if self._of_states else type(subject)
        self._methods = methods = OF_A_STATE if self._of_states else OF_A_PROBLEM
        self._names = (*methods.moves, *methods.goal, *methods.child * keep)
        self._codes = method_codes(type(subject), self._names)
        self.needs_hooks = not all(is_announced(type(subject), name) for name in self._names)
        self._roles: dict[int, str] = {}  # the method's name, by the id of its code
        self._own_code: dict[type, tuple[str, ...]] = {}
        self._expanded: dict[Hashable, Expansion | None] = {}
        self._last: object = object()  # the key of the last state that was asked for its moves
        self._last_lines: list[tuple[str, int]] = []  # those that asked for it first
        self._search_lines: set[tuple[str, int]] = set()  # those that have asked for a new state
        self._searched = 0  # the count when only such lines last asked
        self._nodes = set(subject) if isinstance(subject, Mapping) else None
        self._tests_goal = self._found_goal = False
        self._waiting: tuple[FrameType, Expansion | None, Any] | None = None  # for a return

    def wants(self, frame: FrameType) -> bool:
        code = frame.f_code
        name = self._roles[id(code)] = self._codes.get(code, code.co_name)
        return name in self._names and (self._of_states or code in self._codes)

    def on_call(self, frame: FrameType) -> None:
        name = self._roles[id(frame.f_code)]
        if name in self._methods.goal or not (given := self._given(frame)):
            return
        key = _key(given[0])
        if name in self._methods.child:
            self._waiting = frame, self._expanded.get(key), given[1:2]
        elif not resumes(frame) and (self._nodes is None or key in self._nodes):
            self._expand(given[0], key, frame)

    def on_return(self, frame: FrameType, value: Any) -> None:
        if self._roles[id(frame.f_code)] in self._methods.goal:
            is_goal = _is_true(value)
            if (is_goal or not self._tests_goal) and self._given(frame):
                self._tests_goal, self._found_goal = True, is_goal
        elif self._waiting and self._waiting[0] is frame:
            (_, expansion, move), self._waiting = self._waiting, None
            if expansion and not move:
                expansion.result = value
            elif expansion and value is not None:
                expansion.children.append(Child(move[0], value, self._step()))

    def on_finish(self, failure: Failure | None) -> None:
        # We cannot see `state == goal`. Such a search is over when other lines take its place, as
        # when they add up the cost of its path.
        if not (failure or self._tests_goal):
            self.count = self._searched
            del self.log[self.count :]
        self._expanded, self._waiting = {}, None

    def _expand(self, state: object, key: Hashable, frame: FrameType) -> None:
        # One look-up, since hashing a state is slow.
        known = len(self._expanded)
        if key is not self._last:
            self._expanded.setdefault(key)
        is_new = len(self._expanded) > known
        in_a_row, self._last = not is_new and (key is self._last or key == self._last), key
        lines = _calling_lines(frame)
        if in_a_row and lines and lines == self._last_lines:
            in_a_row = not _is_plain_loop(linecache.getline(*lines[0]))
        if in_a_row and self.log:
            self.log[-1].calls += 1
        if in_a_row or (self._found_goal and not is_new):
            return
        if self.count == self._limit:
            self.over_limit = True
            raise Stopped
        self.count += 1
        self._last_lines = lines
        if is_new:
            self._search_lines.update(lines)
        if self._search_lines.issuperset(lines):
            self._searched = self.count
        if self._keep:
            self._expanded[key] = expansion = Expansion(state, self._step())
            self.log.append(expansion)
            self._waiting = frame, expansion, ()

    def _given(self, frame: FrameType) -> list[Any]:
        """The state and any move, if the search made this call, and not the game itself."""
        given, caller = arguments(frame), frame.f_back
        if not given or not issubclass(kind := type(given[0]), self._kind):
            return []
        if caller and not is_students(caller.f_code.co_filename):
            outer = (one for one in callers(caller) if one.f_code.co_qualname not in FORWARDERS)
            caller = next(outer, None)
        if not caller or not is_students(caller.f_code.co_filename):
            return []
        own = self._own_code.get(kind) or self._own_code.setdefault(kind, name_prefixes(kind))
        if caller.f_code.co_qualname.startswith(own):
            return []
        return given if self._of_states else given[1:]


def _calling_lines(frame: FrameType) -> list[tuple[str, int]]:
    """The student's files and lines that led to this call, the innermost first."""
    nearest = islice(callers(frame.f_back), CALLERS) if frame.f_back else ()
    return [(file, at.f_lineno) for at in nearest if is_students(file := at.f_code.co_filename)]


@lru_cache(256)
def _is_plain_loop(line: str) -> bool:
    """Whether it is the head of a `for` loop, with no call or lookup that it makes twice."""
    try:
        loop = ast.parse(f"{line.strip()}\n pass").body[0]
    except SyntaxError:
        return False
    if not isinstance(loop, ast.For):
        return False
    parts = list(ast.walk(loop.iter))
    asks = [ast.dump(part) for part in parts if isinstance(part, ast.Call | ast.Subscript)]
    repeats = any(isinstance(part, ast.Lambda | ast.comprehension) for part in parts)
    return not repeats and len(set(asks)) == len(asks)


def _key(state: Any) -> Any:
    """A textbook problem's state may be a list."""
    if isinstance(state, tuple):
        try:
            hash(state)
        except TypeError:
            return repr(state)
    return repr(state) if type(state).__hash__ is None else state


def _is_true(value: object) -> bool:
    try:
        return bool(value)
    except ValueError:  # an array
        return False
