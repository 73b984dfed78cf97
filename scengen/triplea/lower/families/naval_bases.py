"""Naval bases. A unit stands in a territory, not on a coast, so each side of the compass has a type of base.

Ships may be placed only in their power's "original" spaces, and triggers make a sea zone one of those while the power
has a base that faces it. Unlike markers that ships use up, this shows nothing on the board and the AI understands it.
"""

import math
from collections.abc import Sequence

import networkx as nx

from scengen.ruleset.buildings import NavalBases
from scengen.ruleset.geography import Domain
from scengen.triplea.attachment import Element, joined
from scengen.triplea.lower.families import factories
from scengen.triplea.lower.logic import Options
from scengen.triplea.lower.pieces import Piece
from scengen.triplea.lower.steps import after, before
from scengen.triplea.lower.target import Target

# Degrees clockwise from the east. The later ones serve only territories with more coasts than the earlier can name.
BEARINGS = {"N": 270, "E": 0, "S": 90, "W": 180, "NE": 315, "SE": 45, "SW": 135, "NW": 225}
_COMPASS = {"N": "north", "E": "east", "S": "south", "W": "west"}
Coast = tuple[str, str]


def lower(target: Target, rules: NavalBases) -> None:
    game, pieces = target.game, target.pieces
    sides = _coast_sides(target)
    names = sorted(set(sides.values()), key=[*BEARINGS, *sides.values()].index)
    types = {
        side: _create(target, rules, side, [t for (t, _), s in sides.items() if s == side]) for side in names
    }
    for territory, zone in rules.standing:
        target.put(territory, types[sides[territory, zone]], game.owner(territory))
    bases, makers = list(types.values()), factories.types(target)
    for name in pieces.types(game.units_in(Domain.SEA)):
        pieces.require_one_of(name, bases)
        pieces.options(name).add("special", "canOnlyPlaceInOriginalTerritories")
    turns = {
        power: [*target.phase("Purchase", power), *target.phase("Place", power)] for power in game.turn_order
    }
    for zone in game.map.sea_zones:
        if shores := {territory: types[side] for (territory, sea), side in sides.items() if sea == zone}:
            _open_for_launching(target, zone, shores, (bases, makers or bases), turns)

    target.enforce("naval-base.coastline", "naval-base.purchase")
    target.approximate(
        "naval-base.launch",
        "Exact but for one case: once a power has a base on a sea zone, another of its factories on that zone may "
        "launch there too, if that one has a base on some other coast.",
    )
    target.approximate(
        "naval-base.raid",
        "A territory with two bases launches from both coasts until both are closed by damage.",
    )


def _coast_sides(target: Target) -> dict[Coast, str]:
    """A name for each coast, different within its territory, and as near its true bearing as that allows."""
    game = target.game
    sides: dict[Coast, str] = {}
    for territory in filter(game.map.is_passable, game.map.territories):
        zones = game.graph.coasts(territory)
        choices = [*BEARINGS, *map(str, range(len(BEARINGS) + 1, len(zones) + 1))][: max(4, len(zones))]
        pairs: nx.Graph[int] = nx.Graph()
        for index, zone in enumerate(zones):
            bearing = _bearing(target, (territory, zone))
            for rank, side in enumerate(choices):
                error = abs((bearing - BEARINGS.get(side, 0) + 180) % 360 - 180)
                pairs.add_edge(index, -1 - rank, weight=round(error) ** 2)
        matched = sorted((max(pair), min(pair)) for pair in nx.min_weight_matching(pairs)) if zones else []
        sides |= {(territory, zones[index]): choices[-1 - rank] for index, rank in matched}
    return sides


def _bearing(target: Target, coast: Coast) -> float:
    layout = target.layout
    x, y = layout.spaces[coast[0]].centre
    to_x, to_y = layout.coast_points.get(coast) or layout.spaces[coast[1]].centre
    return math.degrees(math.atan2(to_y - y, to_x - x))


def _create(target: Target, rules: NavalBases, side: str, territories: list[str]) -> str:
    coast = "-".join(_COMPASS[letter] for letter in side) if side in BEARINGS else f"number {side}"
    tooltip = f"Stands on its territory's {coast} coast, and lets a factory there launch ships on that side."
    name = target.building(
        Piece(
            f"naval base {side}",
            target.everyone,
            picture="naval base",
            badge=side,
            tooltip=tooltip,
            tab="Naval bases",
        ),
        f"port_{side}",
        maxOperationalDamage=rules.closed_at_damage - 1,
        maxDamage=rules.most_damage,
        unitPlacementOnlyAllowedIn=joined(target.spaces(territories)),
    )
    players = target.players(target.game.turn_order)
    target.shops.offer(players, name, rules.cost)
    target.shops.offer_repair(players, name, rules.repair_cost)
    return name


def _open_for_launching(
    target: Target,
    zone: str,
    shores: dict[str, str],
    yard: Sequence[list[str]],
    turns: dict[str, list[Element]],
) -> None:
    """Between turns a zone is its usual user's. Income and liberation need that to be its owner, if it has one.

    A shipyard has one type from each list in `yard`. `turns` has the steps in which each power buys and places.
    """
    game, logic, owner = target.game, target.logic, target.game.owner(zone)
    users = (game.owner(territory) for territory in shores if zone in game.start_of(territory).naval_bases)
    usual = owner or next(filter(None, users), None)
    attachment = target.territory(zone)
    if usual and not owner:
        attachment.set(originalOwner=target.player(usual))
    restored = _original_owner(target, zone, target.player(usual) if usual else "Neutral")
    for power, steps in turns.items():
        is_open = logic.any_of(
            *(target.has([power], [territory], [base]) for territory, base in shores.items())
        )
        has_yard = logic.any_of(
            *(
                logic.all_of(*(target.has([power], [territory], kinds) for kinds in yard))
                for territory in shores
            )
        )
        if power == usual:
            # A base that is placed in this turn opens it.
            is_shut = logic.switch(f"{zone} is shut")
            closed = _original_owner(target, zone, "Neutral")
            logic.trigger(
                f"no launching in {zone}",
                before(steps),
                logic.each(has_yard, logic.none_of(is_open)),
                closed,
                logic.turn(is_shut),
            )
            logic.trigger(
                f"no launching in {zone}", after(steps), is_shut, restored, logic.turn(is_shut, on=False)
            )
        else:
            is_open = logic.all_of(is_open, has_yard)
            opened = _original_owner(target, zone, target.player(power))
            logic.trigger(f"launching in {zone}", before(steps if owner else steps[:1]), is_open, opened)
            logic.trigger(
                f"launching in {zone} ends", after(steps if owner else steps[-1:]), is_open, restored
            )
    if owner is None:
        # A sea zone with an attachment goes to whoever wins a battle there.
        freed = {"changeOwnership": f"{target.space(zone)}:any:Neutral:false"}
        logic.trigger(
            f"{zone} is open sea", after(target.phase("Battle")), target.holds(game.powers, [zone]), freed
        )


def _original_owner(target: Target, zone: str, player: str) -> Options:
    return {"territories": target.space(zone), "territoryProperty": f"{player}:originalOwner"}
