"""The playthrough that a solver's calls act on while it is being checked."""

import threading
from collections.abc import Callable
from typing import Any

from ..core.playthrough import Playthrough
from ..core.route import MAX_RECORDED
from ..core.state import M, S
from ..running.calls import Origin
from ..running.failure import Failure
from ..running.observer import Observer, Stopped
from ..util.errors import IllegalMove
from .attempt import Items


class Scratch(Playthrough[S, M], Observer):
    """No view shows it, so a solver can be stopped anywhere in it and harm nothing."""

    def __init__(self, real: Playthrough[S, M], here: Callable[[], Origin]) -> None:
        super().__init__(real.start, real.settings)
        self._here, self._thread, self._stopped = here, threading.get_ident(), False
        self._tried: dict[int, tuple[object, Origin]] = {}

    def on_stop(self) -> None:
        self._stopped = True

    def move(self, move: Any, split: Callable[[S, Any], list[M]] | None = None) -> None:
        if self._stopped:
            # A thread that the solver began ends quietly, and the solver may be waiting for it.
            raise Stopped if threading.get_ident() == self._thread else SystemExit
        self._tried[self.cursor] = move, self._here()
        super().move(move, split)

    def made(self, failure: Failure | None) -> Items:
        """The moves that stand once the solver has ended, and one that was then refused."""
        moves: list[object] = [*self.timeline.moves[: min(self.cursor, MAX_RECORDED - 1)]]
        if failure and isinstance(failure.error, IllegalMove) and len(moves) in self._tried:
            moves.append(self._tried[len(moves)][0])
        return Items(moves, [self._tried.get(i, (None, Origin()))[1] for i in range(len(moves))])
