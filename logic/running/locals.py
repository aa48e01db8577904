"""Reading a running call's variables without changing what it does.

Before Python 3.13, `frame.f_locals` is a snapshot that stays with the frame. It is written back
when a trace hook returns, which undoes what other threads did to shared variables meanwhile. It
also counts as a user of each array, so that numpy refuses to resize it.
"""

import inspect
import sys
from types import FrameType
from typing import Any

import numpy as np

if sys.version_info < (3, 13):
    import ctypes

    _write_back = ctypes.PYFUNCTYPE(None, ctypes.py_object, ctypes.c_int)(
        ("PyFrame_LocalsToFast", ctypes.pythonapi)
    )


def read_locals(frame: FrameType) -> dict[str, Any]:
    """A copy of the call's variables."""
    values = dict(frame.f_locals)
    release_locals(frame)
    return values


def release_locals(frame: FrameType) -> None:
    """Call this in any hook that has read `frame.f_locals` itself."""
    if sys.version_info < (3, 13) and frame.f_code.co_flags & inspect.CO_OPTIMIZED:
        try:
            snapshot = frame.f_locals
            _write_back(frame, 0)  # no other thread can run between these two lines
        except ctypes.ArgumentError:  # which is how ctypes reports a full stack
            raise RecursionError("maximum recursion depth exceeded") from None
        for name in [name for name, value in snapshot.items() if type(value) is np.ndarray]:
            del snapshot[name]
