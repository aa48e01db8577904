"""What a recorded program prints, and when."""

from bisect import bisect_left
from collections.abc import Callable
from io import StringIO

from ..running.observer import Observer


class Printed(Observer):
    """`step` gives the present step. This is apart from the recorder, which may give up."""

    def __init__(self, step: Callable[[], int]) -> None:
        self._step, self._text = step, StringIO(newline="")
        self._steps: list[int] = []
        self._ends = [0]

    def on_output(self, text: str) -> None:
        self._text.write(text)
        if self._steps[-1:] != [step := self._step()]:
            self._steps.append(step)
            self._ends.append(0)
        self._ends[-1] = self._text.tell()

    @property
    def is_empty(self) -> bool:
        return self._ends[-1] == 0

    def before(self, time: int) -> str:
        return self._text.getvalue()[: self._ends[bisect_left(self._steps, time)]]
