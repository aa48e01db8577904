"""How nodes look, in the view and in figures alike.

A node is a *card*, with its costs and a *face*: its state's board, or text, or both.
"""

import textwrap
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..core.notation import notation_of
from ..core.state import State
from ..drawing.graph import room_for
from ..drawing.look import look_of, place_of
from ..drawing.sketch import Point, ink_on
from ..search.problem import Node
from ..util.arrays import Board, Cell
from ..util.wording import brief
from .scoring import Scoring

MAX_CELLS = 5_000_000  # over all the boards of a tree
MAX_VALUES = 2**16  # different ones, on those boards
LONGEST_LINE, MAX_LINES, LONGEST_MOVE = 28, 8, 18

# In pixels. Words are given room by their count of letters.
PAD, LINE, SIDE = 5, 16, 18
LABEL_SIZE, COST_SIZE, MOVE_SIZE = 15, 13, 12
CLEAR = "#00000000"
LARGEST_BOARD = 144, 288  # high and wide


class CellLook(NamedTuple):
    """An empty cell has no fill. Without an ink, that of the surroundings will do."""

    symbol: str
    fill: str | None
    ink: str | None


class Card(NamedTuple):
    width: float
    height: float
    face_width: float
    face_height: float
    beside: bool  # whether the costs stand beside the face, rather than under it


class Grids(NamedTuple):
    """Boards of one shape, as indices into `cells`."""

    boards: Board
    cells: list[CellLook]

    def needs_colour(self, index: int) -> bool:
        """Whether its symbol alone would not tell this kind of cell from the others."""
        symbol, fill, _ = self.cells[index]
        is_shared = sum(cell.symbol == symbol for cell in self.cells) > 1
        return fill not in (None, CLEAR) and (is_shared or not symbol)


class Faces:
    """One for each state. `numbers` says which is a node's.

    There are `grids`, or `labels`, or both if boards alone would not tell the states apart.
    If every state has a place, there are `places` too.
    """

    def __init__(self, nodes: Sequence[Node]) -> None:
        on_map = place_of(nodes[0].state) is not None
        keys: dict[tuple[Any, bytes], int] = {}
        self.numbers = {
            node: keys.setdefault((node.state, b"" if on_map else _cells(node.state)), len(keys))
            for node in nodes
        }
        self.states = states = [state for state, _ in keys]
        places = [place for state in states if (place := place_of(state))]
        self.places: list[Cell] | None = places if len(places) == len(states) else None
        # Where the place says it all, the boards would be so many copies of the map.
        self.grids = None if len(set(places)) == len(states) else grids_of(states)
        self.labels = list(
            map(label_of, _differences(states) if self.grids else self.places or states)
        )

    @property
    def board_size(self) -> Point:
        if not self.grids:
            return 0, 0
        _, rows, cols = self.grids.boards.shape
        side = max(SIDE, room_for((cell.symbol for cell in self.grids.cells), COST_SIZE))
        side = min(side, LARGEST_BOARD[0] / rows, LARGEST_BOARD[1] / cols)
        return cols * side, rows * side

    def size(self, picture: Point) -> Point:
        """A width and a height that hold a picture of this size, with any label under it."""
        labels = [label.split("\n") for label in self.labels]
        width = room_for((line for lines in labels for line in lines), LABEL_SIZE)
        return max(picture[0], width), picture[1] + (LINE + 2) * max(map(len, labels), default=0)


def _differences(states: Sequence[Any]) -> list[str]:
    """For each state, the parts of its `position_key` in which states with one board differ."""
    if len(set(map(_cells, states))) == len(states) or not isinstance(states[0], State):
        return []
    keys = [key if type(key := state.position_key()) is tuple else (key,) for state in states]
    if len(set(map(len, keys))) > 1:
        keys = [(tuple(part for part in key if not isinstance(part, bytes)),) for key in keys]
    columns = []
    for parts in zip(*keys, strict=True):
        on_board = dict(zip(map(_cells, states), parts, strict=True))
        if any(on_board[_cells(state)] != part for state, part in zip(states, parts, strict=True)):
            name = _attribute_with(parts, states)
            columns.append([f"{name}={brief(part)}" if name else brief(part) for part in parts])
    return ["\n".join(lines) for lines in zip(*columns, strict=True)]


def _attribute_with(values: Sequence[Any], states: Sequence[Any]) -> str | None:
    """The name of an attribute that has these values in these states."""
    for name in vars(states[0]):
        held = [vars(state).get(name) for state in states]
        if all(type(a) is type(b) and a == b for a, b in zip(held, values, strict=True)):
            return str(name)
    return None


def _cells(state: Any) -> bytes:
    """Equal states may look different, where a game counts mirror images as one."""
    return np.asarray(getattr(state, "board", ())).tobytes()


def grids_of(states: Sequence[Any]) -> Grids | None:
    """None unless they all have boards that can be drawn."""
    if not all(hasattr(state, "board") for state in states):
        return None
    if not 0 < len(states) * np.size(states[0].board) <= MAX_CELLS:
        return None
    boards = [np.atleast_2d(state.board) for state in states]
    if not all(b.shape == boards[0].shape[:2] and b.dtype.kind in "biu" for b in boards):
        return None
    values = np.unique(stack := np.array(boards, np.int64))
    if len(values) > MAX_VALUES:
        return None
    symbols, colors = look_of(states[0])
    cells = [
        _cell_look(symbols.get(value, str(value or "")), colors.get(value))
        for value in values.tolist()
    ]
    return Grids(np.searchsorted(values, stack), cells)


def _cell_look(symbol: str, color: tuple[int, ...] | None) -> CellLook:
    if color is None:
        return CellLook(symbol, CLEAR if symbol else None, None)
    return CellLook(
        symbol, f"#{bytes(color).hex()}", str(ink_on(color)) if color[3] > 200 else None
    )


def label_of(state: object) -> str:
    """Its text, in a few short lines."""
    text = str(state)[: 2 * LONGEST_LINE * MAX_LINES]
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, LONGEST_LINE)]
    return "\n".join([*lines[: MAX_LINES - 1], "…"] if len(lines) > MAX_LINES else lines)


def move_name(node: Node, scoring: Scoring) -> str:
    """The words on the edge above a node: its move, and what that costs unless it is 1."""
    if node.parent is None:
        return ""
    state = node.parent.state
    name = " ".join(notation_of(state).move_text(state, node.move).split())
    name = name if len(name) <= LONGEST_MOVE else f"{name[: LONGEST_MOVE - 1]}…"
    cost = scoring.step_text(node)
    return name if cost == "1" else f"{name} +{cost}"


def card_for(
    face: Point,
    nodes: Sequence[Node],
    scoring: Scoring,
    moves: Iterable[str],
    slot: Point = (0, LINE),
    margin: float = PAD,
) -> Card:
    """One size that holds any of these nodes, each cost in at least a `slot`.

    The name of any of these moves fits above it, with a `margin` on either side.
    """
    (width, height), count = face, len(scoring.measures)
    values = {scoring.value(node, measure) for node in nodes for measure in scoring.measures}
    cost = max(
        slot[0], room_for((f"g {scoring.number(value)}" for value in values), COST_SIZE) + PAD
    )
    if beside := height >= 3 * LINE and width <= 2 * height:
        inner = width + cost, max(height, count * slot[1])
    else:
        inner = max(width, count * cost), height + slot[1]
    across = max(inner[0] + 2 * PAD, room_for(moves, MOVE_SIZE) + 2 * margin)
    return Card(across, inner[1] + 2 * PAD, width, height, beside)
