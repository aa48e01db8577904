"""What a student is told, and the time limit under which an exercise is checked."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ..core.state import State
from ..grading.report import verdict_html
from ..running.failure import Failure
from ..running.output import Output, echo
from ..running.run import run
from ..util.wording import error_line

TIMEOUT = 10


@dataclass(frozen=True, repr=False)
class Feedback:
    """True if the answer is right. `text` says so, or says what is wrong."""

    outcome: Literal["right", "wrong", "not_done"]
    reason: str = ""
    board: State[Any] | None = None

    @property
    def text(self) -> str:
        if self.outcome == "not_done":
            return f"{self.reason[0].upper()}{self.reason[1:]}."
        return f"{'✓ Right!' if self else '✗'} {self.reason}".strip()

    def __bool__(self) -> bool:
        return self.outcome == "right"

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        right = None if self.outcome == "not_done" else bool(self)
        html = verdict_html(self.text, self.board, "The board by then", right=right)
        has_grid = re.search(r"\n *\[\[", self.text)  # whose columns must line up
        return f'<div style="font-family: monospace">{html}</div>' if has_grid else html


NOT_DONE = Feedback("not_done", "not done yet")


class Wrong(Exception):
    """Ends a check. Each argument is a line of the reason, and empty ones are left out.

    board: a position to draw under it.
    failure: what ended the student's code, if that is the reason.
    """

    def __init__(
        self, *lines: str, board: State[Any] | None = None, failure: Failure | None = None
    ) -> None:
        self.reason, self.board, self.failure = "\n".join(filter(None, lines)), board, failure
        self.not_done = failure is not None and failure.kind == "not_done"

    def adding(self, advice: str) -> "Wrong":
        """The same with one more line, unless the exercise is only not done yet."""
        if self.not_done:
            return self
        return Wrong(self.reason, advice, board=self.board, failure=self.failure)

    def advised(self, advice: Mapping[str, str]) -> "Wrong":
        """With the words of the first key that occurs in the student's exception, if any."""
        error = self.failure.error if self.failure else None
        text = f"{type(error).__name__}: {error}" if error else ""
        return self.adding(next((words for sign, words in advice.items() if sign in text), ""))


def judged(check: Callable[[], str | None]) -> Feedback:
    """Run a check, which raises `Wrong` or passes. It may return a remark on a right answer."""
    result = run(check, [output := Output()], TIMEOUT)
    echo(output.lines)
    if not (failure := result.failure):
        return Feedback("right", result.value or "")
    if isinstance(wrong := failure.error, Wrong):
        return Feedback("not_done" if wrong.not_done else "wrong", wrong.reason, wrong.board)
    if failure.kind == "timeout":
        question = "does a loop never end, or is it very slow?"
        return Feedback("wrong", f"it was stopped{failure.place}: {question}")
    if failure.stopped:
        return Feedback("wrong", failure.describe("it", command=""))
    # The check could make nothing of a result.
    return Feedback("wrong", f"its result is of the wrong kind: {error_line(failure.error)}")
