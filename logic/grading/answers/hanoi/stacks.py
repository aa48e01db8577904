"""Positions as programs keep them: for each peg a *stack*, the list of its discs."""

import re
from collections import deque
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from ....games.hanoi.rules import MOVES, Move, Position, top_disc
from ....games.hanoi.state import HanoiState, peg_names
from ....util.arguments import is_whole
from ....util.errors import IllegalMove
from ....util.wording import listed
from ..parsed import FalseClaim, Gap

Stacks = list[list[int]]

PRINTED_STACK = re.compile(r"(?:(\w+)\W{0,5}?(?:deque\()?)?\[([\d,\s]*)]")


def position_of(stacks: Stacks, discs: int) -> Position | None:
    """None unless each disc is there once."""
    pegs = {disc: peg for peg, stack in enumerate(stacks) for disc in stack}
    if sum(map(len, stacks)) != discs or pegs.keys() != set(range(1, discs + 1)):
        return None
    return tuple(pegs[disc] for disc in range(1, discs + 1))


def step_to(stacks: Stacks, state: HanoiState, top_first: bool, why_jump: str = "") -> list[Move]:
    """The move that leads to these stacks, or none if that is where the game stands."""
    position = position_of(stacks, state.discs)
    if position is None:
        raise IllegalMove(f"the pegs hold {shown(stacks)}, which is not each disc once")
    moved = [disc for disc, peg in enumerate(position, 1) if peg != state.position[disc - 1]]
    if len(moved) > 1:
        raise Gap(
            f"discs {listed(moved, 'and')} jump at once, to {shown(stacks)}, "
            f"but a move takes one disc{why_jump}"
        )
    moves = [MOVES[state.position[disc - 1]][position[disc - 1]] for disc in moved]
    for move in moves:
        if (top := top_disc(state.position, move.source)) != moved[0]:
            peg = state.labels[move.source]
            raise FalseClaim(f"disc {moved[0]} is taken from under disc {top} on peg {peg}", move)
        if 0 < top_disc(state.position, move.target) < top:
            return moves  # which the rules refuse in their own words
    for label, stack in zip(state.labels, stacks, strict=True):
        for under, over in pairwise(stack[::-1] if top_first else stack):
            if over > under:
                reason = f"disc {over} lies on the smaller disc {under} on peg {label}"
                raise FalseClaim(reason, moves[0] if moves else None)
    return moves


def shown(stacks: Stacks) -> str:
    return " ".join(map(str, stacks))


def given_stacks(value: Any, state: HanoiState) -> Stacks | None:
    """From a value such as `[[3, 2], [], [1]]`, or a dict of such lists."""
    if not isinstance(value, list | tuple | dict) or len(value) != state.pegs:
        return None
    stacks = list(value.values() if isinstance(value, dict) else value)
    if not all(isinstance(s, list | tuple | deque) and all(map(is_whole, s)) for s in stacks):
        return None
    return _in_order(list(value) if isinstance(value, dict) else [], stacks, state)


def printed_stacks(lines: Sequence[str], state: HanoiState) -> list[tuple[range, Stacks]]:
    """Each position in some lines, after the indices of those that it takes up."""
    found = []
    parts: list[tuple[int, str, list[int]]] = []  # the line, name and discs of the latest stacks
    for index, line in enumerate(lines):
        in_line = PRINTED_STACK.findall(line[:2000]) if "[" in line else []
        is_one_peg = len(in_line) == 1 and line.rstrip(" )\r").endswith("]")  # not "[1] A -> C"
        if len(in_line) != state.pegs and not is_one_peg:
            parts = []
            continue
        parts += [
            (index, name, [int(disc[:9]) for disc in re.findall(r"\d+", discs)])
            for name, discs in in_line
        ]
        parts = parts[-state.pegs :]
        if len(parts) == state.pegs:
            where, names, stacks = zip(*parts, strict=True)
            if ordered := _in_order(names, stacks, state):
                found.append((range(where[0], index + 1), ordered))
                parts = []
    return found


def _in_order(names: Sequence[Any], stacks: Sequence[Any], state: HanoiState) -> Stacks | None:
    """By the pegs' names if those are ours, and with discs from 1. None if it is no position."""
    pegs = [peg_names(state).find(name) for name in names]
    if set(pegs) == set(range(state.pegs)):
        stacks = [stacks[pegs.index(peg)] for peg in range(state.pegs)]
    from_zero = any(0 in stack for stack in stacks)
    ordered = [[int(disc) + from_zero for disc in stack] for stack in stacks]
    return ordered if position_of(ordered, state.discs) else None
