"""How Hanoi's moves and starts are read, worded and saved."""

from typing import Any

import numpy as np

from ...core.notation import Notation, Save, notation_for
from ...core.state import replaced
from ...util.arguments import is_whole, whole_grid
from ...util.arrays import Json
from .rules import Move
from .segment import TransferSegment
from .state import HanoiState, peg_names


@notation_for(HanoiState)
class HanoiNotation(Notation[HanoiState, Move]):
    name = "hanoi"
    board_meaning = "Each column is a peg. A number is a disc's size, and 0 is air."
    saved_settings = (*Notation.saved_settings, "show_stack", "show_graph", "show_binary")

    def read_move(self, state: HanoiState, move: Any) -> Move:
        return peg_names(state).move(move)

    def read_board(self, state: HanoiState, rows: object) -> HanoiState:
        board = whole_grid("board", rows)
        if board.shape != (state.discs, state.pegs):
            raise ValueError(f"board must have shape {state.discs, state.pegs}, not {board.shape}")
        if sorted(board[board != 0]) != list(range(1, state.discs + 1)):
            raise ValueError(f"board must hold each disc from 1 to {state.discs} once, and zeros")
        for row, peg in np.argwhere(board[:-1] > board[1:]):
            disc, under = board[row : row + 2, peg]
            fault = f"lies on the smaller disc {under}" if under else "hangs in the air"
            raise ValueError(f"disc {disc} {fault} on peg {state.labels[peg]}")
        pegs = {int(disc): peg for (_, peg), disc in np.ndenumerate(board)}
        return replaced(state, position=tuple(pegs[disc] for disc in range(1, state.discs + 1)))

    def move_text(self, state: HanoiState, move: Move) -> str:
        return f"{state.labels[move.source]}→{state.labels[move.target]}"

    def why_unsolved(self, state: HanoiState) -> str:
        if len(set(state.position)) == len(set(state.goal)) == 1:
            here, there = state.labels[state.position[0]], state.labels[state.goal[0]]
            return f"the tower is on peg {here}, but the goal is peg {there}"
        return super().why_unsolved(state)

    def write_start(self, start: HanoiState, settings: Json) -> tuple[Json, None]:
        labels = start.labels
        position, goal = ([labels[peg] for peg in pegs] for pegs in (start.position, start.goal))
        return {"pegs": start.pegs, "labels": labels, "start": position, "goal": goal}, None

    def read_start(self, save: Save) -> tuple[HanoiState, Json]:
        return HanoiState(**save.start), {}

    def read_saved_move(self, item: Any) -> Any:
        is_pair = isinstance(item, list) and len(item) == 2 and all(map(is_whole, item))
        return Move(*item) if is_pair else item  # indices, even if the labels are numbers

    def read_recipe(self, state: HanoiState, recipe: Json) -> TransferSegment:
        return TransferSegment.from_recipe(state, recipe)
