"""Playing what a student gave, up to the first thing that is not a legal move."""

from __future__ import annotations

import inspect
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Generic

import numpy as np

from ..core.notation import notation_of
from ..core.retelling import Convention, Retelling, Statement
from ..core.state import M, State
from ..util.arguments import is_number
from ..util.errors import IllegalMove
from ..util.wording import brief
from .answer import Answer
from .tracer import Origin


@dataclass
class Reading(Generic[M]):
    """The legal moves that an answer begins with, the origin of each, and the state after."""

    state: State[M]
    moves: list[M] = field(default_factory=list)
    origins: list[Origin] = field(default_factory=list)
    fault: str = ""
    illegal_move: M | None = None  # if it could be read as a move at all
    read_as: str = ""
    is_path: bool = False


def read_answer(start: State[M], answer: Answer, told: Retelling | None = None) -> Reading[M]:
    """`told` is the answer as a notation retells it, by default that of the start."""
    told = told or answer.told or notation_of(start).retell(start, answer.items, answer.prose)
    reading = Reading(start, is_path=told.is_path)
    for index, item in told.items:
        move, origin = None, answer.origins[index]
        try:
            for move in _moves_in(
                item, reading.state, answer.prose, index == 0, len(reading.moves) + 1
            ):
                reading.state = reading.state.apply(move)
                reading.moves.append(move)
                reading.origins.append(origin)
                move = None
        except IllegalMove as error:
            reading.fault, reading.illegal_move = str(error), getattr(error, "move", move)
            reading.origins.append(origin)
            if answer.prose and repr(line := answer.items[index].strip()) not in reading.fault:
                reading.fault += f", in the line {line[:200]!r}"
            if reading.moves and reading.state.solved:
                reading.fault += ". The game was already solved, so there are too many moves"
            break
    reading.read_as = f"{answer.read_as} {told.read_as}".strip()
    return reading


def read_otherwise(other: Convention, answer: Answer) -> Reading[Any]:
    told = other.retell(other.state, answer.items, answer.prose) if other.retell else None
    return read_answer(other.state, answer, told)


def _moves_in(item: Any, state: State[M], prose: bool, first: bool, number: int) -> Iterable[M]:
    if isinstance(item, Statement):
        return item.moves(state)
    if inspect.isgenerator(item):
        raise IllegalMove(
            "this is a generator, not a move; write `yield from` to pass on its moves"
        )
    if is_position(item, state):
        return _step_to(item, state, first)
    notation = notation_of(state)
    if prose:
        return notation.read_line(state, item, number)
    if isinstance(item, str):
        found = iter(notation.read_line(state, item, number))
        for move in found:
            return chain([move], found)
    return [notation.read_answer(state, item)]


def is_position(item: Any, state: State[Any]) -> bool:
    """A state, a board, or a board as one flat list."""
    cells = item.tolist() if isinstance(item, np.ndarray) else item
    if not isinstance(cells, list | tuple) or not cells:
        return isinstance(item, State)
    if isinstance(cells[0], list | tuple):
        return all(isinstance(row, list | tuple) and all(map(is_number, row)) for row in cells)
    has_fractions = any(isinstance(cell, float) and not cell.is_integer() for cell in cells)
    fits = state.board.dtype.kind == "f" or not has_fractions  # a jigsaw's drop has them
    return fits and len(cells) > 3 and len(cells) == state.board.size


def _step_to(position: Any, state: State[M], first: bool) -> list[M]:
    """The move that leads to the next position of a path. A path may begin with the start."""

    def matches(candidate: State[M]) -> bool:
        if isinstance(position, State):
            return candidate == position
        rows = position if np.ndim(position[0]) else [position]
        return candidate.board.ravel().tolist() == [cell for row in rows for cell in row]

    if first and matches(state):
        return []
    for move in state.legal_moves():
        if matches(state.apply(move)):
            return [move]
    shown = brief(position.board if isinstance(position, State) else position)
    if first:
        tip = ". If those are moves, return their list alone" * isinstance(position, list)
        raise IllegalMove(f"a path must begin at the start, but this one begins with {shown}{tip}")
    raise IllegalMove(f"no single move leads from this position to the next one, {shown}")
