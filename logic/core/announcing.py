"""Telling a run about calls of our own functions, so that it need not trace every call.

Any trace hook, even one that does nothing, halves the speed of a search on Python 3.11. With
these announcements, `check` on a built-in game counts expansions and notices help without one.
"""

import sys
import threading
from collections.abc import Callable
from functools import wraps
from types import FrameType
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


class Listeners(threading.local):
    """One hook, as for `sys.setprofile`, for each run that is under way on this thread."""

    hooks: tuple[Callable[[FrameType, str, Any], None], ...] = ()


listeners = Listeners()


def announced(function: F) -> F:
    """Put this on a game's `legal_moves` and `solved`, and on all that solves a game."""

    def wrapper(*args: Any, **kwargs: Any) -> Any:
        if not (hooks := listeners.hooks):
            return function(*args, **kwargs)
        for hook in hooks:
            hook(sys._getframe(), "call", None)
        value = function(*args, **kwargs)
        for hook in hooks:
            hook(sys._getframe(), "return", value)
        return value

    # Observers know a call by its code.
    code = wrapper.__code__
    wrapper.__code__ = code.replace(co_name=function.__name__, co_qualname=function.__qualname__)
    return cast(F, wraps(function)(wrapper))


def is_announced(kind: type, name: str) -> bool:
    member = getattr(kind, name, None)
    code = getattr(getattr(member, "fget", member), "__code__", None)
    return code is not None and code.co_filename == announced.__code__.co_filename
