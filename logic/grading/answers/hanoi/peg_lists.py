"""Reading the moves of a program that keeps the pegs as lists, from how those changed."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from ....games.hanoi.rules import Move
from ....games.hanoi.state import HanoiState
from ....running.peg_lists import Change, FollowedList
from ....util.arguments import is_whole
from ..parsed import ParsedAnswer
from .matching import match_pegs
from .stacks import Stacks, given_stacks, position_of, step_to

UNSEEN = (
    ". (Lists are looked at when a function is called or returns. If the discs did go one by one, "
    "move them with pop and append)"
)

Sizes = dict[FollowedList, list[int]]


class PegLists:
    """Knows a program's lists of discs. A disc is 3, "disc 3", or an object that holds 3."""

    def __init__(self, start: HanoiState) -> None:
        self._start = start
        labels = [label for label in start.labels if isinstance(label, str)]
        self.names = (*labels, *map(str.lower, labels))
        self._stacks = [
            [disc for disc in range(start.discs, 0, -1) if start.position[disc - 1] == peg]
            for peg in range(start.pegs)
        ]
        self._tallest = max(map(len, self._stacks))

    def fits(self, items: Any) -> bool:
        return len(items) <= self._start.discs + 1 and None not in map(_size, items)

    def is_whole(self, items: Any) -> bool:
        return len(items) >= self._tallest and self.fits(items) and any(map(_size, items))

    def is_position(self, value: object) -> bool:
        if isinstance(value, list | deque) and value and all(map(is_whole, value)):
            return len(value) == self._start.discs  # only the peg with the tower
        return given_stacks(value, self._start) is not None

    def parse(self, changes: Sequence[Change], finished: bool) -> ParsedAnswer[Move]:
        """The moves, each with the index of the change that completed it."""
        log = [
            {held: [_size(item) or 0 for item in items] for held, items in change.items()}
            for change in changes
        ]
        last_change = {held: index for index, change in enumerate(log) for held in change}
        now: Sizes = {}
        for index, change in enumerate(log):
            now |= change
            # Of several copies of the tower, it is the one that is played on.
            in_play = sorted(now, key=lambda held: -last_change[held])
            towers, discs = self._towers({held: now[held] for held in in_play})
            if any(last_change[held] > index for held in towers):
                return self._play(log, index, now, towers, discs, finished)
        return ParsedAnswer(self._start)

    def _towers(self, now: Sizes) -> tuple[dict[FollowedList, int], dict[int, int]]:
        """The lists that hold the start, each with its peg; and the disc that each size means."""
        count = self._start.discs
        if self._tallest < count:
            scales = [list(range(1, count + 1)), list(range(count))]
        else:
            scales = [
                sorted(filter(None, s) if len(s) > count else s)[:count] for s in now.values()
            ]
        for sizes in scales:
            discs = {size: disc for disc, size in enumerate(sizes, 1)}
            towers: dict[FollowedList, int] = {}
            for held, items in now.items():
                stack = [discs[size] for size in items if size in discs]
                for peg, wanted in enumerate(self._stacks):
                    if stack and wanted in (stack, stack[::-1]) and peg not in towers.values():
                        towers[held] = peg
            if len(discs) == count and len(towers) == len(set(self._start.position)):
                return towers, discs
        return {}, {}

    def _play(
        self,
        log: list[Sizes],
        first: int,
        now: Sizes,
        towers: dict[FollowedList, int],
        discs: dict[int, int],
        finished: bool,
    ) -> ParsedAnswer[Move]:
        """Play began after `log[first]`, when the lists were as in `now`."""
        log = [
            {
                held: [discs[size] for size in sizes if size in discs]
                for held, sizes in change.items()
            }
            for change in [*[{}] * first, now, *log[first + 1 :]]
        ]
        began: Sizes = {}
        ended: Sizes = {}
        gained: dict[FollowedList, None] = {}  # in order
        for change in log:
            for held, stack in change.items():
                if not began.setdefault(held, stack) and stack:
                    gained[held] = None
            ended |= change
        empty = [held for held in began if not began[held] and held not in gained]
        spares = sorted(gained, key=lambda held: held.dropped)
        pegs, read_as = match_pegs(self._start, towers, spares, empty, ended)
        tall = next((began[held] for held in towers if len(began[held]) > 1), None)
        top_first = bool(tall and all(one < other for one, other in pairwise(tall)))
        step = partial(step_to, top_first=top_first, why_jump=UNSEEN)
        answer = ParsedAnswer[Move](self._start, log, read_as=read_as)
        return answer.play(self._positions(log, pegs, finished), step)

    def _positions(
        self, log: list[Sizes], pegs: dict[FollowedList, int], finished: bool
    ) -> Iterator[tuple[int, Stacks]]:
        """While a disc is on its way, in no list or in two, there is no position."""
        stacks: Stacks = [[] for _ in range(self._start.pegs)]
        last = 0
        for index, change in enumerate(log):
            if played := change.keys() & pegs.keys():
                last = index
                for held in played:
                    stacks[pegs[held]] = change[held]
                if position_of(stacks, self._start.discs):
                    yield index, list(stacks)
        if finished:
            yield last, stacks


def _size(disc: Any) -> int | None:
    """None if it is no disc. A list may be padded with None, which has the size 0."""
    if type(disc) is int:
        return disc
    if disc is None or is_whole(disc):
        return int(disc or 0)
    if isinstance(disc, float):  # infinity may stand for the floor
        return int(min(disc, 1e9)) if disc > 0 else None
    if isinstance(disc, str):
        number = re.fullmatch(r"\D{0,9}(\d{1,3})", disc)
        return int(number[1]) if number else None
    try:
        attributes = object.__getattribute__(disc, "__dict__")
    except AttributeError:
        return None
    return next((value for value in attributes.values() if type(value) is int), None)
