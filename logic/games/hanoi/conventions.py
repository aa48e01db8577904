"""Other ways to take the task: other names for the pegs, or another peg as the goal."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, permutations
from typing import Any

import numpy as np

from ...core.retelling import Convention
from ...core.state import replaced
from ...util.arguments import is_whole
from ...util.wording import call_text, listed
from .patterns import LETTER
from .state import HanoiState, Peg, peg_names, relabelled

SAMPLE = 300  # items in which to look for the pegs' names
ORDERS = 24


def conventions(start: HanoiState, items: Sequence[Any], end: HanoiState) -> Iterator[Convention]:
    twins = [start] if end.position != start.position and _is_tower(end.position) else []
    from_one = tuple(range(1, start.pegs + 1))
    if peg_names(start).takes_indices:
        twin = relabelled(start, from_one)
        hint = (
            "These moves seem to count the pegs from 1, but this game counts from 0; "
            f"subtract 1, or make the game with labels={from_one}"
        )
        yield Convention(twin, partial(_verdict, start, twin), hint)
        twins.append(twin)
    names = _names_used(items[:SAMPLE], start)
    named = []
    for labels in islice(permutations(names), ORDERS) if names else ():
        try:
            named.append(relabelled(start, labels))
        except ValueError:  # they would not do as labels
            break
    # Names with an order of their own keep it if they can. Others are best put in ours.
    ordered = named[:1] if all(len(str(name)) == 1 for name in names) else []
    for twin in (*twins, *ordered):
        if any(twin is other for other in ordered):
            yield Convention(twin, partial(_verdict, start, twin))
        for peg in range(start.pegs) if _is_tower(start.goal) else ():
            if (goal := (peg,) * start.discs) not in (start.goal, start.position):
                other = replaced(twin, goal=goal)
                yield Convention(other, partial(_verdict, start, other))
    for twin in named:
        hint = f"These moves seem to call the pegs {listed(names, 'and')}; pass those as labels="
        yield Convention(twin, partial(_verdict, start, twin), hint)


def _is_tower(position: Sequence[int]) -> bool:
    return len(set(position)) == 1


def _verdict(start: HanoiState, twin: HanoiState, moves: Sequence[Any]) -> str:
    differences = []
    if twin.labels == tuple(range(1, start.pegs + 1)) != start.labels:
        differences.append("you count the pegs from 1")
    elif twin.labels != start.labels:
        differences.append(f"the pegs are called {listed(twin.labels, 'and')}")
    if twin.goal != start.goal:
        differences.append(f"the goal is peg {twin.labels[twin.goal[0]]}")
    plain = HanoiState(twin.discs, pegs=twin.pegs)
    call = call_text(
        "Hanoi",
        twin.discs,
        pegs=None if twin.pegs == 3 else twin.pegs,
        start=None if twin.position == plain.position else [twin.labels[p] for p in twin.position],
        goal=None if twin.goal == plain.goal else [twin.labels[peg] for peg in twin.goal],
        labels=None if twin.labels == plain.labels else twin.labels,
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
