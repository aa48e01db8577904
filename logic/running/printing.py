"""Catching what a solver prints."""

import io
import sys
from collections.abc import Callable
from typing import TextIO

from .deadline import Stopped
from .frames import in_debugger

MAX_PRINTED = 50_000_000  # characters
ECHOED_LINES = 40


class Printer(io.TextIOBase):
    """Stands in for stdout and hands over each line that is printed."""

    def __init__(
        self, take_line: Callable[[str], None], take_text: Callable[[str], None] | None
    ) -> None:
        self._take_line, self._take_text = take_line, take_text
        self._screen: TextIO = sys.stdout
        self._made_in = sys._getframe(1)
        self._partial: list[str] = []
        self._room = MAX_PRINTED

    def write(self, text: str) -> int:
        if sys.gettrace() and in_debugger(sys._getframe(), self._made_in):
            return self._screen.write(text)
        self._room -= len(text)
        if self._room < 0:
            raise Stopped
        if self._take_text:
            self._take_text(text)
        self._split(text)
        return len(text)

    def end_line(self) -> None:
        self._split("\n")

    def _split(self, text: str) -> None:
        *ended, rest = text.split("\n")
        for end in ended:
            line, self._partial = "".join([*self._partial, end]), []
            if line.strip():
                self._take_line(line)
        self._partial.append(rest)


def echo(lines: list[str]) -> None:
    """Lines that were not the moves are the student's notes to themselves."""
    for line in lines[:ECHOED_LINES]:
        print(line[:1000])
    if len(lines) > ECHOED_LINES:
        print("…")
