"""Positions whose distances match the graph's.

Each space is held to its near neighbours and to a few far pivots, so the work grows only with the graph's size.
"""

import math
from collections.abc import Iterator
from itertools import islice, pairwise

import networkx as nx
import numpy as np

from scengen.board.schematic.network import Network, Points, lengths, summed

_PIVOTS = 40
_MOST_NEAR = 24
_STEPS = 80
_BETWEEN_PARTS = 1.6


def stress_layouts(network: Network) -> Iterator[Points]:
    """The likeliest layout, and then others without end."""
    count = len(network)
    graph = _joined(network)
    pivots, far = _pivots(graph)
    wanted = {(space, pivot): row[space] for pivot, row in zip(pivots, far, strict=True) for space in graph}
    near = {pair: distance for space in graph for pair, distance in _near(graph, space)}
    pairs = {pair: distance for pair, distance in (wanted | near).items() if pair[0] != pair[1]}
    own, other = np.array(list(pairs)).T
    distance = np.array(list(pairs.values()))
    # A pivot stands in for the spaces round it.
    share = np.array([1 if pair in near else math.sqrt(count / len(pivots)) for pair in pairs])
    weight = share / distance**2
    total = np.bincount(own, weight, count)[:, None]

    axes = _principal_axes(np.array(far).T)
    random = np.random.RandomState(0)
    start = axes[:, :2]
    while True:
        points = start + random.uniform(-0.05, 0.05, (count, 2))
        for _ in range(_STEPS):
            apart = points[own] - points[other]
            error = (weight * (distance / lengths(apart) - 1))[:, None] * apart
            points = points + 0.9 * summed(error, own, count) / total
        yield points
        start = axes @ random.normal(size=(axes.shape[1], 2)) + random.normal(0, 0.4, (count, 2))


def _joined(network: Network) -> "nx.Graph[int]":
    """The graph, with its separate parts tied loosely together."""
    graph: nx.Graph[int] = nx.Graph()
    graph.add_nodes_from(range(len(network)))
    radii = network.radii.tolist()
    graph.add_weighted_edges_from((a, b, radii[a] + radii[b]) for a, b in network.links.tolist())
    ends = [min(part, key=lambda at: (graph.degree[at], at)) for part in nx.connected_components(graph)]
    across = math.ceil(math.sqrt(len(ends)))
    ties = [pair for at in range(0, len(ends), across) for pair in pairwise(ends[at : at + across])]
    graph.add_edges_from([*ties, *zip(ends, ends[across:], strict=False)], weight=_BETWEEN_PARTS)
    return graph


def _pivots(graph: "nx.Graph[int]") -> tuple[list[int], list[list[float]]]:
    """Spaces far from each other, and every space's distance from each."""
    pivots: list[int] = []
    far: list[list[float]] = []
    nearest = np.full(len(graph), np.inf)
    for _ in range(min(_PIVOTS, len(graph))):
        pivots.append(int(nearest.argmax()))
        found = nx.single_source_dijkstra_path_length(graph, pivots[-1])
        far.append([found[space] for space in graph])
        nearest = np.minimum(nearest, far[-1])
    return pivots, far


def _near(graph: "nx.Graph[int]", space: int) -> Iterator[tuple[tuple[int, int], float]]:
    found = {other: link["weight"] for other, link in graph[space].items()}
    for between, first in list(found.items())[:_MOST_NEAR]:
        for other, link in islice(graph[between].items(), _MOST_NEAR):
            if other not in graph[space]:
                found[other] = min(found.get(other, math.inf), 0.9 * (first + link["weight"]))
    return (((space, other), distance) for other, distance in found.items())


def _principal_axes(distances: Points) -> Points:
    """Pivot MDS (Brandes and Pich): a first guess, in up to four dimensions."""
    squares = distances**2
    centred = squares - squares.mean(0) - squares.mean(1)[:, None] + squares.mean()
    left, values, _ = np.linalg.svd(centred, full_matrices=False)
    axes = (left[:, :4] * np.sqrt(values[:4])).round(6)
    axes *= np.where(axes[0] > 0, -1, 1)  # the first space goes to the top left
    return np.asarray(axes * distances.max() / max(float(np.ptp(axes[:, 0])), 1e-9))
