"""When a piece on the ground locks."""

import time

from ...logic.bricks.state import BricksState

DELAY = 0.5
MOST_RESETS = 15


class LockDelay:
    """A shift or turn on the ground restarts the wait, 15 times for each new lowest row."""

    def __init__(self, state: BricksState) -> None:
        self._piece: object = None
        self._lowest = self._resets = 0
        self._deadline: float | None = None
        self.follow(state)

    def follow(self, state: BricksState) -> None:
        """Take note of a move."""
        if state.piece is None:
            return
        piece, foot = (state._dealt, state._swapped), int(state.piece.cells[:, 0].max())
        if piece != self._piece or foot > self._lowest:
            self._piece, self._lowest, self._resets, self._deadline = piece, foot, 0, None
        if self._deadline is None:
            self._deadline = time.monotonic() + DELAY if state._grounded else None
        elif self._resets < MOST_RESETS:
            self._resets += 1
            self._deadline = time.monotonic() + DELAY if state._grounded else None

    @property
    def is_up(self) -> bool:
        return self._deadline is not None and time.monotonic() >= self._deadline
