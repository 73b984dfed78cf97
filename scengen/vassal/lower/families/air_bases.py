"""Air bases: building, raiding and repairing them, and the flights that they allow."""

from itertools import pairwise

from scengen.ruleset.buildings import AirBases
from scengen.ruleset.reach import defending
from scengen.vassal.language.expressions import (
    Expression,
    ListVariable,
    Lookup,
    Tally,
    Variable,
    greatest,
    least,
    listing,
    sentence,
)
from scengen.vassal.language.steps import Ask, Set, Steps, Store, Tell, for_each, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.battle import attackers, defenders, volley
from scengen.vassal.lower.buying import check_held, transaction
from scengen.vassal.lower.control import ACTOR_SIDE, QUOTA, SACRIFICED, enemies_at
from scengen.vassal.lower.families.buildings import DAMAGE_DEALT, Building, by_hand
from scengen.vassal.lower.moving import IS_ALLOWED, IS_ATTACKING
from scengen.vassal.lower.target import Hook, Marker, Order, Placed, Target, fault, ids

_BASE, _DAMAGE, _CAPACITY = Lookup("AirBase"), Tally("AirBaseDamage"), Lookup("AirBaseCapacity", 0)
_DEFENDED_BY = Lookup("DefendedBy", "")
_FLOWN, _NEW = ListVariable("Flown"), ListVariable("NewAirBases")
_AIRFIELD, _READY = Variable("Airfield", ""), Variable("Ready")
_TAG, _RUIN = "air_base", "ruin"
_HERE = Building("air base", _DAMAGE, s.HERE, _TAG, _CAPACITY[_BASE[s.HERE]] > 0)


def _room(space: Variable) -> Expression:
    return greatest(0, _CAPACITY[_BASE[space]] - _DAMAGE[space])


def lower(target: Target, rules: AirBases) -> None:
    game = target.game
    standing, spaces = rules.standing, game.map.spaces
    target.fill(_BASE, {identifier(t): identifier(standing[t]) if t in standing else "none" for t in spaces})
    target.fill(_DAMAGE, dict.fromkeys(ids(spaces), 0))
    target.fill(_CAPACITY, {identifier(name): size.capacity for name, size in rules.sizes.items()})
    target.fill(_DEFENDED_BY, {identifier(space): listing(ids(defending(game, space))) for space in spaces})
    for name, size in rules.sizes.items():
        key = f"air_{identifier(name)}"
        target.markers[key] = Marker(key, size.name, size.picture)
    target.markers[_RUIN] = Marker(_RUIN, "destroyed air base", "destroyed base")
    target.placed += [
        Placed(f"air_{identifier(size)}", territory, _TAG) for territory, size in standing.items()
    ]
    for name, size in rules.sizes.items():
        if size.cost:
            _sell(target, rules, name, size.cost, None)
    for smaller, name in pairwise(rules.sizes):
        if cost := rules.sizes[name].upgrade_cost:
            _sell(target, rules, name, cost, smaller)
    _raid(target, rules)
    _fly(target, rules)
    _defend(target, rules)
    _state(target)


def _sell(target: Target, rules: AirBases, name: str, cost: int, smaller: str | None) -> None:
    noun, key = rules.sizes[name].name, identifier(name)
    checks = [
        check_held(s.HERE),
        fault(_BASE[s.HERE].differs(identifier(smaller)), "It has no {} air base.", smaller)
        if smaller
        else fault(_HERE.exists, "It has an air base already."),
    ]
    done = [
        Store(_BASE, s.HERE, key),
        () if smaller else Set(_NEW, _NEW.plus(s.HERE)),
        spots.show(f"air_{key}", s.HERE, _TAG),
        _HERE.set_damage(_HERE.harm),
    ]
    routine = f"{'upgrade' if smaller else 'build'}_air_base_{key}"
    report = sentence("a {} in {}", noun, s.SPACE_NAME[s.HERE])
    target.define(routine, transaction(checks=checks, price=cost, done=done, report=report))
    target.menus.land.append(
        Order(f"{'Upgrade to' if smaller else 'Build'} {noun} ({cost})", routine, group="Air base")
    )


def _raid(target: Target, rules: AirBases) -> None:
    parked = defenders().among(s.TYPE, ids(rules.bombers))
    hit_bombers = target.define(
        "hit_parked_bombers",
        Set(_READY, least(DAMAGE_DEALT, least(parked.count(), _room(s.HERE)))),
        when(
            _READY > 0,
            [Set(QUOTA, _READY), Ask(QUOTA, "How many points go to bombers at the base, one for each?")],
            [Set(QUOTA, least(QUOTA, _READY)), Set(DAMAGE_DEALT, DAMAGE_DEALT - QUOTA)],
            say("Bombers destroyed on the ground: {}.", QUOTA),
            Tell(parked, SACRIFICED),
        ),
    )
    destroy = target.define(
        "destroy_air_base",
        [Store(_BASE, s.HERE, "none"), Store(_DAMAGE, s.HERE, 0), spots.show(_RUIN, s.HERE, _TAG)],
        say("<b>The air base in {} is destroyed.</b>", s.SPACE_NAME[s.HERE]),
    )
    outcome = [
        hit_bombers,
        _HERE.set_damage(_HERE.harm + DAMAGE_DEALT),
        when(_HERE.harm > _CAPACITY[_BASE[s.HERE]], destroy),
    ]
    target.define("raid_air_base", _HERE.raid(target, target.define("air_base_hit", outcome)))
    target.define("repair_air_base", _HERE.repair(rules.repair_cost))
    by_hand(target, "set_air_base_damage", _HERE)
    has_one = _BASE[s.SPACE].differs("none")
    target.menus.land += [
        Order(label, routine, group="Air base", shown_if=has_one)
        for label, routine in (
            ("Raid the air base", "raid_air_base"),
            (f"Repair the air base ({rules.repair_cost})", "repair_air_base"),
            ("Set the air base's damage", "set_air_base_damage"),
        )
    ]


def _fly(target: Target, rules: AirBases) -> None:
    start = s.SPACE_NAME[s.ORIGIN]
    takes_off = s.WHAT.among(ids(rules.aircraft)) & s.IS_SEA[s.ORIGIN].equals(0) & s.ORIGIN.equals(s.BEGAN)
    is_full = _FLOWN.tally(s.ORIGIN) >= _room(s.ORIGIN)
    no_base = _BASE[s.ORIGIN].equals("none") | _NEW.holds(s.ORIGIN)
    if rules.attacks_need_base:
        target.hook(
            Hook.CHECK_MOVE,
            fault(takes_off & IS_ATTACKING & no_base, "{} has no air base to attack from.", start),
            fault(
                takes_off & IS_ATTACKING & is_full,
                "The base in {} has room for {} aircraft.",
                start,
                _room(s.ORIGIN),
            ),
        )
    is_reacting = (
        s.PHASE.equals(s.BATTLES) & s.WHAT.among(ids(rules.fighters)) & s.WHO_SIDE.differs(ACTOR_SIDE)
    )
    flies_out: Steps = [
        fault(no_base, "{} has no air base, so its fighters defend only there.", start),
        fault(
            ~_DEFENDED_BY.listing(s.HERE).holds(s.ORIGIN),
            "That is beyond the reach of the base in {}.",
            start,
        ),
        fault(is_full, "The base in {} has room for {} aircraft.", start, _room(s.ORIGIN)),
        fault(~attackers(target.game).exist(), "Nothing attacks there."),
    ]
    target.hook(
        Hook.CHECK_REACTION,
        when(
            is_reacting & (takes_off | s.HERE.equals(s.BEGAN)), Set(IS_ALLOWED, 1), when(takes_off, flies_out)
        ),
    )
    target.hook(
        Hook.MOVED, when(takes_off & (IS_ATTACKING | is_reacting), Set(_FLOWN, _FLOWN.plus(s.ORIGIN)))
    )
    target.hook(Hook.UPKEEP, Set(_FLOWN, ""), Set(_NEW, ""))
    target.hook(
        Hook.STRENGTH,
        when(s.ROLE.equals("defence") & s.WHAT.among(ids(rules.bombers)), Set(s.DICE, 0)),
    )


def _defend(target: Target, rules: AirBases) -> None:
    fighters = ids(rules.fighters)
    based = enemies_at(_AIRFIELD, ACTOR_SIDE).among(s.TYPE, fighters).count()
    ready = [
        Set(_READY, least(based, _room(_AIRFIELD) - _FLOWN.tally(_AIRFIELD))),
        when(
            _READY > 0,
            Set(QUOTA, QUOTA + _READY),
            say("{} may come from {}.", _READY, s.SPACE_NAME[_AIRFIELD]),
        ),
    ]
    in_reach = when(_AIRFIELD.differs(s.HERE) & (_room(_AIRFIELD) > 0), ready)
    count = target.define(
        "count_defenders", Set(QUOTA, 0), for_each(_AIRFIELD, _DEFENDED_BY[s.HERE], in_reach)
    )
    advice = say("?The defender may drag those fighters to {} before the first roll.", s.SPACE_NAME[s.HERE])
    target.hook(Hook.BATTLE_OPENS, count, when(QUOTA > 0, advice))
    target.define(
        "list_defenders",
        count,
        say("<b>Fighters that can fly to the defence of {}: {}.</b>", s.SPACE_NAME[s.HERE], QUOTA),
    )
    target.define(
        "intercept",
        say("<b>Interception over {}</b>", s.SPACE_NAME[s.HERE]),
        volley(target.game, attackers(target.game).among(s.TYPE, fighters), "attack", "The escorts score"),
        volley(target.game, defenders().among(s.TYPE, fighters), "defence", "The interceptors score"),
    )
    for menu in (target.menus.land, target.menus.sea):
        menu.append(Order("Which fighters can defend here?", "list_defenders"))
    target.menus.land.append(Order("Intercept a raid", "intercept"))


def _state(target: Target) -> None:
    exact = ("sizes", "upgrade", "bombers-never-defend", "destruction", "repair", "rebuild")
    target.enforce(*(f"air-base.{name}" for name in exact))
    checked = "The move check reports, or refuses, "
    for name, note in {
        "capacity": f"{checked}more take-offs in a turn than the base has room for.",
        "combat-move": f"{checked}a combat move from land without a base.",
        "adjacent-defence": "Opening a battle lists the fighters in reach. Drag them there before the first "
        "roll, and back afterwards.",
        "interception": "Drag the fighters to the raid in the Battles phase; a command there rolls for them.",
        "no-base-defence": f"{checked}a flight to the defence from land without a base.",
        "raid": "A command on the territory rolls the raid and records the damage.",
        "parked-bombers": "The raid asks how many points go to bombers, and removes those.",
    }.items():
        target.assist(f"air-base.{name}", note)
