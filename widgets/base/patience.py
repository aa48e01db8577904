"""A time limit on what a button begins.

Some hosts answer views on another thread, which Interrupt does not reach. The game stays locked
meanwhile, so a cell that uses it would wait too.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from ...logic.checking.deadline import Deadline, Stopped
from ...logic.core.errors import TooLarge
from ...logic.core.progress import time_limit

Handler = Callable[..., str | None]

PATIENCE = 10  # seconds
TOO_LONG = (
    f"Stopped after {PATIENCE} seconds. In a cell, game.solve() and game.hint() have no such limit."
)


def patient(handler: Handler, by_force: bool) -> Handler:
    """Our own long work looks at the time as it goes. Other code must be stopped `by_force`."""
    return partial(_forcing if by_force else _asking, handler)


def _asking(handler: Handler, /, **fields: Any) -> str | None:
    with time_limit(PATIENCE, TOO_LONG):
        return handler(**fields)


def _forcing(handler: Handler, /, **fields: Any) -> str | None:
    notes: list[str | None] = []
    with suppress(Stopped):
        Deadline(PATIENCE).run(lambda: notes.append(handler(**fields)))
    if not notes:
        raise TooLarge(TOO_LONG)
    return notes[0]
