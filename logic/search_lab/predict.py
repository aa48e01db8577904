"""Why a node is not the one that a search expands next."""

from ..search.problem import Node
from .recording import SearchStep
from .scoring import Measure, number_text

# What each algorithm takes the lowest of, with what breaks a tie. The others go by depth.
GOES_BY: dict[str, tuple[Measure, ...]] = {
    "ucs": ("g",),
    "greedy": ("h",),
    "astar": ("f", "h"),
    "weighted": ("f", "h"),
}


def why_not_next(step: SearchStep, node: Node) -> str:
    """Empty if it is next. The reason does not say which node is."""
    if step.done == step.log.expanded:
        return "The search is over."
    best, life = step.log.expansions[step.done], step.log.lives[node]
    # A deepening search begins a round at a new root, while the old one is still drawn.
    if node is best or (node.parent is best.parent is None and node.state == best.state):
        return ""
    if life.waits_at(step.done):
        return _outranked(step, node, best)
    if node in step.log.expansions[: step.done]:
        number = step.log.expansions.index(node) + 1
        return f"That node was expanded at step {number:,}. Choose one from the frontier."
    if life.cut_off:
        return "That node lies beyond this round's bound, so it never joined the frontier."
    if life.rank:
        return "That node left the frontier when another path reached its state."
    return "That node is a duplicate: its state had been reached already, so it was dropped."


def _outranked(step: SearchStep, node: Node, best: Node) -> str:
    scoring, name = step.scoring, step.scoring.algorithm
    if not step.log.has_rule:
        return f"That node waits, but {name} takes another one first."
    tie = ""
    for measure in GOES_BY.get(name, ()):
        own, lowest = (scoring.value(one, measure) for one in (node, best))
        if own != lowest:
            words = number_text(own), number_text(lowest)
            mine, other = words if words[0] != words[1] else (str(own), str(lowest))
            rule = f"{tie}, so the lowest {measure} goes first" if tie else ""
            rule = rule or f"{name} takes the lowest {measure}"
            return f"{rule}. That node has {measure} = {mine}, and another has {other}."
        tie = tie or f"It ties on {measure}"
    if not tie and node.depth != best.depth:
        kind = "deepest" if best.depth > node.depth else "shallowest"
        return (
            f"{name} takes the {kind} node. "
            f"That one is at depth {node.depth:,}, and another at {best.depth:,}."
        )
    if node.path()[0] is not best.path()[0]:
        return "It is the other side's turn: the two sides take a layer each."
    tied = " and ".join(GOES_BY.get(name, ["depth"]))
    return f"It ties on {tied}, so the node that joined the frontier first goes first."
