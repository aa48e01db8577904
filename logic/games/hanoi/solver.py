"""From any position to any other, as a short list of whole-tower transfers."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ...search.shortest_paths import shortest_path_between
from .rules import Position, legal_moves, moved
from .transfer import Transfer

MAX_SEARCHED = 70_000  # positions; 8 discs on 4 pegs


class Plan(NamedTuple):
    transfers: tuple[Transfer, ...]
    optimal: bool
    skip: int = 0  # moves of the only transfer that lie behind the start

    @property
    def length(self) -> int:
        return sum(transfer.length for transfer in self.transfers) - self.skip


@lru_cache(maxsize=16)
def plan(start: Position, goal: Position, pegs: int) -> Plan:
    """A way from `start` to `goal`: the shortest, unless there are many pegs and many discs."""
    if start != goal and len(set(goal)) == 1:
        for source in _others(goal[0], goal[0], pegs):
            [whole] = _tower(len(start), source, goal[0], pegs)
            if (made := whole.moves_to(start)) is not None:  # part of the way through it
                return Plan((whole,), optimal=True, skip=made)
    while start and start[-1] == goal[-1]:  # large discs that are home need never move
        start, goal = start[:-1], goal[:-1]
    if not start:
        return Plan((), optimal=True)
    if len(set(start)) == len(set(goal)) == 1:
        return Plan(tuple(_tower(len(start), start[0], goal[0], pegs)), optimal=True)
    if pegs > 3 and pegs ** len(start) <= MAX_SEARCHED:
        return Plan(_searched(start, goal, pegs), optimal=True)
    routes = [Plan(tuple(route), optimal=pegs == 3) for route in _routes(start, goal, pegs)]
    return min(routes, key=lambda route: route.length)


def _routes(start: Position, goal: Position, pegs: int) -> list[list[Transfer]]:
    """The largest disc moves once, or twice: going round by a spare peg can be shorter."""
    largest, source, target = len(start), start[-1], goal[-1]
    spare = _others(source, target, pegs)[0]
    once = [
        *_gather(start[:-1], spare, pegs),
        _disc(largest, source, target),
        *_spread(spare, goal[:-1], pegs),
    ]
    twice = [
        *_gather(start[:-1], target, pegs),
        _disc(largest, source, spare),
        *_tower(largest - 1, target, source, pegs),
        _disc(largest, spare, target),
        *_spread(source, goal[:-1], pegs),
    ]
    return [once, twice]


def _gather(position: Position, target: int, pegs: int) -> list[Transfer]:
    """Pile the discs of `position` into one tower on `target`."""
    if not position:
        return []
    largest, source, smaller = len(position), position[-1], position[:-1]
    if source == target:
        return _gather(smaller, target, pegs)
    if set(position) == {source}:
        return _tower(largest, source, target, pegs)
    spares = _others(source, target, pegs)
    spare = smaller[-1] if smaller[-1] in spares else spares[0]
    return [
        *_gather(smaller, spare, pegs),
        _disc(largest, source, target),
        *_tower(largest - 1, spare, target, pegs),
    ]


def _spread(source: int, position: Position, pegs: int) -> list[Transfer]:
    """Deal a tower out into `position`: gathering, run backwards."""
    return [transfer.backwards() for transfer in reversed(_gather(position, source, pegs))]


def _searched(start: Position, goal: Position, pegs: int) -> tuple[Transfer, ...]:
    path = shortest_path_between(
        start, goal, lambda here: [moved(here, move) for move in legal_moves(here, pegs)]
    )
    return tuple(
        _disc(disc, source, target)
        for before, after in pairwise(path)
        for disc, (source, target) in enumerate(zip(before, after, strict=True), 1)
        if source != target
    )


def _tower(discs: int, source: int, target: int, pegs: int) -> list[Transfer]:
    return [Transfer(1, discs, source, target, _others(source, target, pegs))] if discs else []


def _disc(disc: int, source: int, target: int) -> Transfer:
    return Transfer(disc, disc, source, target, ())


def _others(source: int, target: int, pegs: int) -> tuple[int, ...]:
    return tuple(peg for peg in range(pegs) if peg not in (source, target))
