"""Moves as a student gave them, before they are read."""

from typing import Any

from ..core.route import MAX_RECORDED
from ..running.deadline import Stopped
from .tracer import Origin


class Answer:
    """Items, each with its origin."""

    def __init__(self, *, prose: bool = False, read_as: str = "") -> None:
        self.prose = prose  # lines of text, among which some may be no move at all
        self.read_as = read_as  # where the moves were found, if that was a choice
        self.items: list[Any] = []
        self.origins: list[Origin] = []
        self.cut_short = ""  # why these are not all of the moves
        self.why_empty = ""  # if more can be said than that there are none

    def add(self, item: object, origin: Origin) -> None:
        if len(self.items) >= MAX_RECORDED:
            raise Stopped
        self.items.append(item)
        self.origins.append(origin)

    def keep(self, count: int) -> None:
        del self.items[count:], self.origins[count:]
