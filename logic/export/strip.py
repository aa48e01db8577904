"""Boards in rows, like a comic strip, with the moves named between them."""

from functools import partial
from math import ceil, floor, sqrt
from typing import Any

from ..core.playthrough import Playthrough
from ..core.recording import refuse_many_states
from ..drawing.lettering import LEADING, text_width
from ..drawing.sketch import INK, Sketch
from ..util.arguments import whole_number
from ..util.wording import counted

MAX_BOARDS, MAX_SHAPES = 128, 50_000
MAX_NAMED = 4  # moves between two boards; more are only counted
ROW = 84  # heights of the smallest text, which is then 6 points on A4
BOARD = 140, 260  # the size that a board shrinks towards
TEXT, CAPTION, SMALLEST = 14, 12, 9
GAP, WIDEST_NAME = 12, 140


def draw_strip(
    playthrough: Playthrough[Any, Any], cursors: range, columns: int | None, sketch: Sketch
) -> None:
    refuse_many_states(cursors, MAX_BOARDS, "a figure")
    playthrough.refuse_no_states(cursors)
    if columns is not None:
        whole_number("columns", columns, 1)
    states = list(playthrough.states(cursors))
    boards = [sketch.inset(partial(playthrough.draw, states[-1]))]
    most = max(1, MAX_SHAPES // (len(boards[0].shapes) + 1))
    refuse_many_states(cursors, most, "a figure of so large a board")
    boards[:0] = (sketch.inset(partial(playthrough.draw, state)) for state in states[:-1])
    captions = map(playthrough.frame_caption, states, cursors)
    names = [_moves_after(playthrough, cursor, cursors.step) for cursor in cursors[:-1]]

    width, height = max(board.width for board in boards), max(board.height for board in boards)
    sizes = [shape.size for board in boards for shape in board.shapes if shape.words]
    smallest = min(filter(None, sizes), default=4 * TEXT)
    # A board shrinks no further than its own text can bear.
    scale = min(1, max(min(BOARD[0] / width, BOARD[1] / height), SMALLEST / smallest, 0.4))
    width, height = width * scale, height * scale
    room = min(WIDEST_NAME, max((text_width(name, TEXT) for name in names), default=0))
    row = ROW * min(smallest * scale, CAPTION)
    # Names shrink a little rather than leave one column, whose arrows would all point at nothing.
    if room * SMALLEST / TEXT <= (room_for_two := floor(row / 2 - width - GAP)):
        room = min(room, room_for_two)
    between = max(room, 2 * GAP) + GAP
    across, down = width + between, height + TEXT + 2.5 * GAP
    fit = int(row // across)
    page_shaped = int(sqrt(len(boards) * down / across / sqrt(2)))  # for what no page can hold
    columns = min(columns or _even_columns(len(boards), max(fit, page_shaped)), len(boards))
    rows = ceil(len(boards) / columns)
    # A row that another follows ends in the arrow that leads to it.
    sketch.page(columns * across - between * (rows == 1), rows * down - GAP)
    for index, (board, caption) in enumerate(zip(boards, captions, strict=True)):
        x, y = index % columns * across, index // columns * down
        sketch.place(board, x + (width - board.width * scale) / 2, y, scale)
        sketch.text(x + width / 2, y + height + TEXT, caption, CAPTION, width=across - GAP)
        if index < len(names):
            _arrow(sketch, x + width + GAP / 2, y + height / 2, between - GAP, names[index])


def _even_columns(count: int, most: int) -> int:
    """As few as need no more rows, so that the last row is nearly full."""
    return ceil(count / ceil(count / max(1, most)))


def _moves_after(playthrough: Playthrough[Any, Any], cursor: int, step: int) -> str:
    if not 0 < step <= MAX_NAMED:
        return counted(abs(step), "move") + "\nback" * (step < 0)
    return "\n".join(
        playthrough.notation.move_text(playthrough.state_at(at), playthrough.timeline.move_at(at))
        for at in range(cursor, cursor + step)
    )


def _arrow(sketch: Sketch, x: float, y: float, length: float, words: str) -> None:
    """With the words above it, and the two together centred on y."""
    half = (words.count("\n") + 1) * LEADING * TEXT / 2
    sketch.text(x + length / 2, y - 6, words, TEXT, width=length)
    tip, y = x + length, y + half
    sketch.line([(x, y), (tip - 6, y)], INK, 1.3)
    sketch.polygon([(tip, y), (tip - 8, y - 3.5), (tip - 8, y + 3.5)], INK, printed="black")
