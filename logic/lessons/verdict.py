"""What a student is told, and the guard under which a check runs."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..core.state import State
from ..grading import reasons
from ..grading.execution import Execution
from ..grading.report import verdict_html
from ..running.deadline import Stopped
from ..running.printing import echo
from ..util.wording import error_line

TIMEOUT = 10


@dataclass(frozen=True, repr=False)
class Feedback:
    """True if the answer is right. `text` says so, or says what is wrong."""

    text: str
    board: State[Any] | None = None

    def __bool__(self) -> bool:
        return self.text.startswith("✓")

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        html = verdict_html(self.text, self.board, "The board by then")
        has_grid = re.search(r"\n *\[\[", self.text)  # whose columns must line up
        return f'<div style="font-family: monospace">{html}</div>' if has_grid else html


NOT_DONE = Feedback("Not done yet.")


class Wrong(Exception):
    """Ends a check. Each argument is a line of the reason, and empty ones are left out.

    board: a position to draw under it.
    """

    def __init__(self, *lines: str, board: State[Any] | None = None) -> None:
        self.reason = "\n".join(filter(None, lines))
        self.feedback = Feedback(reasons.failure_words(self.reason), board)

    @property
    def not_done(self) -> bool:
        return self.reason.startswith(reasons.NOT_DONE)

    def adding(self, advice: str) -> "Wrong":
        """The same with one more line, unless the exercise is only not done yet."""
        if self.not_done:
            return self
        return Wrong(self.reason, advice, board=self.feedback.board)


def judged(check: Callable[[], str | None]) -> Feedback:
    """Run a check, which raises `Wrong` or passes. It may return a remark on a right answer."""
    remarks: list[str | None] = []
    execution = Execution(lambda: remarks.append(check()), (), {}, TIMEOUT)
    execution.run()
    echo(execution.printed.items)
    error = execution.error
    if execution.asked_for_input:
        return Feedback("✗ it asks for input(), but should take arguments instead")
    if isinstance(error, Wrong):
        return error.feedback
    if isinstance(error, Stopped):
        return Feedback(
            f"✗ it was stopped{reasons.where(error)}: does a loop never end, or is it very slow?"
        )
    if error:  # the check could make nothing of a result
        return Feedback(f"✗ its result is of the wrong kind: {error_line(error)}")
    return Feedback(f"✓ Right! {remarks[0] or ''}".strip())
