"""Other ways to take the task: other names for the pegs, or another peg as the goal."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, permutations
from typing import Any, cast

import numpy as np

from ....core.state import replaced
from ....games.hanoi.state import HanoiState, Peg, peg_names, relabelled
from ....util.arguments import is_whole
from ....util.wording import call_text, listed
from ..parsed import ParsedAnswer
from .wordings import LETTER

SAMPLE = 300  # items in which to look for the pegs' names
ORDERS = 24


def other_starts(
    start: HanoiState, answer: ParsedAnswer[Any]
) -> Iterator[tuple[HanoiState, str, str]]:
    """Each with what to say if the answer is right there, and if it only gets further."""
    end = cast(HanoiState, answer.state).position
    games = [(start, "")] if end != start.position and _is_tower(end) else []
    if peg_names(start).takes_indices:
        from_one = tuple(range(1, start.pegs + 1))
        hint = (
            "These moves seem to count the pegs from 1, but this game counts from 0; "
            f"subtract 1, or make the game with labels={from_one}"
        )
        games.append((relabelled(start, from_one), hint))
    named = []
    if names := _names_used(answer.items[:SAMPLE], start):
        hint = f"These moves seem to call the pegs {listed(names, 'and')}; pass those as labels="
        with suppress(ValueError):  # they may not do as labels
            named = [
                (relabelled(start, order), hint) for order in islice(permutations(names), ORDERS)
            ]
    # Names with an order of their own, such as X, Y and Z, keep it if they can.
    games += named[:1] if all(len(str(name)) == 1 for name in names) else []
    for game, hint in games:
        if game is not start:
            yield game, _advice(start, game), hint
        for peg in range(start.pegs) if _is_tower(start.goal) else ():
            if (goal := (peg,) * start.discs) not in (start.goal, start.position):
                other = replaced(game, goal=goal)
                yield other, _advice(start, other), ""
    for game, hint in named:
        yield game, _advice(start, game), hint


def _is_tower(position: Sequence[int]) -> bool:
    return len(set(position)) == 1


def _advice(start: HanoiState, other: HanoiState) -> str:
    differences = []
    if other.labels == tuple(range(1, start.pegs + 1)) != start.labels:
        differences.append("you count the pegs from 1")
    elif other.labels != start.labels:
        differences.append(f"the pegs are called {listed(other.labels, 'and')}")
    if other.goal != start.goal:
        differences.append(f"the goal is peg {other.labels[other.goal[0]]}")
    plain, labels = HanoiState(other.discs, pegs=other.pegs), other.labels
    call = call_text(
        "Hanoi",
        other.discs,
        pegs=None if other.pegs == 3 else other.pegs,
        start=None if other.position == plain.position else [labels[peg] for peg in other.position],
        goal=None if other.goal == plain.goal else [labels[peg] for peg in other.goal],
        labels=None if other.labels == plain.labels else other.labels,
    )
    return f"These moves are right if {listed(differences, 'and')}: {call} would accept them"


def _names_used(items: Sequence[Any], start: HanoiState) -> list[Peg]:
    """A name for each peg, if the items use others than ours: the words that vary among them."""
    groups: dict[int, list[list[str]]] = defaultdict(list)
    for item in items:
        item = item.tolist() if isinstance(item, np.ndarray) else item
        if isinstance(item, tuple | list):
            words = [str(part) for part in item if isinstance(part, str) or is_whole(part)]
        else:
            words = (
                re.findall(rf"[{LETTER}][{LETTER}\d_]*|\d+|\w", item[:200])
                if isinstance(item, str)
                else []
            )
        if len(words) == 1 and len(words[0]) == 2:
            words = list(words[0])
        groups[len(words)].append(words)
    rows = max(groups.values(), key=len, default=[])
    columns = [
        column for column in zip(*rows, strict=True) if len(set(column)) > 1 or len(rows) == 1
    ]
    worded = [column for column in columns if not all(map(str.isdecimal, column))]
    found = sorted({word for column in (worded or columns)[-2:] for word in column})
    names: list[Peg] = [int(word[:9]) if word.isdecimal() else word for word in found]
    if all(peg_names(start).find(name) is not None for name in names):
        return []
    return names if len(names) == start.pegs else []
