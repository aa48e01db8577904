"""Moves as a student gave them, before they are read."""

from typing import Any

from ..core.route import MAX_RECORDED
from .deadline import Stopped
from .tracer import TracedCall


class Answer:
    """Items, each with the call that made it."""

    def __init__(self, *, prose: bool = False) -> None:
        self.prose = prose  # lines of text, among which some may be no move at all
        self.items: list[Any] = []
        self.calls: list[TracedCall | None] = []

    def add(self, item: object, call: TracedCall | None) -> None:
        if len(self.items) >= MAX_RECORDED:
            raise Stopped
        self.items.append(item)
        self.calls.append(call)

    def keep(self, count: int) -> None:
        del self.items[count:], self.calls[count:]
