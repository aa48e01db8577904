"""A value as the Inspector's front end shows it: a grid for an array, and else text."""

import numpy as np

from ...logic.core.arrays import Json
from ...logic.inputs.wording import error_line

MAX_CELLS = 10_000
MAX_TEXT = 2_000


def panel_of(value: object) -> Json:
    if isinstance(value, NotImplementedError):
        return {"text": "Not done yet."}
    if isinstance(value, Exception):
        return {"error": error_line(value)[:MAX_TEXT]}
    if isinstance(value, np.ndarray) and value.ndim:
        about = f"shape {value.shape}, dtype {value.dtype}"
        if value.ndim > 2 or not 0 < value.size <= MAX_CELLS:
            return {"about": about, "text": str(value)[:MAX_TEXT]}
        cells = [[_text(cell) for cell in row] for row in np.atleast_2d(value).tolist()]
        return {"about": about, "cells": cells, "flat": value.ndim == 1}
    return {"about": type(value).__name__, "text": _text(value)[:MAX_TEXT]}


def _text(value: object) -> str:
    return repr(float(f"{value:.6g}")) if isinstance(value, float | np.floating) else str(value)
