"""What a search spreads over: the map of a maze, or a graph."""

from contextlib import suppress

from ..drawing.graph import GraphDrawing
from ..drawing.look import place_of
from ..search.graph import graph_of
from ..search.heuristics import read_estimate
from ..search.textbook import ProblemState
from .cards import Grids, grids_of
from .log import LoggedProblem


def map_of(log: LoggedProblem) -> Grids | None:
    """The start's board, if the states say on which cell of it they are."""
    return grids_of([log.start]) if all(place_of(node.state) for node in log.lives) else None


def map_has_costs(ground: Grids, log: LoggedProblem) -> bool:
    """A map's own numbers are called costs only if the search bears that out."""
    if not log.has_costs or not any(cell.symbol.isdigit() for cell in ground.cells):
        return False
    steps = {(place_of(n.state), log.move_cost(n)) for n in log.lives if n.parent}
    symbols = ((ground.cells[ground.boards[0][place]].symbol, cost) for place, cost in steps)
    return all(not symbol.isdigit() or symbol == f"{cost:g}" for symbol, cost in symbols)


def graph_drawing(log: LoggedProblem, *, with_h: bool) -> GraphDrawing | None:
    """The graph that was searched, with the heuristic that was used, which need not be its own."""
    if (graph := graph_of(log.start)) is None:
        return None
    estimates = {}
    for name in graph if with_h else ():
        with suppress(Exception):  # it need not work on nodes that the search never reached
            estimates[name] = read_estimate(log.estimate(ProblemState(log.start.rules, name)), name)
    return GraphDrawing(
        graph.costs, graph.positions, start=graph.start, goals=graph.goals, estimates=estimates
    )
