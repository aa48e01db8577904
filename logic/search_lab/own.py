"""A student's own search, known by its calls of `legal_moves` and `apply`."""

from typing import Any, NamedTuple

from ..core.moves import Moves
from ..core.state import State


class StateCall(NamedTuple):
    """A call of `legal_moves`, or with a `child`, of `apply`."""

    time: int
    state: State[Any]
    move: object = None
    child: State[Any] | None = None


class OwnRun(NamedTuple):
    moves: Moves[Any] | None
    reason: str
    expanded: int
    seconds: float
