"""A well as one whole number with a bit for each cell, and its features in a few shifts.

The bits run down the first column, then down the second, and so on. So a shift by 1 moves every
cell by a row, and a shift by `stride` moves it by a column. `features.py` says the same plainly.
"""

from functools import lru_cache

from .pieces import KINDS, PRESET, Piece, extent, shape
from .well import Well

GAP = 4  # unused bits under each column, so that no kick carries a piece into the next one
DIGITS = bytes.maketrans(bytes(range(PRESET + 1)), b"0" + b"1" * PRESET)


class Masks:
    """Those that all wells of one size share."""

    def __init__(self, rows: int, cols: int, hidden: int) -> None:
        self.rows, self.cols, self.hidden = rows, cols, hidden
        self.stride = stride = hidden + rows + GAP
        self.column = (1 << hidden + rows) - 1
        self.ceiling = sum(1 << col * stride for col in range(cols))
        self.floor = self.ceiling << hidden + rows
        self.cells = self.ceiling * self.column
        self.above = self.ceiling * ((1 << hidden) - 1)
        self.board = self.cells ^ self.above
        self.left_wall = self.board & self.column
        self.right_wall = self.left_wall << cols * stride
        self.all_but_last_column = self.cells >> stride
        self.halvings = [stride << power for power in range((cols - 1).bit_length())][::-1]
        self.shapes = {
            (kind, turns): sum(1 << col * stride + row for row, col in shape(kind, turns))
            for kind in KINDS
            for turns in range(4)
        }

    def filled(self, well: Well) -> int:
        digits = well.cells.translate(DIGITS)
        columns = [digits[col :: self.cols] for col in range(self.cols)]
        return int((b"0" * GAP).join(columns)[::-1], 2)

    def rows_of(self, cells: int) -> int:
        """The rows that have any of these cells, as bits of the first column."""
        for shift in self.halvings:
            cells |= cells >> shift
        return cells & self.column

    def locked(self, filled: int, piece: Piece) -> tuple[int, int, int]:
        """The cells once full rows have gone, how many went, and the piece's cells in them."""
        kind, turns, row, col = piece
        bricks = self.shapes[kind, turns] << col * self.stride + self.hidden + row
        filled |= bricks
        full = self.column ^ self.rows_of(self.cells ^ filled)
        if not full:
            return filled, 0, 0
        lines, own = full.bit_count(), (bricks & full * self.ceiling).bit_count()
        while full:
            highest = full & -full
            gone, over = highest * self.ceiling, (highest - 1) * self.ceiling
            filled = filled & ~(gone | over) | (filled & over) << 1
            full ^= highest
        return filled, lines, own

    def features(self, filled: int, piece: Piece) -> dict[str, float]:
        """Of locking the piece, in the order of `FEATURES`."""
        filled, lines, own = self.locked(filled, piece)
        stride, filled = self.stride, filled & self.board
        empty, solid = self.board ^ filled, filled | self.floor
        to_left, to_right = filled << stride | self.left_wall, filled | self.right_wall

        # Subtracting 1 from a column borrows from its top brick, and sets every bit over that.
        tops = solid & ~(solid - self.ceiling)
        sky, next_tops = tops - self.ceiling, tops >> stride
        covered = self.cells ^ sky
        holes = covered & empty

        # A marker sinks from each well cell, and is counted in every empty cell on its way.
        wells, markers = 0, to_left & to_right >> stride & empty
        while markers:
            wells += markers.bit_count()
            markers = markers << 1 & empty
        # Likewise, one rises from each hole through the bricks over it.
        depth, markers = 0, holes
        while markers := markers >> 1 & filled:
            depth += markers.bit_count()

        return {
            "landing_height": self.rows - piece.row - extent(piece.kind, piece.turns)[0] / 2,
            "eroded_cells": lines * own,
            "row_transitions": (to_left ^ to_right).bit_count(),
            "column_transitions": (solid ^ filled << 1).bit_count(),
            "holes": holes.bit_count(),
            "cumulative_wells": wells,
            "hole_depth": depth,
            "rows_with_holes": holes and self.rows_of(holes).bit_count(),
            "diversity": (tops & next_tops << 2 > 0)
            + (tops & next_tops << 1 > 0)
            + (tops & next_tops > 0)
            + (tops & next_tops >> 1 > 0)
            + (tops & next_tops >> 2 > 0),
            "bumpiness": ((sky ^ sky >> stride) & self.all_but_last_column).bit_count(),
            "total_height": covered.bit_count(),
        }


masks_for = lru_cache(maxsize=16)(Masks)
