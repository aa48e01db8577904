"""The playthrough that a solver's calls act on while it is being checked."""

import threading
from collections.abc import Callable
from typing import Any

from ..core.playthrough import Playthrough
from ..core.route import MAX_RECORDED
from ..core.state import M, S
from ..running.deadline import Stopped
from ..util.arrays import Json
from ..util.errors import IllegalMove
from .answer import Answer
from .execution import Execution
from .tracer import Origin


class Scratch(Playthrough[S, M]):
    """Nobody listens to it, so a solver can be stopped anywhere in it and harm nothing."""

    def __init__(self, start: S, settings: Json, execution: Execution) -> None:
        super().__init__(start, settings)
        self._execution, self._thread = execution, threading.get_ident()
        self._tried: dict[int, tuple[object, Origin]] = {}

    def move(self, move: Any, split: Callable[[S, Any], list[M]] | None = None) -> None:
        if self._execution.deadline.passed:
            # A thread that the solver began ends quietly, and the solver may be waiting for it.
            raise Stopped if threading.get_ident() == self._thread else SystemExit
        self._tried[self.cursor] = move, self._execution.tracer.here()
        super().move(move, split)

    def answer(self) -> Answer:
        """The moves that stand once the solver has ended, and one that was then refused."""
        made = Answer()
        for index, move in enumerate(self.timeline.moves[: min(self.cursor, MAX_RECORDED - 1)]):
            made.add(move, self._tried.get(index, (None, Origin()))[1])
        refused = self._tried.get(len(made.items))
        if refused and isinstance(self._execution.error, IllegalMove):
            made.add(*refused)
        return made
