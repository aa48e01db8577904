"""A time limit on what a button begins.

Some hosts answer views on another thread, which Interrupt does not reach. The game stays locked
meanwhile, so a cell that uses it would wait too.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from ...logic.core.progress import time_limit
from ...logic.util.errors import TooLarge

Handler = Callable[..., str | None]

TIMEOUT = 10  # seconds
TOO_LONG = (
    f"Stopped after {TIMEOUT} seconds. In a cell, game.solve() and game.hint() have no such limit."
)


def with_time_limit(handler: Handler, by_force: bool) -> Handler:
    """Our own long work looks at the time as it goes. Other code must be stopped `by_force`."""
    return partial(_forcing if by_force else _asking, handler)


def _asking(handler: Handler, /, **fields: Any) -> str | None:
    with time_limit(TIMEOUT, TOO_LONG):
        return handler(**fields)


def _forcing(handler: Handler, /, **fields: Any) -> str | None:
    from ...logic.running.run import run  # only here, since a first game need not load it

    result = run(partial(handler, **fields), timeout=TIMEOUT)
    if failure := result.failure:
        if failure.kind == "input":
            raise ValueError(failure.describe("The game", command=""))
        raise TooLarge(TOO_LONG) if failure.stopped else failure.error
    return cast(str | None, result.value)
