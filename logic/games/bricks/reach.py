"""The places where keys can bring a piece to rest, tucks and spins too.

A set of places is one whole number: four wells side by side as in `masks.py`, one for each turn
of the piece, with a bit for the piece's top-left corner. A key then moves a whole set by a shift.
"""

from functools import cache, lru_cache

from .masks import GAP, masks_for
from .pieces import Piece, shape
from .rules import RULES, STEPS, TURNS
from .well import Well

KEYS = ("cw", "ccw", "left", "right", "down")  # of equally short ways, the first in this order


class Reach:
    def __init__(self, rules: str, well: Well, piece: Piece) -> None:
        self.masks = masks = masks_for(well.rows, well.cols, well.hidden)
        self.filled = masks.filled(well)
        self._kind, self._span = piece.kind, (well.cols + GAP) * masks.stride
        self._start = self._place(piece)

        free, fits = masks.cells ^ self.filled, 0
        for turns in range(4):
            room = masks.cells
            for row, col in shape(piece.kind, turns):
                room &= free >> col * masks.stride + row
            fits |= room << turns * self._span
        self._fits = fits

        # Each is a key, the places from which it makes one particular shift, and that shift.
        self._steps: list[tuple[str, int, int]] = []
        for key, places, shifts in _tries(rules, piece.kind, masks.stride, self._span):
            blocked = fits & places
            for shift in shifts:
                if moving := blocked & (fits >> shift if shift > 0 else fits << -shift):
                    self._steps.append((key, moving, shift))
                    blocked ^= moving

    def resting_places(self) -> list[Piece]:
        """Each distinct one. They come by turns, then from left to right, then downwards."""
        reached, before = self._slid(self._start), 0
        while reached != before:
            before = reached
            for key, places, shift in self._steps:
                if key == "down":
                    reached = self._fallen(reached)
                elif moving := reached & places:
                    reached |= moving << shift if shift > 0 else moving >> -shift
            reached = self._slid(reached)
        resting = self._fallen(reached) & ~(self._fits >> 1)

        pieces, stride, hidden = [], self.masks.stride, self.masks.hidden
        for alike in _turns_by_shape(self._kind).values():
            places = 0
            for turns in alike:
                places |= resting >> turns * self._span & self.masks.cells
            while places:
                first = places & -places
                col, row = divmod(first.bit_length() - 1, stride)
                pieces.append(Piece(self._kind, alike[0], row - hidden, col))
                places ^= first
        return pieces

    def overflows_with(self, piece: Piece) -> bool:
        """Whether locking the piece would leave bricks above the board."""
        return piece.row < 0 and self.masks.locked(self.filled, piece)[0] & self.masks.above > 0

    def keys_to(self, rest: Piece) -> list[str]:
        """The fewest that lock the piece in one of its `resting_places`."""
        goal = sum(self._place(rest, turns) for turns in _turns_by_shape(self._kind)[rest.turns])
        near = goal  # then all places from which a drop ends there, then those a key away, …
        while goal := goal >> 1 & self._fits:
            near |= goal
        nearer = []
        while not near & self._start:
            nearer.append(last := near)
            for _, places, shift in self._steps:
                near |= places & (last >> shift if shift > 0 else last << -shift)

        keys, here = [], self._start
        for near in reversed(nearer):
            for key, places, shift in self._steps:
                there = here << shift if shift > 0 else here >> -shift
                if here & places and there & near:
                    keys.append(key)
                    here = there
                    break
        return [*keys, "drop"]

    def _place(self, piece: Piece, turns: int | None = None) -> int:
        corner = piece.col * self.masks.stride + self.masks.hidden + piece.row
        return 1 << (piece.turns if turns is None else turns) * self._span + corner

    def _slid(self, places: int) -> int:
        """These, and all that they reach by sliding sideways."""
        stride, fits, new = self.masks.stride, self._fits, places
        while new := (new << stride | new >> stride) & fits & ~places:
            places |= new
        return places

    def _fallen(self, places: int) -> int:
        """These, and all that they fall through: a carry runs down as far as the piece fits."""
        return (places + self._fits ^ self._fits) & self._fits | places


@cache
def _turns_by_shape(kind: str) -> dict[int, list[int]]:
    """The turns in which a piece looks the same, by the first of them."""
    shapes, alike = [shape(kind, turns) for turns in range(4)], dict[int, list[int]]()
    for turns, cells in enumerate(shapes):
        alike.setdefault(shapes.index(cells), []).append(turns)
    return alike


@lru_cache(maxsize=128)
def _tries(name: str, kind: str, stride: int, span: int) -> list[tuple[str, int, list[int]]]:
    """A key, a set of places, and the shifts that the key tries from there until one fits."""
    rules, tries = RULES[name], []
    for key in KEYS:
        if key in TURNS:
            for turns in range(4):
                after = (turns + TURNS[key]) % 4
                shifts = [
                    (after - turns) * span + right * stride + down
                    for down, right in rules.turn(kind, turns, after)
                ]
                tries.append((key, (1 << span) - 1 << turns * span, shifts))
        elif key in rules.moves:
            down, right = STEPS[key]
            tries.append((key, (1 << 4 * span) - 1, [right * stride + down]))
    return tries
