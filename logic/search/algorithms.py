"""The algorithms. Each is a generator that yields a node just before expanding it.

Children come in the order of `legal_moves()`. The frontier breaks ties, by the problem's rule.
"""

from collections.abc import Callable
from math import inf

from ..util.numbers import tidy
from .problem import Node, Priority, Problem, Search


def shallowest(node: Node) -> tuple[float, ...]:
    return (node.depth,)


def deepest(node: Node) -> tuple[float, ...]:
    return (-node.depth,)


def cheapest(node: Node) -> tuple[float, ...]:
    return (node.g,)


def best_first(
    problem: Problem, priority: Priority, replaces: Callable[[Node, Node], bool] | None = None
) -> Search:
    """Expand the node of lowest priority, until one is a goal.

    A child whose state was reached before is dropped, unless it `replaces` the earlier node.
    A tree search keeps no record of states, and so drops nothing.
    """
    root = problem.node(problem.start)
    frontier, reached = problem.frontier(priority, root), {root.state: root}
    early = problem.conventions.goal_test == "generate"
    if early and root.state.solved:
        return root
    while frontier:
        node = frontier.pop()
        if not early and node.state.solved:
            return node
        yield node
        for child in problem.expand(node):
            if not problem.conventions.tree_search:
                earlier = reached.setdefault(child.state, child)
                if earlier is not child:
                    if not (replaces and replaces(child, earlier)):
                        continue
                    frontier.discard(earlier)
                    reached[child.state] = child
            frontier.add(child)
            if early and child.state.solved:
                return child
    return None


def is_cheaper(child: Node, earlier: Node) -> bool:
    return child.g < earlier.g


def bfs(problem: Problem) -> Search:
    """Breadth first: the first path to a state has the fewest moves."""
    return best_first(problem, shallowest)


def dfs(problem: Problem) -> Search:
    """Depth first: go on from the newest node, to any state that has not been expanded."""

    def is_deeper(child: Node, earlier: Node) -> bool:
        return not earlier.expanded and child.depth > earlier.depth

    return best_first(problem, deepest, is_deeper)


def ucs(problem: Problem) -> Search:
    """Uniform cost: lowest g first."""
    return best_first(problem, cheapest, is_cheaper)


def greedy(problem: Problem) -> Search:
    """Lowest h first."""
    return best_first(problem, lambda node: (node.h,))


def astar(problem: Problem, weight: float = 1) -> Search:
    """Lowest g + weight × h first. With no other rule for ties, the lowest h of those."""

    def priority(node: Node) -> tuple[float, ...]:
        f = tidy(node.g + weight * node.h)
        return (f,) if problem.conventions.ties else (f, node.h)

    return best_first(problem, priority, is_cheaper)


def deepening(problem: Problem, measure: Callable[[Node], float]) -> Search:
    """Depth first up to a bound on the measure; then again, up to the least that was cut off.

    It remembers only the present path. A set of visited states would lose the best paths.
    """
    root = problem.node(problem.start)
    bound, early = measure(root), problem.conventions.goal_test == "generate"
    while True:
        frontier, next_bound = problem.frontier(deepest, root), inf
        path: dict[object, None] = {}
        while frontier:
            node = frontier.pop()
            if node.state.solved:
                return node
            while len(path) > node.depth:
                path.popitem()
            if not problem.conventions.tree_search:
                path[node.state] = None
            yield node
            for child in problem.expand(node):
                if child.state in path:
                    continue
                if measure(child) <= bound:
                    frontier.add(child)
                    if early and child.state.solved:
                        return child
                else:
                    problem.cut_off(child)
                    next_bound = min(next_bound, measure(child))
        if next_bound == inf:
            return None
        root, bound = problem.node(problem.start), next_bound


def iddfs(problem: Problem) -> Search:
    return deepening(problem, lambda node: node.depth)


def idastar(problem: Problem) -> Search:
    return deepening(problem, lambda node: node.f)


def bidirectional(problem: Problem) -> Search:
    """Breadth first from the start and from the goal, a layer each in turn, until they meet."""
    if not hasattr(problem.start, "goal_state"):
        raise ValueError("bidirectional search needs a goal_state, and moves that can be undone")
    start = problem.node(problem.start)
    if start.state.solved:
        return start
    goal = problem.node(problem.start.goal_state)
    forward, backward = {start.state: start}, {goal.state: goal}
    frontier = problem.frontier(lambda node: (node.depth, node.state in backward), start, goal)
    while frontier:
        node = frontier.pop()
        yield node
        own, other = (forward, backward) if node.state in forward else (backward, forward)
        for child in problem.expand(node):
            if child.state not in own:
                own[child.state] = child
                frontier.add(child)
                if child.state in other:
                    return _joined(problem, forward[child.state], backward[child.state])
                if own is forward and child.state.solved:  # another goal
                    return child
    return None


def _joined(problem: Problem, node: Node, from_goal: Node) -> Node:
    """Carry a path on to the goal, along the other side's path reversed."""
    for step in reversed(from_goal.path()[:-1]):
        moves = {node.state.apply(move): move for move in node.state.legal_moves()}
        if step.state not in moves:
            raise ValueError("bidirectional search needs moves that can be undone")
        move = moves[step.state]
        node = problem.child(node, move, node.state.apply(move), h=0)
    return node
