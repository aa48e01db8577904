"""Calls as a tree: deeper calls to the right, and later ones lower down."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Any, NamedTuple

from ..core.calls import Call
from ..core.playthrough import Playthrough
from ..drawing.sketch import INK, Sketch
from ..util.arguments import whole_number
from ..util.errors import TooLarge

MAX_ROWS, MAX_DEPTH = 255, 100
TEXT, ROW, PAD, GAP = 13, 26, 7, 24
FILL = "#e3effb"


class Branch(NamedTuple):
    """A call. `inside` has the calls that it makes, and any moves as text, and is read only once.

    summary: stands for what is inside, where the tree is cut off.
    """

    text: str
    inside: Iterable[Branch | str]
    summary: str


class Box(NamedTuple):
    words: str
    level: int
    row: float
    call_rows: list[float]
    text_rows: list[float]


class TreeLayout:
    """Each call stands beside its own rows, which no other at its level shares."""

    def __init__(self, roots: Iterable[Branch | str], depth: int) -> None:
        self._depth = depth
        self.boxes: list[Box] = []
        self.rows: list[str] = []
        self._lay(roots, level=0)

    def _lay(self, parts: Iterable[Branch | str], level: int) -> tuple[list[float], list[float]]:
        """The rows of the calls among these, and those of the texts."""
        call_rows, text_rows = [], []
        for part in parts:
            if isinstance(part, str):
                text_rows.append(self._row(part))
                continue
            inside = part.inside if level + 1 < self._depth else filter(None, [part.summary])
            calls, texts = self._lay(inside, level + 1)
            rows = texts or calls or [self._row("")]
            self.boxes.append(box := Box(part.text, level, (rows[0] + rows[-1]) / 2, calls, texts))
            call_rows.append(box.row)
        return call_rows, text_rows

    def _row(self, words: str) -> float:
        if len(self.rows) == MAX_ROWS:
            raise TooLarge(
                f"a call tree has at most {MAX_ROWS} rows; draw only its top, as with depth=4"
            )
        self.rows.append(words)
        return len(self.rows) - 0.5


def draw_tree(roots: Iterable[Branch | str], depth: int | None, sketch: Sketch) -> None:
    from ..drawing.lettering import text_width  # `watch` must work without Pillow

    depth = MAX_DEPTH if depth is None else min(whole_number("depth", depth, 1), MAX_DEPTH)
    layout = TreeLayout(roots, depth)
    if not layout.boxes:
        raise ValueError("there are no calls to draw; watch or check a function of your own")
    widths = [0.0] * (max(box.level for box in layout.boxes) + 1)
    for box in layout.boxes:
        widths[box.level] = max(widths[box.level], text_width(box.words, TEXT) + 2 * PAD)
    *lefts, right = accumulate((width + GAP for width in widths), initial=0.0)
    widest_row = max(text_width(words, TEXT) for words in layout.rows)
    sketch.page(right + PAD + widest_row, len(layout.rows) * ROW)
    for words, level, row, call_rows, text_rows in layout.boxes:
        left, width, y = lefts[level], widths[level], row * ROW
        fork = left + width + GAP / 2
        if rows := [*call_rows, *text_rows]:
            sketch.line([(left + width, y), (fork, y)])
            sketch.line([(fork, min(rows) * ROW), (fork, max(rows) * ROW)])
        for inner in call_rows:
            sketch.line([(fork, inner * ROW), (fork + GAP / 2, inner * ROW)])
        for own in text_rows:
            sketch.line([(fork, own * ROW), (right, own * ROW)], dashed=True)
        sketch.box(left, y - ROW * 0.42, width, ROW * 0.84, FILL, 5, outline=INK, printed="white")
        sketch.text(left + width / 2, y, words, TEXT)
    for index, words in enumerate(layout.rows):
        if words:
            sketch.text(right + PAD, (index + 0.5) * ROW, words, TEXT, align="left")


def draw_calls(playthrough: Playthrough[Any, Any], depth: int | None, sketch: Sketch) -> None:
    """The calls that made a game's moves: those of a solver that was checked, or of `solve`."""

    def move_text(index: int) -> str:
        state, move = playthrough.state_at(index), playthrough.timeline.move_at(index)
        return f"{index + 1:,}. {playthrough.notation.move_text(state, move)}"

    def parts(calls: Iterable[Call], start: int, end: int) -> Iterator[Branch | str]:
        for call in calls:
            first, last = max(call.start, start), min(call.end, end)
            if first < last:
                yield from map(move_text, range(start, first))
                summary = (
                    f"moves {first + 1:,} to {last:,}" if last - first > 1 else move_text(first)
                )
                yield Branch(call.text, parts(call.children, first, last), summary)
                start = last
        yield from map(move_text, range(start, end))

    roots, end = list(playthrough.verdict.calls), 0
    while not playthrough.verdict.calls and end < playthrough.length:
        start, segment = playthrough.timeline.leg_at(end)
        end = start + segment.length
        roots += filter(None, [segment.call(start)])
    draw_tree(parts(roots, 0, playthrough.length) if roots else [], depth, sketch)
