"""Where a graph's nodes are drawn."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]

ATTEMPTS, MAX_TUNED_EDGES = 24, 80  # a spring layout often ends up tangled, so keep the best


def layout(neighbours: Mapping[Any, Any], start: Any = None) -> dict[Any, tuple[float, float]]:
    """An (x, y) for each node, the same on every run. `start` lies towards the left."""
    import networkx as nx

    index = {node: i for i, node in enumerate(neighbours)}
    graph = nx.empty_graph(len(index))
    graph.add_edges_from((index[a], index[b]) for a in index for b in neighbours[a] if a != b)
    edges = np.array(graph.edges, np.intp).reshape(-1, 2)
    # Parts that are not joined would fly apart.
    nx.add_path(graph, [min(part) for part in nx.connected_components(graph)])
    attempts = [
        np.array(list(nx.spring_layout(graph, iterations=150, seed=seed).values()))
        for seed in range(ATTEMPTS if len(edges) <= MAX_TUNED_EDGES else 1)
    ]
    points = attempts[0]
    if len(attempts) > 1 and len(edges):
        points = max(attempts, key=lambda points: _clarity(points, edges))
    points = _sideways(points, index.get(start, 0))
    return {node: (x, y) for node, (x, y) in zip(index, points.round(3).tolist(), strict=True)}


def _clarity(points: Points, edges: NDArray[np.intp]) -> float:
    """The room around the closest labels, less for each pair of edges that cross."""
    labels = np.vstack([points, points[edges].mean(axis=1)])
    gaps = np.linalg.norm(labels[:, None] - labels, axis=2)
    room = gaps[np.triu_indices(len(labels), 1)].min()
    a, b = points[edges[:, 0]], points[edges[:, 1]]
    normals = (b - a) @ [[0, 1], [-1, 0]]
    side_a, side_b = (((end - a[:, None]) * normals[:, None]).sum(axis=2) for end in (a, b))
    straddles = side_a * side_b < -1e-12
    return float(room / (1 + (straddles & straddles.T).sum() / 2))


def _sideways(points: Points, first: int) -> Points:
    points = points - points.mean(axis=0)
    turned: Points = points @ np.linalg.eigh(points.T @ points)[1][:, ::-1]
    return turned * np.where(turned[first] * [1, -1] > 0, -1, 1)
