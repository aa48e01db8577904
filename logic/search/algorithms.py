"""The algorithms. Each is a generator that yields a node just before expanding it.

Children come in the order of `legal_moves()`. Ties that a priority leaves go to the node that
joined the frontier first.
"""

from collections.abc import Callable
from math import inf

from .problem import Node, Priority, Problem, Search


def shallowest(node: Node) -> tuple[float, ...]:
    return (node.depth,)


def deepest(node: Node) -> tuple[float, ...]:
    return (-node.depth,)


def cheapest(node: Node) -> tuple[float, ...]:
    return (node.g,)


def bfs(problem: Problem) -> Search:
    """Breadth first. The first path to a state has the fewest moves, so test it at once."""
    root = problem.node(problem.start)
    frontier, reached = problem.frontier(shallowest, root), {root.state}
    if root.state.solved:
        return root
    while frontier:
        node = frontier.pop()
        yield node
        for child in problem.expand(node):
            if child.state not in reached:
                reached.add(child.state)
                frontier.add(child)
                if child.state.solved:
                    return child
    return None


def best_first(problem: Problem, priority: Priority, *, reopen: bool = True) -> Search:
    """Expand the node of lowest priority. With `reopen`, a cheaper path replaces a dearer one."""
    root = problem.node(problem.start)
    frontier, reached = problem.frontier(priority, root), {root.state: root}
    while frontier:
        node = frontier.pop()
        if node.state.solved:
            return node
        yield node
        for child in problem.expand(node):
            rival = reached.setdefault(child.state, child)
            if rival is child:
                frontier.add(child)
            elif reopen and child.g < rival.g:
                frontier.discard(rival)
                reached[child.state] = child
                frontier.add(child)
    return None


def dfs(problem: Problem) -> Search:
    return best_first(problem, deepest, reopen=False)


def ucs(problem: Problem) -> Search:
    return best_first(problem, cheapest)


def greedy(problem: Problem) -> Search:
    return best_first(problem, lambda node: (node.h,), reopen=False)


def astar(problem: Problem, weight: float = 1) -> Search:
    """Lowest g + weight × h first; of equals, the one that seems nearest to the goal."""
    return best_first(problem, lambda node: (node.g + weight * node.h, node.h))


def deepening(problem: Problem, measure: Callable[[Node], float]) -> Search:
    """Depth first up to a bound on the measure; then again, up to the least that was cut off.

    It remembers only the present path. A set of visited states would lose the best paths.
    """
    root = problem.node(problem.start)
    bound = measure(root)
    while True:
        frontier, next_bound = problem.frontier(deepest, root), inf
        path: dict[object, None] = {}
        while frontier:
            node = frontier.pop()
            if node.state.solved:
                return node
            while len(path) > node.depth:
                path.popitem()
            path[node.state] = None
            yield node
            for child in problem.expand(node):
                if child.state in path:
                    continue
                if measure(child) <= bound:
                    frontier.add(child)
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
    return None


def _joined(problem: Problem, node: Node, from_goal: Node) -> Node:
    """Carry a path on to the goal, along the other side's path reversed."""
    for step in reversed(from_goal.path()[:-1]):
        moves = {node.state.apply(move): move for move in node.state.legal_moves()}
        if step.state not in moves:
            raise ValueError("bidirectional search needs moves that can be undone")
        move = moves[step.state]
        state = node.state.apply(move)
        g = node.g + problem.step_cost(node.state, move, state)
        node = Node(state, node, move, node.depth + 1, g, h=0)
    return node
