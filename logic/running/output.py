"""Collecting the lines that a run prints."""

from collections.abc import Sequence
from contextlib import suppress

from .failure import Failure, Stopped
from .observer import Observer

ECHOED_LINES = 40


class Output(Observer):
    """`lines` has those that are not blank."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._partial: list[str] = []

    def on_output(self, text: str) -> None:
        *ended, rest = text.split("\n")
        for end in ended:
            line, self._partial = "".join([*self._partial, end]), []
            if line.strip():
                self.add(line)
        self._partial.append(rest)

    def on_finish(self, failure: Failure | None) -> None:
        if not (failure and failure.stopped):  # or else the last line may be cut off
            with suppress(Stopped):
                self.on_output("\n")

    def add(self, line: str) -> None:
        self.lines.append(line)


def echo(lines: Sequence[str]) -> None:
    """Show lines that were no answer. They are the student's notes to themselves."""
    for line in lines[:ECHOED_LINES]:
        print(line[:1000])
    if len(lines) > ECHOED_LINES:
        print("…")
