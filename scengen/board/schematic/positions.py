"""Where the middle of each space lies: well spread, and with few links crossing."""

import math
from itertools import islice

import numpy as np
import shapely

from scengen.board.schematic.network import Network, Points, cross, crossings, lengths, near_pairs, summed
from scengen.board.schematic.stress import stress_layouts

_SMALL = 80  # spaces; up to here several layouts are tried
_TRIES = 12
_MOST_TANGLES = 150
_CLOSEST = 0.55
_CLEAR_OF_LINKS = 0.6
_LONGEST = 100
_AROUND = np.array([(np.cos(a), np.sin(a)) for a in np.radians(np.arange(7, 360, 30))])


def lay_out(network: Network) -> Points:
    """Falls back on rows of hexagons for a graph that no plane suits."""
    if len(network) == 1:
        return np.zeros((1, 2))
    best, fewest = np.zeros((0, 2)), math.inf
    first = None
    for points in islice(stress_layouts(network), _TRIES if len(network) <= _SMALL else 1):
        first = _levelled(points) if first is None else first
        if len(network.links) > 4 * len(network) or _crowded(points) > 4 * len(network):
            break
        points = _untangled(network, _spread(network, _offshore(network, points), 10))
        points = _levelled(_spread(network, points, 40))
        tangles = len(crossings(points, network.links))
        if tangles < fewest and not _crowded(points) and _is_compact(points):
            best, fewest = points, tangles
        if not fewest:
            break
    assert first is not None
    return best if len(best) else _in_rows(first)


def _crowded(points: Points) -> int:
    return len(near_pairs(points, np.asarray(shapely.points(points)), _CLOSEST)[0]) - len(points)


def _is_compact(points: Points) -> bool:
    width, height = np.ptp(points, axis=0)
    return bool(width < _LONGEST and width * height < min(4 * len(points) + 200, 3600))


def _levelled(points: Points) -> Points:
    """Turned to fill the smallest box that is wider than it is tall."""
    angles = np.radians(sorted(range(-90, 90, 3), key=abs))
    turned = [points @ np.array([[np.cos(a), -np.sin(a)], [np.sin(a), np.cos(a)]]) for a in angles]
    sizes = np.array([np.ptp(each, axis=0) for each in turned]) + 1
    return np.asarray(turned[int((sizes[:, 0] * sizes[:, 1] ** 1.3).round(3).argmin())])


def _offshore(network: Network, points: Points) -> Points:
    """Move each island to the emptiest side of its sea zone."""
    points = points.copy()
    for island, (zone, *others) in ((at, around) for at, around in enumerate(network.neighbours) if around):
        if not others and network.sea[zone] and not network.sea[island]:
            places = points[zone] + _AROUND * network.radii[[island, zone]].sum()
            rest = np.delete(points, [island, zone], axis=0)
            if len(rest):
                points[island] = places[lengths(places[:, None] - rest).min(1).round(6).argmax()]
    return points


def _untangled(network: Network, points: Points) -> Points:
    """Move each space whose links cross others to the nearby place where the fewest do."""
    points, links = points.copy(), network.links
    for _ in range(4):
        tangles = crossings(points, links)
        if not 0 < len(tangles) <= _MOST_TANGLES:
            break
        tangled = sorted(
            set(links[tangles].ravel().tolist()), key=lambda at: (len(network.neighbours[at]), at)
        )
        before = points.copy()
        for space in tangled:
            ends = points[network.neighbours[space][:12]]
            hubs = np.vstack([ends, ends.mean(0), points[space]])
            places = np.vstack(
                [points[space], *(hub + reach * _AROUND for hub in hubs for reach in (0.3, 0.8))]
            )
            others = points[links[(links != space).all(1)]]
            others = others[((others.max(1) > places.min(0)) & (others.min(1) < places.max(0))).all(1)]
            moved = np.stack(np.broadcast_arrays(places[:, None], ends[None]), axis=2)
            count = cross(moved[:, :, None], others).sum((1, 2))
            cost = count + 0.01 * (lengths(moved[:, :, 0] - moved[:, :, 1]) ** 2).mean(1)
            if count[best := int(cost.round(6).argmin())] < count[0]:
                points[space] = places[best]
        if (points == before).all():
            break
        points = _spread(network, points, 8)
    return points


def _spread(network: Network, points: Points, steps: int) -> Points:
    """Push spaces off each other and off links, by steps too short to make a new crossing."""
    links, radii, count = network.links, network.radii, len(network)
    for _ in range(steps):
        own, other = near_pairs(points, np.asarray(shapely.points(points)), 1.5)
        apart = points[own] - points[other]
        overlap = np.maximum(0, radii[own] + radii[other] - lengths(apart))
        force = summed(apart * (0.6 * overlap / lengths(apart))[:, None], own, count)

        along = points[links[:, 1]] - points[links[:, 0]]
        pull = along * (0.08 * (1 - radii[links].sum(1) / lengths(along)))[:, None]
        force += summed(pull, links[:, 0], count) - summed(pull, links[:, 1], count)

        space, link = near_pairs(points, np.asarray(shapely.linestrings(points[links])), _CLEAR_OF_LINKS)
        foreign = (links[link] != space[:, None]).all(1)
        space, link = space[foreign], link[foreign]
        offset = points[space] - points[links[link, 0]]
        share = np.clip((offset * along[link]).sum(1) / lengths(along[link]) ** 2, 0, 1)[:, None]
        away = offset - share * along[link]
        push = away * (0.7 * (_CLEAR_OF_LINKS / lengths(away) - 1))[:, None]
        force += summed(push, space, count)
        force -= summed(push * (1 - share), links[link, 0], count) + summed(
            push * share, links[link, 1], count
        )

        limit = np.full(count, _CLEAR_OF_LINKS / 3)
        for moving in (space, *links[link].T):
            np.minimum.at(limit, moving, lengths(away) / 2.2)
        points = points + force * np.minimum(0.6, limit / lengths(force))[:, None]
    return points


def _in_rows(points: Points) -> Points:
    """The spaces on a hexagonal grid, roughly in their order. A long thin graph winds to and fro."""
    across = math.ceil(math.sqrt(1.3 * len(points)))
    width, height = np.ptp(points, axis=0)
    winding = width > 6 * height
    order = np.argsort(points[:, 0 if winding else 1], kind="stable")
    placed = np.zeros_like(points)
    for row, start in enumerate(range(0, len(points), across)):
        members = order[start : start + across]
        columns = np.argsort(np.argsort(points[members, 0], kind="stable"))
        if winding and row % 2:
            columns = across - 1 - columns
        placed[members] = np.column_stack([columns + row % 2 / 2, np.full(len(members), row * 0.87)])
    return placed
