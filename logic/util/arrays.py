"""The arrays that games hand out, and the names of their types."""

from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Board: TypeAlias = NDArray[np.int64]
Cell: TypeAlias = tuple[int, int]
Json: TypeAlias = dict[str, Any]
Picture: TypeAlias = NDArray[np.uint8]

Scalar = TypeVar("Scalar", bound=np.generic)


def read_only(array: NDArray[Scalar]) -> NDArray[Scalar]:
    """A view that refuses edits, since an edit in place would change no game."""
    view = array.view()
    view.flags.writeable = False
    return view


def hashable(value: Any) -> Any:
    """The value with tuples in place of lists and arrays, and with Python's own numbers."""
    value = value.tolist() if isinstance(value, np.ndarray | np.generic) else value
    return tuple(map(hashable, value)) if type(value) in (list, tuple) else value


def board_in(given: Any) -> NDArray[Any]:
    """The board of a state, a game or a placement; or else the given rows, as an array."""
    board: NDArray[Any] = getattr(given, "board", given)
    # What stands in for an array, as when the Inspector follows cells, must stay as it is.
    return board if hasattr(board, "__array_function__") else np.asarray(board)
