"""The arguments of a game of Bricks: reading them, and finding them again from a position."""

import os
from collections.abc import Mapping
from typing import Any

import numpy as np

from ...util.arguments import flag, is_whole, one_of, rows_and_cols, whole_grid, whole_number
from ...util.arrays import Board, Cell, Json
from ...util.typed_boards import BoardSource, joined, read_typed
from ...util.wording import brief
from .pieces import KINDS, PRESET, Piece
from .position import BricksPosition
from .scoring import Tally
from .typed_rows import read_rows
from .well import Well

MIN_SIDE, MAX_SIDE = 4, 100
MAX_LEVEL = 100
MAX_TALLY = 2**53


def read_order(pieces: object) -> str:
    if pieces is None:
        return ""
    if not isinstance(pieces, str) or not pieces or set(pieces.upper()) - set(KINDS):
        raise ValueError(f"pieces must be a string of the letters {KINDS}, not {brief(pieces)}")
    return pieces.upper()


def read_board(board: BoardSource | None, size: Cell | None, usual_size: Cell) -> Board:
    """A board with fewer rows than `size` rests on the floor."""
    if board is None:
        shape = rows_and_cols("size", usual_size if size is None else size, MIN_SIDE, MAX_SIDE)
        return np.zeros(shape, dtype=np.int64)
    board = joined(board)
    if isinstance(board, str | os.PathLike):

        def parse(name: str, text: str) -> Board:
            return _rested(name, read_rows(name, text), size, usual_size[0])

        return read_typed("board", board, parse)
    stack = whole_grid("board", board)
    if np.asarray(board).dtype == bool:
        stack *= PRESET
    # An array is the whole well, unless it is too low to be one.
    return _rested("board", stack, size, usual_size[0] if len(stack) < MIN_SIDE else 0)


def _rested(name: str, stack: Board, size: Cell | None, least_rows: int) -> Board:
    shape = (max(len(stack), least_rows), stack.shape[1])
    called, given = (name, shape) if size is None else ("size", size)
    rows, cols = rows_and_cols(called, given, MIN_SIDE, MAX_SIDE)
    if len(stack) > rows or stack.shape[1] != cols:
        raise ValueError(
            f"{name} must have {cols} columns and up to {rows} rows, not {stack.shape}"
        )
    if wrong := stack[(stack < 0) | (stack > PRESET)].tolist():
        raise ValueError(f"a cell is 0 (empty), 1 to 7 ({KINDS}) or 8 (preset), not {wrong[0]}")
    return np.pad(stack, ((rows - len(stack), 0), (0, 0)))


def with_progress(start: BricksPosition, progress: Mapping[str, Any]) -> BricksPosition:
    """The position in mid-game that `arguments_of` describes. It may come from a file."""
    if not isinstance(progress, Mapping):
        raise ValueError(f"progress must be a dict, not {brief(progress)}")
    cells, hidden = start.well.array(), start.well.hidden
    cells[:hidden] = np.clip(progress.get("above", 0), 0, PRESET)
    tally, held, kick = (
        Tally(*progress.get("tally", ())),
        progress.get("held"),
        progress.get("kick"),
    )
    lines, score, streak = (whole_number("a tally", count, 0, MAX_TALLY) for count in tally[:3])
    hard = flag("a tally's last part", tally.hard)
    position = start._replace(
        well=Well.of(cells, hidden),
        tally=Tally(lines, score, streak, hard, start.tally.first_level),
        dealt=whole_number("dealt", progress.get("dealt", 0), 0, MAX_TALLY),
        held=None if held is None else one_of("held", held, list(KINDS)),
        swapped=flag("swapped", progress.get("swapped", False)),
        kick=None if kick is None else whole_number("kick", kick, 0),
    )
    if not (given := progress.get("piece", position.new_piece)):
        return position
    kind, turns, row, col = given
    piece = Piece(
        one_of("a piece", kind, list(KINDS)), whole_number("turns", turns, 0, 3), row, col
    )
    if not (is_whole(row) and is_whole(col) and position.well.fits(piece)):
        raise ValueError(f"the piece {given} does not fit")
    return position._replace(piece=piece._replace(row=int(row), col=int(col)))


def arguments_of(position: BricksPosition) -> Json:
    """Those that make this position. Only one in mid-game has `progress`."""
    board, above = position.well.board(), position.well.array()[: position.well.hidden]
    progress: Json = {
        "above": above.any() and above.tolist(),
        "tally": any(position.tally[:4]) and position.tally[:4],
        "dealt": position.dealt,
        "held": position.held,
        "swapped": position.swapped,
    }
    progress = {key: value for key, value in progress.items() if value}
    if position.kick is not None:
        progress["kick"] = position.kick
    if position.piece != position.new_piece:
        progress["piece"] = position.piece and tuple(position.piece)
    return {
        "rules": position.rules_name,
        "size": board.shape,
        "seed": position.seed,
        "board": board[np.logical_or.accumulate(board.any(axis=1))].tolist() or None,
        "pieces": position.order or None,
        **({"level": level} if (level := position.tally.first_level) > 1 else {}),
        **({"clear_rows": position.own_rule} if position.own_rule else {}),
        **({"progress": progress} if progress else {}),
    }
