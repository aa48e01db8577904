"""Chance as a pure function, so that a seed gives the same game on every platform for good.

numpy and Python are free to change their random streams; saved games are not.
"""

import os
import unicodedata
from collections.abc import Iterable
from hashlib import sha256
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .arguments import is_whole, whole_number
from .wording import brief

T = TypeVar("T")
Seed: TypeAlias = int | str

MASK = 2**64 - 1
SHORT = 10**9  # seeds below this can be copied from a projector


def draw(seed: int, counter: int) -> int:
    """Output number `counter` of SplitMix64 (Steele, Lea and Flood, 2014): 64 random bits."""
    bits = (seed + (counter + 1) * 0x9E3779B97F4A7C15) & MASK
    bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & MASK
    return bits ^ (bits >> 31)


def seed_or_fresh(seed: Seed | None) -> int:
    """The number that the caller's seed stands for, or a new one."""
    if seed is None:
        return int.from_bytes(os.urandom(8)) % SHORT
    if is_whole(seed):
        return whole_number("seed", seed, 0, MASK)
    if not isinstance(seed, str) or not (text := plain_text(seed)):
        raise ValueError(f"seed must be a whole number or some text, not {brief(seed)}")
    if text.isdecimal() and len(text) <= len(str(MASK)) and int(text) <= MASK:
        return int(text)
    return int.from_bytes(sha256(text.encode()).digest()) % 10**12


def plain_text(text: str) -> str:
    """An id without what differs as people type or paste it. Changing this changes their games.

    That is case, spacing, invisible characters, how accents are encoded, and the zeros that a
    spreadsheet drops from the front of a number.
    """
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    plain = " ".join(unicodedata.normalize("NFKD", visible).casefold().split())
    return (plain.lstrip("0") or "0") if plain.isdecimal() else plain


class Dice:
    """Successive draws from one seed."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._counter = -1

    def below(self, count: int) -> int:
        """One of 0 to `count` - 1."""
        self._counter += 1
        return draw(self._seed, self._counter) % count

    def between(self, low: float, high: float) -> float:
        """A float from `low` up to `high`."""
        return low + (high - low) * self.below(2**53) / 2**53

    def bits(self, rows: int, cols: int) -> NDArray[np.uint64]:
        """That many whole draws at once, row by row."""
        first, self._counter = self._counter + 1, self._counter + rows * cols
        # `draw` is plain arithmetic, so it takes an array too.
        counters: Any = np.arange(first, self._counter + 1, dtype=np.uint64)
        return np.asarray(draw(self._seed, counters), np.uint64).reshape(rows, cols)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in one of their orders, each equally likely (Fisher–Yates)."""
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            chosen = self.below(last + 1)
            deck[last], deck[chosen] = deck[chosen], deck[last]
        return deck


def within(most: ArrayLike, bits: NDArray[np.uint64]) -> NDArray[np.float64]:
    """Draws as floats from -`most` up to `most`."""
    limit = np.asarray(most, np.float64)
    return np.asarray(-limit + 2 * limit * (bits % 2**53) / 2**53)
