"""A moment in a game of Bricks, under any of its rules."""

from __future__ import annotations

from contextlib import suppress
from functools import cache, reduce
from typing import Any, Self

import numpy as np

from ...core.moves import Moves, record
from ...core.progress import progress as show_progress
from ...core.state import State, replaced
from ...drawing.sketch import Sketch
from ...util.arguments import one_of, whole_number
from ...util.arrays import Board, Cell, read_only
from ...util.chance import Seed, seed_or_fresh
from ...util.errors import IllegalMove
from ...util.typed_boards import BoardSource
from ...util.wording import brief, call_text
from .bots import Bot, read_bot
from .drawing import draw_well
from .own_rule import ClearRows, OwnRule
from .pieces import Piece
from .placements import Choices, Placement, choice_of, resting_piece
from .position import BricksPosition
from .reading import MAX_LEVEL, arguments_of, read_board, read_order, with_progress
from .rules import RULES
from .scoring import Tally
from .well import Well

MAX_BOT_PIECES = 10_000


class BricksState(State[str]):
    """A moment in a game of Bricks, with no widget: `BricksState(seed=0).apply("drop")`.

    rules: "classic", "modern" or "research".
    size: `(rows, cols)`. By default that of the rules.
    seed: the same seed gives the same pieces, unless `pieces`, such as "IOT", fixes their order.
    board: cells filled from the start, as an array, or as text with rows of "." and "#".
    level: the level to start at, from 1 to 100.
    clear_rows: your own function, as for `Bricks`. Only a widget stops one that never ends.

    Classic rules: each piece is equally likely, and appears centred in row 0. If it does not fit,
    the game is over. A turn keeps the piece's top-left corner. "tick" and "down" move one row, or
    else lock. Each cleared row scores 10 × level. Gravity is 1.5 rows a second, and a fifth faster
    with each level, up to 30.

    Modern rules: pieces come in shuffled bags of seven. They appear in four hidden rows above the
    board, whose numbers are negative. The game ends when a piece cannot appear, or locks wholly up
    there and clears nothing. Turns use the kicks of the Super Rotation System, as in NullpoMino.
    "hold" works once for each piece. After half a second on the ground the clock makes the move
    "lock"; a shift or turn restarts that wait, 15 times for each new lowest row. A row takes
    (0.8 - 0.007 × (level - 1)) ** (level - 1) seconds, until level 20.

    Modern points are as in the `tetris` package. One to four rows score 100, 300, 500 and 800. A
    T-spin with 0 to 3 rows scores 400, 800, 1,200 and 1,600, and a mini with 0 to 2 rows
    100, 200 and 400. Four rows or a T-spin clear, after another, scores half as much again. Each
    step of a combo adds 50. All this is multiplied by the level. "down" scores 1 a row and "drop"
    2. A T that last moved by a turn has spun if three corners of its box are filled. It is a mini
    unless both corners beside its point are filled, or the fifth kick was used.

    Research rules: the piece waits above the board, shifts and turns freely, and drops straight
    down. Rows clear first. A drop that would still stick out is illegal, and the game ends when
    every drop would. The score is the number of lines.

    `progress` is what a repr adds so that it can be pasted in mid-game.
    """

    tick_move = "tick"

    def __init__(
        self,
        rules: str = "classic",
        *,
        size: Cell | None = None,
        seed: Seed | None = None,
        board: BoardSource | None = None,
        pieces: str | None = None,
        level: int = 1,
        clear_rows: ClearRows | None = None,
        progress: dict[str, Any] | None = None,
    ) -> None:
        if isinstance(rules, tuple):
            raise ValueError(f"the rules come first; write size={brief(rules)}")
        chosen = RULES[one_of("rules", rules, RULES)]
        seed, order = seed_or_fresh(seed), read_order(pieces)
        cells = np.pad(read_board(board, size, chosen.size), ((chosen.hidden, 0), (0, 0)))
        tally = Tally(first_level=whole_number("level", level, 1, MAX_LEVEL))
        own_rule = None if clear_rows is None else OwnRule(clear_rows)
        well = Well.of(cells, chosen.hidden)
        start = BricksPosition(rules, seed, order, well, tally=tally, own_rule=own_rule)
        self._position = with_progress(start, progress or {})

    @property
    def rules(self) -> str:
        """The name of the rules."""
        return self._position.rules_name

    @property
    def seed(self) -> int:
        """The seed that decides the pieces."""
        return self._position.seed

    @property
    def piece(self) -> Piece | None:
        """The falling piece, with its `kind` and `cells`. None when the game is over."""
        return self._position.piece

    @property
    def held(self) -> str | None:
        """The letter of the piece on hold, or None."""
        return self._position.held

    @property
    def board(self) -> Board:
        """Shape (rows, cols), locked cells only: 0 empty, 1–7 for IJLOSTZ, 8 preset."""
        return read_only(self._position.well.board())

    @property
    def frame(self) -> Board:
        """The board with the falling piece drawn in, as far as it is on the board."""
        return read_only(self._position.well.board(self.piece))

    @property
    def next(self) -> str:
        """The letters of the pieces that are shown as coming."""
        position = self._position
        ahead = range(position.dealt + 1, position.dealt + 1 + position.rules.previews)
        return "".join(map(position.kind, ahead))

    @property
    def lines(self) -> int:
        """The rows cleared so far."""
        return self._position.tally.lines

    @property
    def score(self) -> int:
        """The points so far."""
        return self._position.tally.score

    @property
    def level(self) -> int:
        """The first level, and one more for every ten lines."""
        return self._position.tally.level

    @property
    def ticks_per_second(self) -> float | None:
        """The rows that the piece falls in a second. None under rules with no gravity."""
        gravity = self._position.rules.gravity
        return gravity(self.level) if gravity else None

    @property
    def over(self) -> bool:
        """Whether the game is lost."""
        return self.piece is None

    @property
    def solved(self) -> bool:
        """Always False: Bricks can only be survived."""
        return False

    def legal_moves(self) -> list[str]:
        """The moves that are not blocked."""
        legal, position = [], with_our_rule(self)._position
        for move in position.rules.moves:
            with suppress(IllegalMove):
                position.apply(move)
                legal.append(move)
        return legal

    def apply(self, move: str) -> Self:
        """The state after a move such as "left", "cw" or "drop"."""
        return replaced(self, _position=self._position.apply(move))

    def placements(self) -> list[Placement]:
        """Each final place that keys can bring the piece to, tucks and spins too, but not hold."""
        state = with_our_rule(self)
        return Choices(state, state._position, self.piece).placements() if self.piece else []

    def solution(self, bot: Bot = "dellacherie", *, pieces: int = 20) -> Moves[str]:
        """The keys that a bot presses for this many pieces, or until it loses."""
        state: BricksState = self
        player, keys = read_bot(bot), list[str]()
        count = whole_number("pieces", pieces, 1, MAX_BOT_PIECES)
        with show_progress("The bot is playing", "pieces", count) as advance:
            for _ in range(count):
                if not state.over:
                    choice = choice_of(player, with_our_rule(state))
                    keys += choice.moves
                    state = after_placing(state, choice)
                    advance()
        return Moves(record(self, keys))

    def position_key(self) -> tuple[Any, ...]:
        """What two equal states have in common: the pieces to come and the score count too."""
        return self._position.key()

    def draw_on(self, sketch: Sketch) -> None:
        """Draw the well with the falling piece."""
        draw_well(sketch, self._position.shown, self._position.sky)

    def __repr__(self) -> str:
        arguments = arguments_of(self._position)
        return call_text("BricksState", arguments.pop("rules"), **arguments)


def position_of(state: BricksState) -> BricksPosition:
    """What lies behind the public face of a state."""
    return state._position


def after_placing(state: BricksState, placement: Placement) -> BricksState:
    """The state after the placement's moves. Where its keys earn no points, they are skipped."""
    position = state._position
    if any(position.rules.fall_points):
        position = reduce(BricksPosition.apply, placement.moves, position)
    else:
        position = position.lock(resting_piece(placement), None)
    return replaced(state, _position=position)


def with_our_rule(state: BricksState) -> BricksState:
    """The state as bots see it: without a student's `clear_rows`."""
    position = state._position
    return (
        replaced(state, _position=position._replace(own_rule=None)) if position.own_rule else state
    )


def without_future(state: BricksState) -> BricksState:
    """The same to the eye. But its seed is 0, and the pieces beyond the preview are made up."""
    position = state._position
    order = list(_made_up_order(state.rules))
    for dealt in range(position.dealt, position.dealt + 1 + position.rules.previews):
        order[dealt % len(order)] = position.kind(dealt)
    return replaced(state, _position=position._replace(seed=0, order="".join(order)))


@cache
def _made_up_order(rules: str) -> tuple[str, ...]:
    return tuple(RULES[rules].deal(0, dealt) for dealt in range(70))  # ten whole bags


def restarted(
    state: BricksState, seed: Seed | None, board: BoardSource | None = None
) -> BricksState:
    """The start of another game with the same rules, well and first level."""
    changes: dict[str, Any] = {"seed": seed, "board": board, "progress": None, "clear_rows": None}
    start = type(state)(**arguments_of(state._position) | changes)
    return replaced(start, _position=start._position._replace(own_rule=state._position.own_rule))
