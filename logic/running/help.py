"""Noticing when a solver lets the library do its work."""

from itertools import takewhile
from types import CodeType, FrameType

from ..core.announcing import is_announced
from ..core.state import State
from .frames import callers, is_ours, is_students
from .methods import arguments, method_codes, name_prefixes
from .observer import Observer

OF_A_STATE = ("solution", "distance")
METHODS = {*OF_A_STATE, "solve", "hint", "check", "watch"}  # of a state or a game
FUNCTIONS = {
    "search": "search",
    "run_search": "search",
    "compare": "compare",
    "try_solver": "check",
    "SearchView.__init__": "SearchView",
}
FOR_THEMSELVES = {"snapshot", "judge"}  # a view or a report may need a solution of its own
GETTERS = {"get", "__get__"}  # all else that runs when a game's `distance` is read


class Help(Observer):
    """`names` has the calls that helped, such as "solution", in the order of their first use.

    start: a state whose class, if it is not ours, may have helpers too.
    """

    def __init__(self, start: object = None) -> None:
        self.names: list[str] = []
        self._helpers = method_codes(type(start), OF_A_STATE)
        self._own_code = name_prefixes(type(start))
        self.needs_hooks = not all(is_announced(type(start), name) for name in OF_A_STATE)

    def wants(self, frame: FrameType) -> bool:
        return bool(self._name(frame.f_code))

    def on_call(self, frame: FrameType) -> None:
        """It gets the name of the call that the student wrote to reach the helper."""
        if not self._helps(frame):
            return
        outermost, between = frame, set[str]()
        for caller in takewhile(_is_library, callers(frame.f_back)):
            if caller.f_code.co_name in FOR_THEMSELVES:
                return
            if self._helps(caller):
                outermost, between = caller, set()
            else:
                between.add(caller.f_code.co_name)
        name = self._name(outermost.f_code)
        if name in OF_A_STATE and self._is_own_code(outermost.f_back):
            return  # as when `solved` reads `distance`
        # A move reads `distance` too, for the game's own observers.
        if name not in self.names and (name != "distance" or between <= GETTERS):
            self.names.append(name)

    def _is_own_code(self, frame: FrameType | None) -> bool:
        return frame is not None and frame.f_code.co_qualname.startswith(self._own_code)

    def _name(self, code: CodeType) -> str:
        if code.co_qualname in ("State.solution", "State.distance"):  # these know nothing
            return ""
        if not is_ours(code.co_filename):
            return self._helpers.get(code, "")
        is_method = code.co_name in METHODS and code.co_qualname.count(".") == 1
        return code.co_name if is_method else FUNCTIONS.get(code.co_qualname, "")

    def _helps(self, frame: FrameType) -> bool:
        name = self._name(frame.f_code)
        if not name or frame.f_code.co_qualname in FUNCTIONS:
            return bool(name)
        kinds = [type(owner) for owner in arguments(frame)[:1]]
        return any(issubclass(kind, State) or "Game." in name_prefixes(kind) for kind in kinds)


def _is_library(frame: FrameType) -> bool:
    return not is_students(frame.f_code.co_filename)
