"""What holds while a switch is on."""

from typing import assert_never

from scengen.ruleset.modifiers import ByHand, Close, Cost, Forbid, Idle, Income, Modifier, Strength
from scengen.vassal.language.expressions import ALWAYS, Expression, any_of
from scengen.vassal.language.steps import Set, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower import stores
from scengen.vassal.lower.bonuses import crosses
from scengen.vassal.lower.control import enemies_at
from scengen.vassal.lower.moving import IS_ATTACKING
from scengen.vassal.lower.scripts.conditions import is_among
from scengen.vassal.lower.scripts.script import ScriptRoutines
from scengen.vassal.lower.target import Hook, fault, ids

BY_HAND = "The module announces it; players apply it."


def lower_modifier(script: ScriptRoutines, modifier: Modifier, is_on: Expression) -> None:
    target, game = script.target, script.target.game
    match modifier:
        case Income():
            gain = stores.earn(modifier.resource, modifier.amount)
            target.hook(Hook.COLLECT, when(is_on & s.WHO.equals(identifier(modifier.power)), gain))
        case Idle():
            for space in modifier.spaces:
                key = identifier(space)
                pays = s.OWNER[key].equals(s.WHO) & (
                    s.FIRST_OWNER[key].equals(s.WHO) if game.map.is_sea(space) else ALWAYS
                )
                is_first = is_on & ~any_of(target.idle_switches[space])  # it is deducted once
                target.idle_switches[space].append(is_on)
                target.hook(Hook.COLLECT, when(is_first & pays, Set(s.AMOUNT, s.AMOUNT - game.value(space))))
        case Strength():
            role = ALWAYS if modifier.role == "both" else s.ROLE.equals(modifier.role)
            whose = s.WHAT.among(ids(modifier.scope.units)) & s.WHO.among(ids(modifier.scope.powers))
            applies = is_on & role & whose & is_among(game, modifier.scope.spaces)
            target.hook(Hook.STRENGTH, when(applies, Set(s.STRENGTH, s.STRENGTH + modifier.amount)))
        case Cost():
            whose = s.WHAT.among(ids(modifier.units)) & s.WHO.among(ids(modifier.powers))
            target.hook(Hook.PRICE, when(is_on & whose, Set(s.PRICE, s.PRICE + modifier.amount)))
        case Forbid():
            _forbid(script, modifier, is_on)
        case Close():
            target.hook(
                Hook.CHECK_MOVE,
                fault(is_on & crosses(modifier.links), "{} closes that border.", script.title),
            )
            script.assist("The move check sees a drag straight across such a border.")
        case ByHand():
            script.leave(BY_HAND)
        case _:
            assert_never(modifier)


def _forbid(script: ScriptRoutines, forbid: Forbid, is_on: Expression) -> None:
    target, game = script.target, script.target.game
    units, powers = ids(forbid.scope.units), ids(forbid.scope.powers)
    bound = is_on & s.WHAT.among(units) & s.WHO.among(powers)
    if forbid.act == "fight":
        target.hook(Hook.STRENGTH, when(bound & is_among(game, forbid.scope.spaces), Set(s.DICE, 0)))
        return
    if forbid.act == "buy":
        target.hook(Hook.PRICE, fault(bound & s.PHASE.differs(s.PLACEMENT), "{} forbids it.", script.title))
        return
    if forbid.act == "enter":
        is_barred = fault(bound & is_among(game, forbid.scope.spaces), "{} forbids it.", script.title)
        target.hook(Hook.CHECK_MOVE, is_barred)
        script.assist("The move check reports, or refuses, a move that ends there.")
        return
    if forbid.act == "blitz":
        broken = s.CONQUERED.holds(s.ORIGIN) & s.ORIGIN.among(ids(forbid.scope.spaces))
        script.assist(
            "The move check sees a blitz only if the unit is dropped in the territory that it passes."
        )
    else:
        is_land, enemies = s.IS_SEA[s.HERE].equals(0), enemies_at(s.HERE, s.WHO_SIDE)
        is_hostile = (is_land & s.SIDE_OF[s.OWNER[s.HERE]].differs(s.WHO_SIDE)) | enemies.exist()
        if forbid.against:
            spared = identifier(forbid.against)
            is_hostile = (is_land & s.OWNER[s.HERE].equals(spared)) | enemies.where(s.POWER, spared).exist()
        broken = is_among(game, forbid.scope.spaces) & is_hostile
        script.assist("The move check reports, or refuses, such an attack.")
    target.hook(Hook.CHECK_MOVE, fault(bound & IS_ATTACKING & broken, "{} forbids it.", script.title))
