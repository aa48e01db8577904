"""Noticing when a solver lets the library do its work."""

from itertools import takewhile
from types import CodeType, FrameType

from ..core.state import State
from .frames import callers, is_ours, is_students
from .methods import arguments, method_codes, name_prefixes
from .observer import Observer

METHODS = {"solution", "distance", "solve", "hint", "check", "watch"}  # of a state or a game
FUNCTIONS = {"search": "search", "compare": "compare", "SearchView.__init__": "SearchView"}
FOR_THEMSELVES = {"snapshot", "judge"}  # a view or a report may need a solution of its own
GETTERS = {"get", "__get__"}  # all else that runs when a game's `distance` is read


class Help(Observer):
    """`names` has the calls that helped, such as "solution", in the order of their first use.

    start: a state whose class, if it is not ours, may have helpers too.
    """

    def __init__(self, start: object = None) -> None:
        self.names: list[str] = []
        self._helpers = method_codes(type(start), ("solution", "distance"))
        self._own_code = name_prefixes(type(start))

    def wants(self, frame: FrameType) -> bool:
        return bool(self._name(frame.f_code))

    def on_call(self, frame: FrameType) -> None:
        """It gets the name of the call that the student wrote to reach the helper."""
        if not self._helps(frame) or not frame.f_back:
            return
        name, between = self._name(frame.f_code), set[str]()
        if name in ("solution", "distance") and self._is_own_code(frame.f_back.f_code):
            return  # as when `solved` reads `distance`
        for caller in takewhile(_is_library, callers(frame.f_back)):
            if caller.f_code.co_name in FOR_THEMSELVES:
                return
            if self._helps(caller):
                name, between = self._name(caller.f_code), set()
            else:
                between.add(caller.f_code.co_name)
        # A move reads `distance` too, for the game's own observers.
        if name not in self.names and (name != "distance" or between <= GETTERS):
            self.names.append(name)

    def _is_own_code(self, code: CodeType) -> bool:
        return code.co_qualname.startswith(self._own_code) and not self._name(code)

    def _name(self, code: CodeType) -> str:
        if code.co_qualname in ("State.solution", "State.distance"):  # these know nothing
            return ""
        if not is_ours(code.co_filename):
            return self._helpers.get(code, "")
        is_method = code.co_name in METHODS and "." in code.co_qualname
        return code.co_name if is_method else FUNCTIONS.get(code.co_qualname, "")

    def _helps(self, frame: FrameType) -> bool:
        name = self._name(frame.f_code)
        if name not in METHODS:
            return bool(name)
        kinds = [type(owner) for owner in arguments(frame)[:1]]
        return any(issubclass(kind, State) or "Game." in name_prefixes(kind) for kind in kinds)


def _is_library(frame: FrameType) -> bool:
    return not is_students(frame.f_code.co_filename)
