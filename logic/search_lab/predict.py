"""Why a node is not the one that a search expands next."""

from ..search.problem import Node
from .finished import FinishedSearch
from .rules import TIES, ranked_by


def why_not_next(search: FinishedSearch, done: int, node: Node) -> str:
    """Empty if it is next. The reason does not say which node is."""
    if done == search.log.expanded:
        return "The search is over."
    best, life = search.log.expansions[done], search.log.lives[node]
    # A deepening search begins a round at a new root, while the old one is still drawn.
    if node is best or (node.parent is best.parent is None and node.state == best.state):
        return ""
    if life.waits_at(done):
        return _outranked(search, node, best)
    if node in search.log.expansions[:done]:
        number = search.log.expansions.index(node) + 1
        return f"That node was expanded at step {number:,}. Choose one from the frontier."
    if life.dropped_as == "cut off":
        return "That node lies beyond this round's bound, so it never joined the frontier."
    if life.rank:
        return "That node left the frontier when another path reached its state."
    return "That node is a duplicate: its state had been reached already, so it was dropped."


def _outranked(search: FinishedSearch, node: Node, best: Node) -> str:
    scoring, name = search.scoring, search.scoring.algorithm
    if not search.log.has_rule:
        return f"That node waits, but {name} takes another one first."
    measures = ranked_by(name, search.log)
    for index, measure in enumerate(measures):
        if scoring.value(node, measure) != scoring.value(best, measure):
            rule = f"{name} takes the lowest {measure}"
            if index:
                rule = f"It ties on {measures[0]}, so the lowest {measure} goes first"
            own, lowest = scoring.text(node, measure), scoring.text(best, measure)
            return f"{rule}. That node has {measure} = {own}, and another has {lowest}."
    if not measures and node.depth != best.depth:
        kind = "deepest" if best.depth > node.depth else "shallowest"
        return (
            f"{name} takes the {kind} node. "
            f"That one is at depth {node.depth:,}, and another at {best.depth:,}."
        )
    if node.path()[0] is not best.path()[0]:
        return "It is the other side's turn: the two sides take a layer each."
    ties = search.log.conventions.ties or "first"
    if ties == "name" and node.state == best.state:
        ties = "first"
    return f"It ties on {' and '.join(measures or ['depth'])}, so {TIES[ties]} goes first."
