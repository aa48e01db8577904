"""Running a student's `clear_rows` with a timeout, and naming the line at fault."""

from types import FrameType

from ...logic.games.bricks.own_rule import OwnRule, RuleError
from ...logic.running.failure import Failure
from ...logic.running.frames import Stack
from ...logic.running.observer import Observer
from ...logic.running.run import run
from ...logic.util.arrays import Board

TIMEOUT = 2  # seconds of processor time


class LastReturn(Observer):
    """Notes where the student's code last returned."""

    def __init__(self) -> None:
        self.stack: Stack = []

    def on_return(self, frame: FrameType, value: object) -> None:
        self.stack = [(frame, frame.f_lineno)]


def call_with_timeout(rule: OwnRule, board: Board) -> Board:
    shape, last_return = board.shape, LastReturn()
    result = run(lambda: rule.function(board), [last_return], TIMEOUT)
    if failure := result.failure:
        subject = f"{rule.name} is " if failure.kind == "not_done" else ""
        raise RuleError(subject + failure.describe(rule.name, command="")) from failure.error
    place = Failure.at(last_return.stack, "error", RuleError()).place
    return rule.checked(result.value, shape, place)
