"""How badly one tile fits beside another. Lower is better."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ....core.progress import progress
from ....util.arguments import is_number, one_of
from ....util.wording import brief

Floats: TypeAlias = NDArray[np.floating[Any]]
Compatibility: TypeAlias = str | Callable[[Floats, Floats], float]

# Added to each edge's gradients, so that even a flat edge has a covariance that can be inverted.
# Steps of a few levels also keep the noise of a JPEG sky from looking like a pattern.
DUMMY_GRADIENTS = 8 * np.array([[0, 0, 0], [1, 1, 1], [-1, -1, -1], *np.eye(3), *-np.eye(3)])
BLOCK = 512  # rows at a time, since the sums need 64 bits but the results only 32


def dissimilarities(tiles: NDArray[Any], compatibility: Compatibility) -> tuple[Floats, Floats]:
    """Two (n, n) tables: [i, j] is for tile j to the right of tile i, and for j below i."""
    if not callable(compatibility):
        one_of("compatibility, if no function,", compatibility, ["mgc", "ssd"])
    tables = []
    for facing_right in (tiles, tiles.swapaxes(1, 2)):
        first, second, last_but_one, last = (
            facing_right[:, :, col].astype(np.float64) for col in (0, 1, -2, -1)
        )
        if callable(compatibility):
            table = _by_function(compatibility, last, first)
        elif compatibility == "ssd":
            table = _distances(last, np.broadcast_to(np.eye(3), (len(tiles), 3, 3)), first)
        else:
            table = _mahalanobis(last_but_one, last, first)
            table += _mahalanobis(second, first, last).T
        table -= min(0, table.min())
        np.fill_diagonal(table, np.inf)
        tables.append(table)
    return tables[0], tables[1]


def _mahalanobis(inner: Floats, edge: Floats, others: Floats) -> Floats:
    """Mahalanobis gradient compatibility (Gallagher, CVPR 2012).

    Expect the step across the join to be like the steps just inside the edge, and measure the
    surprise in units of how much those vary.
    """
    steps = edge - inner
    dummies = np.broadcast_to(DUMMY_GRADIENTS, (len(edge), *DUMMY_GRADIENTS.shape))
    samples = np.concatenate([steps, dummies], axis=1)
    samples -= samples.mean(axis=1, keepdims=True)
    covariance = samples.swapaxes(1, 2) @ samples / (samples.shape[1] - 1)
    return _distances(edge + steps.mean(axis=1, keepdims=True), np.linalg.inv(covariance), others)


def _distances(expected: Floats, precision: Floats, seen: Floats) -> Floats:
    """For all i and j, the sum along the edge of (s - e)ᵀ P (s - e), with e and P of i, s of j.

    Multiplied out, it is sᵀPs - 2 eᵀPs + eᵀPe, and the first two are one matrix product.
    """
    count, weighted = len(expected), expected @ precision
    of_i = np.hstack([precision.reshape(count, -1), -2 * weighted.reshape(count, -1)])
    of_j = np.hstack([(seen.swapaxes(1, 2) @ seen).reshape(count, -1), seen.reshape(count, -1)])
    constant = (weighted * expected).sum(axis=(1, 2))[:, np.newaxis]
    table = np.empty((count, count), np.float32)
    for first in range(0, count, BLOCK):
        block = slice(first, first + BLOCK)
        table[block] = np.maximum(of_i[block] @ of_j.T + constant[block], 0)
    return table


def _by_function(
    function: Callable[[Floats, Floats], float], lasts: Floats, firsts: Floats
) -> Floats:
    lasts.flags.writeable = firsts.flags.writeable = False
    table = np.empty((len(lasts), len(firsts)), np.float32)
    with progress("Comparing edges", "tiles", len(lasts)) as advance:
        for row, last in enumerate(lasts):
            values = [function(last, first) for first in firsts]
            for value in values:
                if not is_number(value):
                    raise ValueError(f"compatibility must return one number, not {brief(value)}")
            table[row] = np.clip(values, -1e30, 1e30)
            advance()
    return table
