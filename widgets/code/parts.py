"""What the views of a recorded program show and send."""

from collections.abc import Sequence
from typing import Any

from pygments.lexers.python import PythonLexer
from pygments.token import Token

from ...logic.core.state import State
from ...logic.debugger.listing import SourceLine
from ...logic.debugger.recording import StackFrame
from ...logic.debugger.text import text_of
from ...logic.debugger.watch import Watched
from ...logic.grading.report import summary
from ...logic.util.arguments import whole_number
from ...logic.util.arrays import Json
from ..base.part import Part, message
from ..base.transport import is_hurried
from .rows import board_finder, rows_of

MAX_CALLS = 40  # of a deep stack, the innermost
MAX_PRINTED = 3_000  # characters, the last
COLOURED = {
    Token.Keyword: "keyword",
    Token.Operator.Word: "keyword",
    Token.Literal.String: "string",
    Token.Literal.Number: "number",
    Token.Comment: "comment",
    Token.Name.Function: "function",
}


class Program(Part[Any]):
    """The source, the stack, the chosen call's variables, and the output."""

    def __init__(self, view: Any, watched: Watched, start: State[Any] | None) -> None:
        super().__init__(view)
        self._watched, self._recording = watched, watched.recording
        self._find_board = board_finder(start)
        self._chosen: int | None = None  # the depth of a call other than the innermost

    def scene(self) -> Json:
        recording = self._recording
        rows = [
            {"number": row.number, "pieces": pieces, "beginsBlock": row.begins_block}
            for row, pieces in zip(recording.rows, _coloured(recording.rows), strict=False)
        ]
        return {"source": rows, "prints": recording.ever_prints, "hasMoves": recording.has_moves}

    def snapshot(self) -> Json:
        recording, frames = self._recording, self._recording.frames
        at_end = recording.cursor == recording.length
        fault, note, findings = self._watched.fault, self._watched.note, self._watched.findings
        if findings and at_end:
            note = f"{findings.report.read_as} {note}".strip()
        chosen = len(frames) - 1 if self._chosen is None else self._chosen
        hidden = max(0, len(frames) - MAX_CALLS)
        won = at_end and findings and findings.report
        status = self._status(frames)
        return {
            "kind": recording.kind,
            "stack": [
                {"text": recording.call_text(frame.call), "row": recording.row_of(frame)}
                for frame in frames[hidden:]
            ],
            "hiddenCalls": hidden,
            "chosen": chosen,
            "variables": self._variables(frames[chosen]) if frames else [],
            "outcome": rows_of(recording.outcome, {}, self._find_board)
            if self._chosen is None
            else [],
            "printed": recording.printed[-MAX_PRINTED:],
            "status": " ".join(filter(None, [status, note])),
            "announcement": "" if is_hurried(recording) else f"{status} {recording.line}",
            "win": " ".join([summary(won), note]).strip() if won else None,
            "fault": " ".join([fault, note]).strip() if at_end and fault else None,
        }

    def for_page(self) -> Json:
        """What a web page needs to answer `visit` and `choose` at this step."""
        recording, frames = self._recording, self._recording.frames
        outer = range(max(0, len(frames) - MAX_CALLS), len(frames) - 1)
        return {
            "row": recording.row_of(frames[-1]) if recording.kind in ("line", "call") else None,
            "choices": {
                depth: {"chosen": depth, "variables": self._variables(frames[depth]), "outcome": []}
                for depth in outer
            },
        }

    def after_move(self) -> None:
        self._chosen = None

    def _variables(self, frame: StackFrame) -> list[Json]:
        recording, call = self._recording, frame.call
        now = recording.variables(call, recording.time)
        if frame.previous >= 0:
            before = recording.variables(call, frame.previous)
        else:  # the call has just begun, so its arguments are new and the globals are not
            own = call.variables.names
            before = {name: copy for name, copy in now.items() if name.split(".")[0] not in own}
        return rows_of(now, before, self._find_board)

    def _status(self, frames: Sequence[StackFrame]) -> str:
        if not frames:
            return ""
        recording, frame = self._recording, frames[-1]
        name = frame.call.function.code.co_name
        match recording.kind:
            case "call":
                return f"{recording.call_text(frame.call)} begins."
            case "line":
                return f"Line {frame.line} is next."
            case "move":
                return f"Line {frame.line} {recording.move_words}."
        [(verb, value)] = recording.outcome.items()
        return f"{name} {verb}s {text_of(value, 60, self._find_board)}."

    @message()
    def choose(self, depth: int) -> None:
        innermost = len(self._recording.frames) - 1
        self._chosen = None if whole_number("depth", depth, 0, innermost) == innermost else depth

    @message()
    def visit(self, row: int) -> str | None:
        recording = self._recording
        cursor = recording.next_visit(whole_number("row", row, 0, len(recording.rows) - 1))
        if cursor is None:
            return f"Line {recording.rows[row].number} does not run after this step."
        recording.seek(cursor)
        return None

    @message()
    def over(self) -> None:
        self.widget.step_over()

    @message()
    def out(self) -> None:
        self.widget.step_out()

    @message()
    def next_move(self) -> None:
        self.widget.next_move()


def _coloured(rows: Sequence[SourceLine]) -> list[list[tuple[str, str]]]:
    """For each row, its pieces of text, each with the name of its colour."""
    lines: list[list[tuple[str, str]]] = [[]]
    for _, token, text in PythonLexer().get_tokens_unprocessed(
        "".join(f"{row.text}\n" for row in rows)
    ):
        colour = next((name for kind, name in COLOURED.items() if token in kind), "")
        first, *others = text.split("\n")
        lines[-1].append((colour, first))
        lines += [[(colour, other)] for other in others]
    return lines
