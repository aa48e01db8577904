"""When a piece on the ground locks."""

import time

from ...logic.games.bricks.position import BricksPosition

DELAY = 0.5
MAX_RESETS = 15


class LockDelay:
    """A shift or turn on the ground restarts the wait, 15 times for each new lowest row."""

    def __init__(self, position: BricksPosition) -> None:
        self._piece: object = None
        self._seen: object = None
        self._lowest = self._resets = 0
        self._deadline: float | None = None
        self.follow(position)

    def follow(self, position: BricksPosition) -> None:
        """Take note of a move. One that changed nothing does not count."""
        if position.piece is None or position.key() == self._seen:
            return
        self._seen = position.key()
        piece, foot = position.turn, int(position.piece.cells[:, 0].max())
        if piece != self._piece or foot > self._lowest:
            self._piece, self._lowest, self._resets, self._deadline = piece, foot, 0, None
        if self._deadline is None:
            self._deadline = time.monotonic() + DELAY if position.grounded else None
        elif self._resets < MAX_RESETS:
            self._resets += 1
            self._deadline = time.monotonic() + DELAY if position.grounded else None

    @property
    def is_up(self) -> bool:
        return self._deadline is not None and time.monotonic() >= self._deadline
