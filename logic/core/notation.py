"""How the moves and starts of a game are read, worded and saved.

A game of one's own gets the plain `Notation`. A built-in game subclasses it, and ties the
subclass to its state with `@notation_for`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import singledispatch
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from ..drawing.sketch import Sketch
from ..util.arguments import is_whole
from ..util.arrays import Board, Json, Picture, hashable
from ..util.errors import IllegalMove, Unsolvable
from ..util.wording import brief
from .segments import Segment
from .state import M, S, State

Kind = TypeVar("Kind", bound=type)

NO_SOLUTION = "there is no solution from here"


class Save(NamedTuple):
    """The parts of a saved game, as docs/saves.md describes them."""

    game: str
    settings: Json
    start: Json
    cursor: int
    moves: list[Any]  # each a move, or the recipe of a lazy segment
    picture: Picture | None


class Notation(Generic[S, M]):
    name = "own"  # in a save
    board_meaning = ""  # what the board's numbers stand for, for the Inspector
    saved_settings: tuple[str, ...] = ("assist", "speed")

    # Reading

    def read_move(self, state: S, move: Any) -> M:
        """A move as a caller wrote it, in the one form that timelines record."""
        move, legal = hashable(move), list[M](state.legal_moves())
        if move in legal:
            return legal[legal.index(move)]
        try:
            state.apply(move)
        except IllegalMove:
            raise  # the game's own reason is the better one
        except Exception:  # `apply` need not expect such a move
            pass
        if not legal:
            raise IllegalMove(f"{brief(move)} is not among the legal moves: no move is left")
        raise IllegalMove(f"{brief(move)} is not among the legal moves, {brief(legal)}")

    def read_board(self, state: S, rows: Any) -> S:
        """This game with another board, after checking it."""
        raise ValueError(f"the board of a {type(state).__name__} cannot be set; make moves instead")

    def board_in(self, state: S, value: Sequence[Any]) -> Board | None:
        """The board, if a program's list or tuple is a position of this game, flat or in rows."""
        shape = np.shape(state.board)
        in_rows = len(value) == shape[0] and all(
            isinstance(row, list | tuple) and len(row) == shape[1] for row in value
        )
        cells = [cell for row in value for cell in row] if in_rows else value
        if len(cells) != np.prod(shape) or not all(
            is_whole(cell) and abs(cell) < 2**31 for cell in cells
        ):
            return None
        board = np.array(cells, np.int64).reshape(shape)
        if self is PLAIN:  # whose boards cannot be checked, so a short list could be anything
            return board if in_rows or board.size > 3 else None
        with suppress(ValueError):
            return self.read_board(state, board).board
        return None

    # Wording and drawing

    def move_text(self, state: S, move: M) -> str:
        plain = hashable(move)
        in_words = isinstance(plain, tuple) and any(isinstance(part, str) for part in plain)
        return " ".join(map(str, plain)) if in_words else str(plain)

    def why_unsolved(self, state: S) -> str:
        return "the goal is not reached"

    def why_unsolvable(self, state: S) -> str:
        """Empty unless it is known that no moves at all reach the goal."""
        return ""

    def quick_distance(self, state: S) -> int | None:
        """`distance` for a message: None if finding it would keep somebody waiting."""
        return state.distance

    def frame_caption(self, state: S, cursor: int, length: int) -> str:
        """The words under a frame of a GIF."""
        return f"move {cursor:,} of {length:,}"

    def draw(self, state: S, settings: Json, sketch: Sketch) -> None:
        """The state as a game with these settings shows it."""
        state.draw_on(sketch)

    def checkpoint_spacing(self, state: S) -> int:
        """Moves to a recorded segment: more for a large board, to keep checkpoints few."""
        return max(64, int(state.board.size) // 4)

    def solution_in_parts(self, state: S) -> Iterator[Iterable[M]]:
        """The state's `solution`, in runs of moves. A hint takes only the runs that it needs."""
        yield solution_of(state)

    # Saving

    def write_start(self, start: S, settings: Json) -> tuple[Json, Picture | None]:
        """The `start` and the `picture` of a save."""
        return {"state": type(start).__name__, "board": np.asarray(start.board).tolist()}, None

    def read_start(self, save: Save) -> tuple[S, Json]:
        """The first state again, and any settings that `write_start` stored with it."""
        raise ValueError(
            f"it is a game of {brief(save.start['state'])}, whose rules a save cannot hold; "
            "pass its first state, as in load(path, start=state)"
        )

    def read_author(self, author: Json) -> Json:
        """Who chose some moves, from a save, after checking it."""
        return {}

    def read_saved_move(self, item: Any) -> Any:
        """A move from a save, ready for `read_move`."""
        return item

    def read_recipe(self, state: S, recipe: Json) -> Segment[M]:
        """The lazy segment that a save describes, if it is legal from here."""
        raise IllegalMove(f"{brief(recipe)} is not a move")


PLAIN: Notation[Any, Any] = Notation()


def solution_of(state: State[M]) -> Iterable[M]:
    """The state's `solution`, which may be None, or a search's result, where there is none."""
    solution = state.solution()
    if getattr(solution, "moves", solution) is not None:
        return solution
    if state.solved:
        return []
    raise Unsolvable(NO_SOLUTION)


@singledispatch
def notation_of(state: State[Any]) -> Notation[Any, Any]:
    return PLAIN


def notation_for(state_class: type) -> Callable[[Kind], Kind]:
    def register(kind: Kind) -> Kind:
        notation = kind()
        notation_of.register(state_class, lambda state: notation)
        return kind

    return register
