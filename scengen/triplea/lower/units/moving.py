"""How units carry, speed and mend others, and what limits their own movement."""

from collections.abc import Iterable
from typing import assert_never

from scengen.ruleset import abilities as can
from scengen.ruleset.geography import Domain
from scengen.triplea.attachment import Attachment, joined
from scengen.triplea.document import CANAL, PLAYER, TECH
from scengen.triplea.lower.target import Target

_MOST_HITS_MENDED = 6
_ALL_HITS = 9999


def lower(target: Target, unit: str, ability: can.MovingAbility, options: Attachment) -> None:
    pieces = target.pieces
    match ability:
        case can.Lifts():
            _lift(target, unit, ability, options)
        case can.SlipsThrough():
            _slip_through(target, ability, options.target)
        case can.GivesMove():
            target.document.switch_on("Units May Give Bonus Movement")
            bonuses = ability.bonuses.items()
            options.add(
                "givesMovement", *(f"{n}:{each}" for name, n in bonuses for each in pieces.types([name]))
            )
            if target.steps.has_bonus_steps:
                note = "The bonus also frees aircraft without an air base, and ships that work on mines."
                target.approximate(ability.clause, note)
        case can.Repairs():
            options.add("repairsUnits", *(f"{_ALL_HITS}:{each}" for each in pieces.types(ability.units)))
        case can.StackLimit():
            # Today's engine stores a unit's own `movementLimit` as its placement limit.
            if options.target == pieces.types([unit])[0]:
                limit_stacks(target, [unit], ability.most)
        case can.Fuel():
            target.document.switch_on("Use Fuel Cost")
            options.add("fuelCost", *target.amounts(ability.amounts))
        case _:
            assert_never(ability)


def limit_stacks(target: Target, units: Iterable[str], most: int) -> None:
    for player in target.players() if (types := target.pieces.types(units)) else ():
        for option in ("movementLimit", "attackingLimit", "placementLimit"):
            target.document.attachment(PLAYER, player).add(option, f"{most}:owned:{joined(types)}")


def mend(target: Target) -> None:
    """Without bases the engine mends one hit of every unit at the end of a turn; with them, only beside one."""
    game, sturdy = target.game, target.game.abilities(can.TakesHits)
    most = max((each.count for each in sturdy.values()), default=1)
    if (
        all(each in target.said.abilities for each in game.abilities(can.Repairs).items())
        and game.is_imported
    ):
        return
    if game.mended_at_bases or (most > _MOST_HITS_MENDED and not game.is_imported):
        target.document.switch_on(
            "Two HitPoint Units Require Repair Facilities", "Units Repair Hits End Turn"
        )
        for name in target.pieces.types(sturdy.keys() - game.mended_at_bases):
            target.pieces.options(name).add("repairsUnits", f"{_ALL_HITS}:{name}")
            target.approximate(can.TakesHits.clause, "A unit is mended at the end of its owner’s turn only.")
    elif not game.is_imported:
        for player in target.players(game.turn_order):
            for _ in range(most - 2):
                step = target.steps.silent_move(f"mend{player}", player, repairUnits=True)
                target.steps.of(player, "EndTurn")[-1].addnext(step)


def _lift(target: Target, unit: str, lifts: can.Lifts, options: Attachment) -> None:
    game, document = target.game, target.document
    flies = game.units[unit].domain is Domain.AIR
    sizes = [game.units[name].size for name in lifts.units]
    if flies:
        options.set(isAirTransport=True, transportCapacity=max(sizes))
        document.switch_on(
            "Paratroopers Can Move During Non Combat", "Paratroopers Can Attack Deep Into Enemy Territory"
        )
    else:
        target.needs_todays_engine()
        options.set(isLandTransport=True)
    for name in target.pieces.types(lifts.units):
        target.pieces.options(name).set(**{"isAirTransportable" if flies else "isLandTransportable": True})
    for player in target.players():
        document.attachment(TECH, player).set(**{"paratroopers" if flies else "mechanizedInfantry": True})
    alike = (
        each
        for name, each in game.abilities(can.Lifts).items()
        if name in game.units_in(game.units[unit].domain)
    )
    if any(set(each.units) != set(lifts.units) for each in alike):
        target.approximate(lifts.clause, "Each carrier takes whatever another of its element does.")
    if flies and 2 * min(sizes) <= max(sizes):
        target.approximate(lifts.clause, "An aircraft takes several small units in place of a large one.")


def _slip_through(target: Target, ability: can.SlipsThrough, ship: str) -> None:
    for name in ability.canals:
        ends = target.spaces(target.game.map.canals[name].joins)
        label = target.canals.get(name, name)
        for half in target.document.attachments(CANAL):
            if half.target in ends and half.get("canalName") == label:
                # An empty list means all aircraft.
                aircraft = (
                    [] if half.get("excludedUnits") else target.pieces.types(target.game.units_in(Domain.AIR))
                )
                half.add("excludedUnits", joined((*aircraft, ship)))
