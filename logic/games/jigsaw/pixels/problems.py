"""Setting, solving and marking a puzzle of square tiles."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ....drawing.loading import PictureSource, load_picture
from ....util.arguments import rows_and_cols, whole_grid, whole_number
from ....util.arrays import Board, Cell, Picture
from ....util.chance import Dice, Seed, seed_or_fresh
from ....util.errors import TooLarge
from .assembly import assemble
from .measures import Compatibility, dissimilarities

MAX_TILES = 8_000


def split(picture: Picture, size: int) -> Picture:
    """Its whole tiles, row by row."""
    rows, cols = len(picture) // size, picture.shape[1] // size
    grid = picture[: rows * size, : cols * size].reshape(rows, size, cols, size, 3)
    return grid.swapaxes(1, 2).reshape(-1, size, size, 3)


def cut_tiles(
    picture: PictureSource | None, size: int, seed: Seed | None = None
) -> tuple[Picture, Board]:
    """Cut a picture into shuffled tiles, `size` pixels square. Returns `(tiles, answer)`.

    `tiles` has shape (n, size, size, 3). `answer[r, c]` is the index of the tile that belongs in
    row r and column c. Pixels left over on the right and at the bottom are dropped.
    """
    pixels = load_picture(picture)
    tiles = split(pixels, whole_number("size", size, 2, min(pixels.shape[:2])))
    order = np.array(Dice(seed_or_fresh(seed)).shuffled(range(len(tiles))))
    return tiles[order], np.argsort(order).astype(np.int64).reshape(len(pixels) // size, -1)


def reassemble(tiles: ArrayLike, shape: Cell, *, compatibility: Compatibility = "mgc") -> Board:
    """The (rows, cols) array of tile indices that restores a picture, from the pixels alone.

    It follows Gallagher (CVPR 2012): a greedy spanning tree, trimming, and filling of holes. Then
    it takes out doubtful tiles and fills again, keeping any gain.

    tiles: shape (n, p, p, 3), upright, at most 8,000; whole numbers 0–255 or floats 0–1.
    compatibility: "mgc" (Mahalanobis gradient compatibility), "ssd" (summed squared
        differences), or your own function of the two strips of pixels that would touch. Each
        is a (p, 3) float array, 0–255; return a number that is lower for a better fit.
    """
    rows, cols = rows_and_cols("shape", shape, 1, MAX_TILES)
    if rows * cols > MAX_TILES:
        raise TooLarge(f"at most {MAX_TILES:,} tiles can be reassembled, not {rows * cols:,}")
    array: Any = np.asarray(tiles)
    if array.ndim != 4 or array.shape[2:] != (array.shape[1], 3) or array.shape[1] < 2:
        raise ValueError(f"tiles must have shape (n, p, p, 3) with p at least 2, not {array.shape}")
    if len(array) != rows * cols:
        raise ValueError(f"shape {rows}×{cols} takes {rows * cols:,} tiles, not {len(array):,}")
    if array.dtype.kind not in "iuf" or not np.isfinite(array).all():
        raise ValueError("tiles must hold finite numbers")
    if array.dtype.kind == "f" and array.max() <= 1:
        array = array * 255
    return assemble(*dissimilarities(array, compatibility), (rows, cols))[0]


def neighbours(board: Board) -> set[tuple[int, int, str]]:
    """Each pair of tiles that touch, and how."""
    pairs = {"across": (board[:, :-1], board[:, 1:]), "down": (board[:-1], board[1:])}
    return {
        (int(a), int(b), way)
        for way, (one, other) in pairs.items()
        for a, b in zip(one.flat, other.flat, strict=True)
    }


def neighbour_accuracy(found: ArrayLike, answer: ArrayLike) -> float:
    """The share, from 0 to 1, of the answer's pairs of neighbours that `found` has the same way."""
    ours, right = whole_grid("found", found), whole_grid("answer", answer)
    if ours.shape != right.shape:
        raise ValueError(f"found has shape {ours.shape}, but answer has shape {right.shape}")
    wanted = neighbours(right)
    return len(neighbours(ours) & wanted) / len(wanted) if wanted else 1.0
