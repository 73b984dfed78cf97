"""Units that are factories, bases and other buildings."""

from typing import assert_never

from scengen.ruleset import abilities as can
from scengen.ruleset.buildings import Factories
from scengen.ruleset.realms import Levies, Outputs
from scengen.vassal.language.expressions import ListVariable, Lookup, Variable, greatest, joined
from scengen.vassal.language.steps import Set, Steps, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.target import Hook, Target, fault, ids

_MADE, _RAISED = ListVariable("MadeAt"), ListVariable("BuildingsRaised")
_OUTPUT, _ROOM = Lookup("Output", 0), Variable("RoomToBuild")
_UNLIMITED = 9999
_RAIDS = "Roll the raid with a flag’s dice, and note the damage yourselves."


def lower(target: Target, unit: str, ability: can.InstallationAbility) -> None:
    game, key, clause = target.game, identifier(unit), ability.clause
    is_it = s.WHAT.equals(key)
    match ability:
        case can.Produces():
            others = s.units_at(s.HERE).among(s.TYPE, ids(game.units_with(can.Produces)))
            if not game.units[unit].has(can.UsesUp):
                target.hook(Hook.CHECK_PURCHASE, fault(is_it & others.exist(), "There is a factory there."))
            target.hook(Hook.PURCHASED, when(is_it, Set(_RAISED, _RAISED.plus(joined("factory_", s.HERE)))))
            target.assist(clause, "Placing checks the factory’s limit. Deduct its damage yourselves.")
        case can.Construction():
            alike = (
                name for name, each in game.abilities(can.Construction).items() if each.kind == ability.kind
            )
            entry = joined(identifier(ability.kind), "_in_", s.HERE)
            is_full = s.units_at(s.HERE).among(s.TYPE, ids(alike)).count() >= ability.most
            is_full |= _RAISED.tally(entry) >= ability.per_turn
            target.hook(Hook.CHECK_PURCHASE, fault(is_it & is_full, "There is no room for another there."))
            target.hook(Hook.PURCHASED, when(is_it, Set(_RAISED, _RAISED.plus(entry))))
            target.enforce(clause)
        case can.Sited():
            is_barred = s.HERE.among(ids(game.expand(ability.barred))) | (
                s.VALUE[s.SOURCE] < ability.least_value
            )
            if ability.is_for_homeland:
                is_barred |= s.FIRST_OWNER[s.SOURCE].differs(s.ACTOR)
            target.hook(Hook.CHECK_PURCHASE, fault(is_it & is_barred, "It cannot be built there."))
            target.enforce(clause)
        case can.CapturedAs():
            target.enforce(clause)  # when land is taken
        case can.Damageable() | can.GuardsItself() | can.Dogfights() | can.RaidTerms():
            target.leave(clause, _RAIDS)
        case can.Scrambles() | can.Runway():
            target.leave(clause, "Drag the aircraft in before the first roll, and back afterwards.")
        case can.Blockades():
            target.enforce(clause)  # as a power collects
        case _:
            assert_never(ability)


def limit_output(target: Target) -> None:
    """Where factories are units."""
    game = target.game
    factories, outputs = game.abilities(can.Produces), game.mechanism(Outputs)
    if factories or game.units_with(can.Construction):
        target.hook(Hook.UPKEEP, Set(_MADE, ""), Set(_RAISED, ""))
    if not factories or game.mechanism(Factories):
        return
    limits = {**game.land_values, **(outputs.limits if outputs else {})}
    target.fill(_OUTPUT, {identifier(land): limit for land, limit in limits.items()})
    is_home = s.SOURCE.among(ids(outputs.homes if outputs else ())) & s.FIRST_OWNER[s.SOURCE].equals(s.ACTOR)
    checks: Steps = [
        Set(_ROOM, -1),
        [
            when(
                s.units_at(s.SOURCE).where(s.TYPE, identifier(name)).exist(),
                Set(_ROOM, greatest(_ROOM, is_home.then(_UNLIMITED, each.most or _OUTPUT[s.SOURCE]))),
            )
            for name, each in factories.items()
        ],
        fault(_ROOM < 0, "{} has no factory.", s.SPACE_NAME[s.SOURCE]),
        fault(_RAISED.holds(joined("factory_", s.SOURCE)), "That factory was built in this turn."),
        fault(_MADE.tally(s.SOURCE) >= _ROOM, "{} makes only {} a turn.", s.SPACE_NAME[s.SOURCE], _ROOM),
    ]
    free = (
        name
        for kind in (can.Produces, can.Construction, can.NeedsNoFactory)
        for name in game.units_with(kind)
    )
    is_made = ~s.WHAT.among(ids(free)) & ~s.ACTOR.among(ids(each.power for each in game.every(Levies)))
    target.hook(Hook.CHECK_PURCHASE, when(is_made, target.define("check_output", checks)))
    target.hook(Hook.PURCHASED, when(is_made, Set(_MADE, _MADE.plus(s.SOURCE))))
