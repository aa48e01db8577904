"""A value as the Inspector's front end shows it: a grid for an array, and else text."""

import numpy as np

from ...logic.drawing.grid import cell_text
from ...logic.util.arguments import MAX_CELLS
from ...logic.util.arrays import Json
from ...logic.util.wording import error_line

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
        text = str if value.dtype.kind in "biu" else cell_text  # str is far quicker
        cells = [list(map(text, row)) for row in np.atleast_2d(value).tolist()]
        if hasattr(value, "mask"):
            for row, col in np.argwhere(np.atleast_2d(value.mask)).tolist():
                cells[row][col] = "--"  # as numpy prints a masked cell
        return {"about": about, "cells": cells, "flat": value.ndim == 1}
    return {"about": type(value).__name__, "text": cell_text(value)[:MAX_TEXT]}
