"""Keeping a view's clock honest."""

import time


class Pace:
    """Grants steps no faster than a rate, however many views ask and however late.

    Ticks queue behind a busy cell and then arrive in a burst, and two views tick twice as often.
    """

    EARLY = 0.25  # of a step; messages never arrive quite evenly
    MAX_SECONDS = 0.25  # that one grant may make up for

    def __init__(self, credit: float = 0) -> None:
        self._credit = credit
        self._asked_at = time.monotonic()

    def grant(self, asked: int, rate: float) -> int:
        now = time.monotonic()
        earned = self._credit + (now - self._asked_at) * rate
        self._credit, self._asked_at = min(earned, max(1.25, rate * self.MAX_SECONDS)), now
        steps = min(asked, int(self._credit + self.EARLY))
        self._credit -= steps
        return steps
