"""Factories: what may be bought where, and how much."""

from itertools import pairwise

from scengen.ruleset.abilities import NeedsNoFactory, Produces
from scengen.ruleset.buildings import Factories, FactorySize
from scengen.ruleset.realms import Levies
from scengen.vassal.language.expressions import (
    Expression,
    ListVariable,
    Lookup,
    Tally,
    Value,
    any_of,
    joined,
    least,
    sentence,
)
from scengen.vassal.language.steps import Set, Steps, Store, Tell, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.buying import check_held, transaction
from scengen.vassal.lower.control import DISBANDED
from scengen.vassal.lower.families.buildings import DAMAGE_DEALT, Building, by_hand
from scengen.vassal.lower.target import Hook, Marker, Order, Placed, Target, fault, ids

FACTORY, _DAMAGE = Lookup("Factory"), Tally("FactoryDamage")
_MADE, _NEW, _HOME_USED = ListVariable("Made"), ListVariable("NewFactories"), ListVariable("HomeSitesUsed")
_TAG = "factory"
_HERE = Building("factory", _DAMAGE, s.HERE, _TAG, FACTORY[s.HERE].differs("none"))


def erect(size: Value) -> Steps:
    """In the space `HERE`."""
    return [
        Store(FACTORY, s.HERE, size),
        spots.show(joined("factory_", size), s.HERE, _TAG),
        _HERE.set_damage(_HERE.harm),
    ]


def raze(target: Target) -> Steps:
    """In the space `HERE`. An imported game's factories are units."""
    game, told = target.game, say("The factory in {} is razed.", s.SPACE_NAME[s.HERE])
    gone = [Store(FACTORY, s.HERE, "none"), Store(_DAMAGE, s.HERE, 0), spots.hide(s.HERE, _TAG), told]
    steps: list[Steps] = [when(_HERE.exists, gone)] if game.mechanism(Factories) else []
    if kinds := ids(game.units_with(Produces)):
        makers = s.units_at(s.HERE).among(s.TYPE, kinds)
        steps.append(when(makers.exist(), Tell(makers, DISBANDED), told))
    return steps


def lower(target: Target, rules: Factories) -> None:
    game = target.game
    standing = rules.standing
    land = game.map.territories
    target.fill(FACTORY, {identifier(t): identifier(standing[t]) if t in standing else "none" for t in land})
    target.fill(_DAMAGE, dict.fromkeys(ids(land), 0))
    for name, size in rules.sizes.items():
        key = f"factory_{identifier(name)}"
        target.markers[key] = Marker(key, size.name, size.picture)
    target.placed += [
        Placed(f"factory_{identifier(size)}", territory, _TAG) for territory, size in standing.items()
    ]
    _offer(target, rules)
    _limit(target, rules)
    most = s.VALUE[s.HERE] * rules.most_damage_per_value
    target.define(
        "raid_factory", _HERE.raid(target, _HERE.set_damage(least(most, _HERE.harm + DAMAGE_DEALT)))
    )
    target.define("repair_factory", _HERE.repair(rules.repair_cost))
    by_hand(target, "set_factory_damage", _HERE)
    has_one = FACTORY[s.SPACE].differs("none")
    target.menus.land += [
        Order("Raid the factory", "raid_factory", group="Factory", shown_if=has_one),
        Order(
            f"Repair the factory ({rules.repair_cost})", "repair_factory", group="Factory", shown_if=has_one
        ),
        Order("Set the factory's damage", "set_factory_damage", group="Factory", shown_if=has_one),
    ]
    target.enforce(
        *(
            f"factory.{n}"
            for n in ("sizes", "upgrade", "site", "one-per-territory", "unit-lists", "placement")
        )
    )
    target.enforce("arrival.factory-sites", "arrival.unlimited", "arrival.limited")


def _offer(target: Target, rules: Factories) -> None:
    for name, size in rules.sizes.items():
        if size.cost:
            _sell(target, name, size, size.cost, None)
    for smaller, name in pairwise(rules.sizes):
        if cost := rules.sizes[name].upgrade_cost:
            _sell(target, name, rules.sizes[name], cost, smaller)


def _sell(target: Target, name: str, size: FactorySize, cost: int, smaller: str | None) -> None:
    noun, standing = size.name, FACTORY[s.HERE]
    checks = [
        check_held(s.HERE),
        fault(
            standing.differs(identifier(smaller)),
            "It has no {}.",
            target.game.required(Factories).sizes[smaller].name,
        )
        if smaller
        else fault(standing.differs("none"), "It has a factory already."),
        fault(s.VALUE[s.HERE] < size.least_value, "A {} needs land worth {}.", noun, size.least_value),
        fault(~s.HERE.among(ids(size.sites)), "It is not a site for one.") if size.has_named_sites else (),
    ]
    done = [() if smaller else Set(_NEW, _NEW.plus(s.HERE)), erect(identifier(name))]
    routine = f"{'upgrade' if smaller else 'build'}_factory_{identifier(name)}"
    report = sentence("a {} in {}", noun, s.SPACE_NAME[s.HERE])
    target.define(routine, transaction(checks=checks, price=cost, done=done, report=report))
    label = f"{'Upgrade to' if smaller else 'Build'} {noun} ({cost})"
    target.menus.land.append(Order(label, routine, group="Factory"))


def _limit(target: Target, rules: Factories) -> None:
    size, place = FACTORY[s.SOURCE], s.SPACE_NAME[s.SOURCE]
    makes = any_of(size.equals(identifier(n)) & s.WHAT.among(ids(rules.sizes[n].builds)) for n in rules.sizes)
    homes = [territory for sites in rules.home_sites.values() for territory in sites]
    is_home: Expression = s.SOURCE.among(ids(homes)) & s.FIRST_OWNER[s.SOURCE].equals(s.ACTOR)
    output = s.VALUE[s.SOURCE] - _DAMAGE[s.SOURCE]
    is_made = ~s.WHAT.among(ids(target.game.units_with(NeedsNoFactory)))
    is_made &= ~s.ACTOR.among(ids(each.power for each in target.game.every(Levies)))

    def for_factory_units(hook: Hook, *steps: Steps) -> None:
        target.hook(hook, when(is_made, steps))

    for_factory_units(
        Hook.CHECK_PURCHASE,
        fault(size.equals("none"), "{} has no factory.", place),
        fault(_NEW.holds(s.SOURCE), "The factory in {} was built in this turn.", place),
        fault(~makes, "The factory in {} does not make that.", place),
        fault(
            ~is_home & (_MADE.tally(s.SOURCE) >= output), "The factory in {} has made all that it can.", place
        ),
    )
    if rules.one_home_site_a_turn:
        other = is_home & _HOME_USED.differs("") & ~_HOME_USED.holds(s.SOURCE)
        for_factory_units(Hook.CHECK_PURCHASE, fault(other, "Another home site has been used in this turn."))
        for_factory_units(Hook.PURCHASED, when(is_home, Set(_HOME_USED, _HOME_USED.including(s.SOURCE))))
    for_factory_units(Hook.PURCHASED, Set(_MADE, _MADE.plus(s.SOURCE)))
    target.hook(Hook.UPKEEP, Set(_MADE, ""), Set(_NEW, ""), Set(_HOME_USED, ""))
