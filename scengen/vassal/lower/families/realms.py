"""Relations, and rules about one power's land and units."""

from typing import assert_never

from scengen.ruleset import realms
from scengen.vassal.language.expressions import ALWAYS, Lookup, Variable, joined, listing
from scengen.vassal.language.steps import Set, Steps, Tell, for_each, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import DISBANDED, TAKER, kind_of_relation, movers_at
from scengen.vassal.lower.families import blockades, factories
from scengen.vassal.lower.target import Hook, Target, fault, ids

IS_RELEASED, RECRUITERS = Lookup("Released"), Lookup("Recruiters")
_NUMBER, _FORMER = Variable("UnitsChanging"), Variable("FormerOwner", "")
_CHECKED = "The move check reports, or refuses, a move that ends there."


def lower(target: Target, rule: realms.RealmRule) -> None:
    match rule:
        case realms.Relations():
            _relate(target, rule)
        case realms.Confined():
            power, is_listed = identifier(rule.power), s.HERE.among(ids(rule.spaces))
            applies = (
                s.OPTION[identifier(str(rule.option))].equals(1)
                if rule.option in target.game.switches
                else ALWAYS
            )
            is_bound = s.WHO.equals(power) & IS_RELEASED[power].equals(0) & applies
            is_out = ~is_listed if rule.stays_in else is_listed
            target.fill(IS_RELEASED, {power: 0})
            target.hook(Hook.CHECK_MOVE, fault(is_bound & is_out, "{} may not go there yet.", rule.power))
            target.assist(rule.clause, _CHECKED)
        case realms.Levies():
            if rule.most:
                is_full = s.units_at(s.HERE).where(s.POWER, s.ACTOR).count() >= rule.most
                is_theirs = s.ACTOR.equals(identifier(rule.power))
                target.hook(
                    Hook.CHECK_PURCHASE, fault(is_theirs & is_full, "It has {} units there.", rule.most)
                )
            target.enforce(rule.clause)
        case realms.ConquersFor():
            for heir in dict.fromkeys(rule.heirs.values()):
                is_there = s.HERE.among(ids(space for space, each in rule.heirs.items() if each == heir))
                # Land that is freed for an ally stays with that ally.
                is_due = s.ACTOR.equals(identifier(rule.power)) & TAKER.equals(s.ACTOR) & is_there
                target.hook(Hook.TAKING, when(is_due, Set(TAKER, identifier(heir))))
            target.enforce(rule.clause)
        case realms.Razes():
            target.hook(Hook.TAKEN, when(s.ACTOR.equals(identifier(rule.power)), factories.raze(target)))
            target.enforce(rule.clause)
        case realms.HandsOver():
            _hand_over(target, rule)
        case realms.Recruiting():
            _recruit(target, rule)
        case realms.BlockadeZones():
            blockades.lower(target, rule)
        case realms.Homelands():
            target.enforce("land.occupied")  # they are the first owners
        case realms.Outputs():
            target.enforce("land.output")  # where factories are checked
        case _:
            assert_never(rule)


def _relate(target: Target, rule: realms.Relations) -> None:
    kind = kind_of_relation(s.WHO, s.OWNER[s.HERE])

    def saying(right: str, is_given: bool) -> list[str]:
        return ids(name for name, each in rule.kinds.items() if each.may.get(right) is is_given)

    is_flying, is_ashore = s.DOMAIN_OF[s.WHAT].equals("air"), s.IS_SEA[s.HERE].equals(0)
    is_barred = (
        (is_flying & kind.among(saying("fly_over", False) + saying("land", False)))
        | (~is_flying & kind.among(saying("enter", False)))
        | (s.PHASE.equals(s.COMBAT_MOVE) & kind.among(saying("enter_in_combat", False)))
    )
    target.hook(Hook.CHECK_MOVE, fault(is_ashore & is_barred, "Their relation does not allow that."))
    if takes_over := saying("take_over", True):
        has_entered = movers_at(target.game, s.HERE).where(s.DOMAIN, "land").where(s.FIGHTS, 1).exist()
        is_open = is_ashore & kind_of_relation(s.ACTOR, s.OWNER[s.HERE]).among(takes_over)
        target.hook(Hook.SETTLE, when(is_open, when(has_entered, s.CONQUER)))
    target.enforce("relations.start")
    target.assist("relations.kinds", _CHECKED)


def _change_owner(power: str | Variable, heir: str | Variable, units: tuple[str, ...]) -> Steps:
    """In the space `HERE`."""
    return [
        when(
            (theirs := s.units_at(s.HERE).where(s.POWER, power).where(s.TYPE, unit)).exist(),
            [Set(_NUMBER, theirs.count()), Tell(theirs, DISBANDED)],
            spots.make(joined(heir, "_0_", unit), s.HERE, _NUMBER, spent=s.ALL_SPENT),
            say("{} units in {} now belong to {}.", _NUMBER, s.SPACE_NAME[s.HERE], s.POWER_NAME[heir]),
        )
        for unit in ids(units)
    ]


def _hand_over(target: Target, rule: realms.HandsOver) -> None:
    power = identifier(rule.power)
    change = target.define(f"hand_over_{power}", _change_owner(power, identifier(rule.heir), rule.units))
    each = when(s.units_at(s.HERE).where(s.POWER, power).exist(), change)
    target.hook(Hook.TURN_END, when(s.ACTOR.equals(power), for_each(s.HERE, listing(ids(rule.spaces)), each)))
    target.enforce(rule.clause)


def _recruit(target: Target, rule: realms.Recruiting) -> None:
    land = {identifier(t): listing(ids(rule.in_land.get(t, ()))) for t in target.game.map.territories}
    target.fill(RECRUITERS, land)
    change = target.define("recruit", _change_owner(_FORMER, s.ACTOR, rule.units))
    offers = [
        when(s.ACTOR.among(ids(takers)), Set(_FORMER, identifier(power)), change)
        for power, takers in rule.from_powers.items()
    ]
    target.hook(Hook.TAKEN, when(RECRUITERS.listing(s.HERE).holds(s.ACTOR), offers))
    target.enforce("recruiting.units")
