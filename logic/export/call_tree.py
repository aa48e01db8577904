"""A solver's calls as a tree: deeper calls to the right, and a row for each move, in order."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ..core.calls import Call
from ..core.playthrough import Playthrough
from ..drawing.lettering import text_width
from ..drawing.sketch import INK, Sketch
from ..util.arguments import whole_number
from ..util.errors import TooLarge

MAX_ROWS, MAX_DEPTH = 255, 100
TEXT, ROW, PAD, GAP = 13, 26, 7, 24
FILL = "#e3effb"


class Span(NamedTuple):
    """A call, and those of its moves that are on the timeline."""

    call: Call
    start: int
    end: int


class Box(NamedTuple):
    words: str
    level: int
    row: float
    call_rows: list[float]
    move_rows: list[float]


class Layout:
    """Each call stands beside its own rows, which no other at its level shares."""

    def __init__(self, playthrough: Playthrough[Any, Any], depth: int) -> None:
        self._playthrough, self._depth = playthrough, depth
        self.boxes: list[Box] = []
        self.rows: list[str] = []
        self._lay(_outermost(playthrough), 0, playthrough.length, level=0)

    def _lay(
        self, spans: Iterable[Span], start: int, end: int, level: int
    ) -> tuple[list[float], list[float]]:
        """The rows of these calls, and of the moves between them."""
        call_rows: list[float] = []
        move_rows: list[float] = []
        for span in spans:
            move_rows += map(self._move, range(start, span.start))
            call_rows.append(self._call(span, level))
            start = span.end
        return call_rows, [*move_rows, *map(self._move, range(start, end))]

    def _call(self, span: Span, level: int) -> float:
        call, start, end = span
        if level + 1 < self._depth:
            inner = (Span(c, max(c.start, start), min(c.end, end)) for c in call.children)
            calls, moves = self._lay((s for s in inner if s.start < s.end), start, end, level + 1)
        elif end - start == 1:
            calls, moves = [], [self._move(start)]
        else:
            calls, moves = [], [self._row(f"moves {start + 1:,} to {end:,}")]
        rows = moves or calls
        self.boxes.append(box := Box(call.text, level, (rows[0] + rows[-1]) / 2, calls, moves))
        return box.row

    def _move(self, index: int) -> float:
        playthrough = self._playthrough
        state, move = playthrough.state_at(index), playthrough.timeline.move_at(index)
        return self._row(f"{index + 1:,}. {playthrough.notation.move_text(state, move)}")

    def _row(self, words: str) -> float:
        if len(self.rows) == MAX_ROWS:
            raise TooLarge(
                f"a call tree has at most {MAX_ROWS} rows; draw only its top, as with depth=4"
            )
        self.rows.append(words)
        return len(self.rows) - 0.5


def draw_calls(playthrough: Playthrough[Any, Any], depth: int | None, sketch: Sketch) -> None:
    if next(_outermost(playthrough), None) is None:
        raise ValueError("no calls made these moves; check() a function, or solve() a whole tower")
    depth = MAX_DEPTH if depth is None else min(whole_number("depth", depth, 1), MAX_DEPTH)
    layout = Layout(playthrough, depth)
    width = max(text_width(box.words, TEXT) for box in layout.boxes) + 2 * PAD
    right = (max(box.level for box in layout.boxes) + 1) * (width + GAP)
    widest_row = max(text_width(words, TEXT) for words in layout.rows)
    sketch.page(right + PAD + widest_row, len(layout.rows) * ROW)
    for words, level, row, call_rows, move_rows in layout.boxes:
        left, y, rows = level * (width + GAP), row * ROW, [*call_rows, *move_rows]
        fork = left + width + GAP / 2
        sketch.line([(left + width, y), (fork, y)])
        sketch.line([(fork, min(rows) * ROW), (fork, max(rows) * ROW)])
        for inner in call_rows:
            sketch.line([(fork, inner * ROW), (fork + GAP / 2, inner * ROW)])
        for own in move_rows:
            sketch.line([(fork, own * ROW), (right, own * ROW)], dashed=True)
        sketch.box(left, y - ROW * 0.42, width, ROW * 0.84, FILL, 5, outline=INK, printed="white")
        sketch.text(left + width / 2, y, words, TEXT)
    for index, words in enumerate(layout.rows):
        sketch.text(right + PAD, (index + 0.5) * ROW, words, TEXT, align="left")


def _outermost(playthrough: Playthrough[Any, Any]) -> Iterator[Span]:
    """Those of a solver that was checked, or else those of `solve`."""
    if calls := playthrough.verdict.calls:
        yield from (Span(call, call.start, min(call.end, playthrough.length)) for call in calls)
        return
    end = 0
    while end < playthrough.length:
        start, segment = playthrough.timeline.leg_at(end)
        end = start + segment.length
        if call := segment.call(start):
            yield Span(call, start, end)
