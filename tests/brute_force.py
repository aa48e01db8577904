"""Independent answers, written with none of the package's code."""

from collections import deque
from functools import cache


def distances(start, neighbours):
    found, frontier = {start: 0}, deque([start])
    while frontier:
        here = frontier.popleft()
        for there in neighbours(here):
            if there not in found:
                found[there] = found[here] + 1
                frontier.append(there)
    return found


def hanoi_neighbours(position, pegs):
    for disc, source in enumerate(position):
        for target in range(pegs):
            if target != source and not {source, target} & set(position[:disc]):
                yield (*position[:disc], target, *position[disc + 1 :])


def hanoi_distances(goal, pegs):
    return distances(goal, lambda position: hanoi_neighbours(position, pegs))


@cache
def sliding_distances(goal, cols):
    def neighbours(tiles):
        blank = tiles.index(0)
        beside = [cell for cell in (blank - 1, blank + 1) if cell // cols == blank // cols]
        for cell in (blank - cols, blank + cols, *beside):
            if 0 <= cell < len(tiles):
                after = list(tiles)
                after[blank], after[cell] = tiles[cell], 0
                yield tuple(after)

    return distances(goal, neighbours)


def played(state, moves):
    for move in moves:
        state = state.apply(move)
    return state
