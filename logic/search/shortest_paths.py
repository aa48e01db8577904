"""Shortest paths by breadth-first search, for the solvers of every game."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from ..util.errors import Unsolvable

Vertex = TypeVar("Vertex", bound=Hashable)


def shortest_path(
    start: Vertex,
    is_goal: Callable[[Vertex], bool],
    neighbours: Callable[[Vertex], Iterable[Vertex]],
) -> list[Vertex]:
    """The nodes from `start` to the nearest goal, both included."""
    parents = {start: start}
    frontier = deque([start])
    while frontier:
        node = frontier.popleft()
        if is_goal(node):
            return _way_back(node, parents)[::-1]
        for neighbour in neighbours(node):
            if neighbour not in parents:
                parents[neighbour] = node
                frontier.append(neighbour)
    raise Unsolvable("no sequence of moves reaches the goal")


def shortest_path_between(
    start: Vertex, goal: Vertex, neighbours: Callable[[Vertex], Iterable[Vertex]]
) -> list[Vertex]:
    """The same where every move can be undone. Searching from both ends visits far fewer nodes."""
    if start == goal:
        return [start]
    from_start, from_goal = {start: start}, {goal: goal}
    sides = deque([([start], from_start, from_goal), ([goal], from_goal, from_start)])
    while sides[0][0]:
        layer, parents, other_side = sides.popleft()
        next_layer = []
        for node in layer:
            for neighbour in neighbours(node):
                if neighbour not in parents:
                    parents[neighbour] = node
                    next_layer.append(neighbour)
                    if neighbour in other_side:
                        first_half = _way_back(neighbour, from_start)[::-1]
                        return first_half + _way_back(neighbour, from_goal)[1:]
        sides.append((next_layer, parents, other_side))
    raise Unsolvable("no sequence of moves reaches the goal")


def _way_back(node: Vertex, parents: dict[Vertex, Vertex]) -> list[Vertex]:
    way = [node]
    while parents[way[-1]] != way[-1]:
        way.append(parents[way[-1]])
    return way
