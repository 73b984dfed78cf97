"""Places on the world map that tests need, found so that redrawing the map does not break them."""

from scengen.board import load_layout
from scengen.ruleset.geography import Domain
from tests.engines.cards import loaded, model


def eastern_front():
    game = model()
    return next(
        [start, end]
        for start in game.map.territories
        for end in game.graph.neighbours(start)
        if (game.owner(start), game.owner(end)) == ("Germany", "Soviet Union")
    )


def neutral_border():
    game = model()
    return next(
        (start, end)
        for end in game.neutral_land
        for start in game.graph.neighbours(end)
        if game.owner(start) == "Soviet Union" and not game.stacks_in(end)
    )


def seam():
    """Two zones that touch across the edge of the board, and one that is far from the first."""
    game, layout = model(), load_layout(loaded())
    across = {zone: layout.spaces[zone].centre[0] for zone in game.map.sea_zones}
    west, east = next(
        (a, b)
        for a in across
        for b in game.graph.neighbours(a)
        if across.get(b, 0) - across[a] > layout.width / 2
    )
    return (
        west,
        east,
        next(zone for zone, steps in game.graph.distances(west, Domain.SEA).items() if steps == 4),
    )


def axis_land_worth(total):
    """Allied land, and no capital, that brings the Axis to this much."""
    game, taken = model(), []
    wanted = total - game.income("Germany") - game.income("Japan")
    allied = [
        t for t in game.map.territories if game.owner(t) in game.sides["Allies"] and t not in game.capitals
    ]
    for territory in sorted(allied, key=game.value, reverse=True):
        if 0 < game.value(territory) <= wanted:
            taken.append(territory)
            wanted -= game.value(territory)
    assert wanted == 0
    return taken
