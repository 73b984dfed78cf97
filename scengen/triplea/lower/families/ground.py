"""Terrain as territory effects; kinds of border and railways as gates."""

from scengen.ruleset import abilities as can
from scengen.ruleset.ground import BorderKind, Railways, Terrain
from scengen.triplea.attachment import joined
from scengen.triplea.document import EFFECT
from scengen.triplea.lower.gates import add_gate, aircraft
from scengen.triplea.lower.steps import after, before
from scengen.triplea.lower.target import Target


def lower_terrain(target: Target, terrain: Terrain) -> None:
    document, types = target.document, target.pieces.types
    name = document.new_file_id(terrain.name)
    document.add("territoryEffectList", "territoryEffect", name=name)
    effect = document.attachment(EFFECT, name)
    # An attachment needs an option.
    effect.add("combatOffenseEffect", f"0:{types(target.game.units)[0]}")
    delays = {unit: cost - 1 for unit, cost in terrain.move_costs.items()}
    for option, by_unit in (
        ("combatOffenseEffect", terrain.attack),
        ("combatDefenseEffect", terrain.defence),
        ("movementCostModifier", delays),
    ):
        effect.add(option, *(f"{amount}:{joined(types([unit]))}" for unit, amount in by_unit.items()))
    if delays:
        target.needs_todays_engine()
        document.switch_on("Enter Territories With Higher Movement Costs Then Remaining Moves")
    if terrain.stops_blitz and (blitzers := types(target.game.units_with(can.Blitzes))):
        effect.add("noBlitz", joined(blitzers))
    if terrain.barred:
        effect.add("unitsNotAllowed", joined(types(terrain.barred)))
    for space in terrain.spaces:
        target.territory(space).add("territoryEffect", name)
    target.enforce(terrain.clause)


def lower_borders(target: Target, kind: BorderKind) -> None:
    barred, moves = set(target.pieces.types(kind.barred)), target.phase("CombatMove")
    for link in kind.links:
        if barred:
            add_gate(target, kind.name, link, [name for name in target.pieces.by_name if name not in barred])
        if kind.stops_attacks:
            gate = add_gate(target, f"{kind.name} in the combat move", link, None)
            target.logic.trigger(f"{kind.name} closes", before(moves), None, gate.opened_to(aircraft(target)))
            target.logic.trigger(f"{kind.name} opens", after(moves), None, gate.opened_to(None))
    target.enforce(kind.clause)
    if kind.attack:
        note = "The engine does not know from which side a unit attacks, and leaves its strength as it is."
        (target.approximate if barred or kind.stops_attacks else target.leave)(kind.clause, note)


def lower_railways(target: Target, railways: Railways) -> None:
    game = target.game
    for ride in railways.rides():
        ends = ride[0], ride[-1]
        if ends[1] not in game.graph.neighbours(ends[0]):
            target.document.add("map", "connection", t1=target.space(ends[0]), t2=target.space(ends[1]))
            add_gate(target, "the railway", ends, [], ride, canNotMoveThroughDuringCombatMove=True)
            if flying := aircraft(target):
                add_gate(
                    target, "the train", ends, [name for name in target.pieces.by_name if name not in flying]
                )
    target.enforce("ground.railways")
