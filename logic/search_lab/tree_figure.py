"""A search's tree on a sketch."""

from collections.abc import Iterable

from ..core.notation import PLAIN, notation_of
from ..core.state import State, defines
from ..drawing.graph import room_for
from ..drawing.sketch import INK, Point, Sketch, on_white
from ..search.problem import Node
from .cards import COST_SIZE, LABEL_SIZE, MOVE_SIZE, PAD, Card, Faces, Grids, card_for, move_name
from .layout import columns
from .roles import PATH_LINE, ROLES, NodeLook
from .scoring import Scoring

SLOT = 50, 23  # for each cost: enough to write it in by hand
BADGE = 11  # its radius
MARGIN = BADGE + PAD  # beside the name of a move
PAGE = 780, 1_070  # a tree of this size shrinks only a little on A4
GAP_ACROSS, GAP_DOWN = 16, 42
FORK = 11  # how far under a parent its branches part
OWN_FACE = 120, 90  # at most, for a state that draws itself
BRANCH = "#6b7683"


class TreeFigure:
    """Each node as a card. With `blank`, only the states, the moves and the `given` are shown."""

    def __init__(
        self, looks: dict[Node, NodeLook], scoring: Scoring, blank: bool = False, given: str = ""
    ) -> None:
        self._looks, self._scoring, self._blank = looks, scoring, blank
        self._faces, self._given = Faces(list(looks)), given

    def draw_on(self, sketch: Sketch) -> None:
        nodes = list(self._looks)
        names = {node: move_name(node, self._scoring) for node in nodes}
        own = {n: sketch.inset(n.state.draw_on) for n in nodes if _draws_itself(n)}
        picture = OWN_FACE if own else self._faces.board_size
        face = OWN_FACE if own and not self._faces.grids else self._faces.size(picture)
        card = card_for(face, nodes, self._scoring, names.values(), SLOT, MARGIN)
        places = columns(nodes)
        if card.beside:
            size = max(places.values()) + 1, max(node.depth for node in nodes) + 1
            upright = _upright(card, len(self._scoring.measures), names.values())
            card = max(card, upright, key=lambda one: _scale_on_page(one, *size))
        corners = {
            node: (BADGE + column * (card.width + GAP_ACROSS),
                   2 * BADGE + node.depth * (card.height + GAP_DOWN))
            for node, column in places.items()
        }  # fmt: skip
        right, bottom = map(max, zip(*corners.values(), strict=True))
        sketch.page(right + card.width + BADGE, bottom + card.height + 2)
        for node in sorted(nodes, key=self._is_bold):
            if node.parent:
                self._branch(sketch, node, corners[node.parent], corners[node], card)
        for node, (x, y) in corners.items():
            sketch.text(x + card.width / 2, y - 14, names[node], MOVE_SIZE)
            self._card(sketch, node, x, y, card)
            left = x + (PAD if card.beside else (card.width - card.face_width) / 2)
            top = y + ((card.height - card.face_height) / 2 if card.beside else PAD)
            faces, number = self._faces, self._faces.numbers[node]
            corner = left + (face[0] - picture[0]) / 2, top
            if drawing := own.get(node):
                sketch.place(drawing, *fitted(drawing, corner, OWN_FACE))
            elif faces.grids:
                _draw_board(sketch, faces.grids, number, *corner, picture[0])
            if face[1] > picture[1]:
                centre = left + face[0] / 2, top + (picture[1] + face[1]) / 2
                room = face[0] if card.beside else card.width - 2 * PAD
                sketch.text(*centre, faces.labels[number], LABEL_SIZE, width=room)

    def _is_bold(self, node: Node) -> bool:
        return self._looks[node].role == "path" and not self._blank

    def _branch(self, sketch: Sketch, node: Node, above: Point, below: Point, card: Card) -> None:
        """It breaks for the name of the move."""
        start, end = above[0] + card.width / 2, below[0] + card.width / 2
        top, bottom = above[1] + card.height, below[1]
        fork = [(start, top), (start, top + FORK), (end, top + FORK), (end, bottom - 23)]
        look = (PATH_LINE, 3) if self._is_bold(node) else (BRANCH, 1)
        for points in (fork, [(end, bottom - 5), (end, bottom)]):
            sketch.line(points, *look, printed="black")

    def _card(self, sketch: Sketch, node: Node, x: float, y: float, card: Card) -> None:
        role, badge = self._looks[node]
        sketch.box(
            x, y, card.width, card.height, "white" if self._blank else ROLES[role].colour, 7,
            outline=BRANCH, outline_width=3 if self._is_bold(node) and sketch.for_print else 1,
            printed="white",
        )  # fmt: skip
        if badge or self._blank:
            sketch.oval(x + 1, y - 7, BADGE, BADGE, "white", outline=BRANCH)
        if not self._blank:
            sketch.text(x + 1, y - 7, badge, MOVE_SIZE, width=1.8 * BADGE)

        slots = _slots(card, len(self._scoring.measures))
        for measure, (across, down, width) in zip(self._scoring.measures, slots, strict=True):
            left, middle = x + across, y + down
            sketch.text(left + 8, middle, measure, COST_SIZE)
            box = left + 15, middle - SLOT[1] / 2 + 1.5, width - 15, SLOT[1] - 3
            if self._blank and measure != self._given:
                sketch.box(*box, "white", 2, outline=BRANCH)
            else:
                value = self._scoring.text(node, measure)
                sketch.text(left + 17, middle, value, COST_SIZE, align="left", width=width - 17)


def _draw_board(sketch: Sketch, grids: Grids, index: int, x: float, y: float, width: float) -> None:
    board = grids.boards[index].tolist()
    side = width / len(board[0])
    for row, cells in enumerate(board):
        for col, cell in enumerate(cells):
            symbol, fill, ink = grids.cells[cell]
            left, top = x + col * side, y + row * side
            sketch.box(
                left, top, side, side, on_white(fill) if fill else "#e9edf1",
                outline=BRANCH, outline_width=0.5,
                printed=None if grids.needs_colour(cell) else "white",
            )  # fmt: skip
            size = min(side * 0.75, LABEL_SIZE)
            sketch.text(left + side / 2, top + side / 2, symbol, size, ink or INK, width=side)


def _slots(card: Card, count: int) -> list[tuple[float, float, float]]:
    """The left, the middle and the width of each cost's place on a card."""
    width, line = card.width - 2 * PAD, SLOT[1]
    if card.beside:
        top = card.height / 2 - (count - 1) / 2 * line
        left = PAD + card.face_width
        return [(left, top + index * line, width - card.face_width) for index in range(count)]
    top = PAD + card.face_height + line / 2 + 1
    if card.height > top + line:  # there is room for a line each
        return [(PAD, top + index * line, width) for index in range(count)]
    return [(PAD + index * width / count, top, width / count) for index in range(count)]


def _scale_on_page(card: Card, columns: float, levels: int) -> float:
    width, height = columns * (card.width + GAP_ACROSS), levels * (card.height + GAP_DOWN)
    return min(PAGE[0] / width, PAGE[1] / height, 1)


def _upright(card: Card, count: int, moves: Iterable[str]) -> Card:
    """The same with its costs in a column under its face, which makes a wide tree narrower."""
    inner = max(card.face_width, card.width - card.face_width - 2 * PAD)
    width = max(inner + 2 * PAD, room_for(moves, MOVE_SIZE) + 2 * MARGIN)
    height = card.face_height + count * SLOT[1] + 2 * PAD
    return card._replace(width=width, height=height, beside=False)


def draw_far_tree(sketch: Sketch, looks: dict[Node, NodeLook], width: float, height: float) -> None:
    """A tree too large to label, as dots stretched over a page of this size."""
    places = columns(list(looks))
    across = width / (max(places.values()) + 1)
    down = height / (max(node.depth for node in looks) + 1)
    at = {node: ((x + 0.5) * across, (node.depth + 0.5) * down) for node, x in places.items()}
    sketch.page(width, height)
    for node in sorted(looks, key=lambda node: looks[node].role == "path"):
        if node.parent:
            look = (PATH_LINE, 2.5) if looks[node].role == "path" else ("#aab3bd", 0.5)
            sketch.line([at[node.parent], at[node]], *look, printed="black")
    for node in sorted(looks, key=lambda node: looks[node].role in ("path", "just expanded")):
        role = looks[node].role
        radius = max(3 if role in ("path", "just expanded") else 1.2, min(across, down, 30) * 0.4)
        printed = "white" if role == "frontier" else "black"
        sketch.oval(*at[node], radius, radius, ROLES[role].colour, printed=printed)


def fitted(drawing: Sketch, corner: Point, room: Point) -> tuple[float, float, float]:
    """Where to place it, and at what scale, to stand in the middle of this room."""
    scale = min(room[0] / drawing.width, room[1] / drawing.height, 1)
    spare = room[0] - drawing.width * scale, room[1] - drawing.height * scale
    return corner[0] + spare[0] / 2, corner[1] + spare[1] / 2, scale


def _draws_itself(node: Node) -> bool:
    """The pictures of the built-in games could not be read at this size, and their boards can."""
    state = node.state
    return isinstance(state, State) and notation_of(state) is PLAIN and defines(state, "draw_on")
