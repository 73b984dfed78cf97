"""Naval bases: one on each coast, and a ship is bought in the sea zone that a base faces."""

from scengen.ruleset.buildings import NavalBases
from scengen.vassal.language.expressions import ListVariable, Tally, joined, least, sentence
from scengen.vassal.language.steps import Set, Steps, Store
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.buying import check_held, transaction
from scengen.vassal.lower.families.buildings import DAMAGE_DEALT, Building, by_hand
from scengen.vassal.lower.target import Hook, Marker, Order, Placed, Target, fault

_PORT, _DAMAGE = Tally("Ports"), Tally("PortDamage")
_NEW = ListVariable("NewPorts")
_COAST, _TAG = joined(s.HERE, "_on_", s.CHOICE), joined("port_", s.CHOICE)
_HERE = Building("naval base", _DAMAGE, _COAST, _TAG, _PORT[_COAST].equals(1))


def lower(target: Target, rules: NavalBases) -> None:
    game, layout = target.game, target.layout
    standing = rules.standing
    target.markers["port"] = Marker("port", "naval base", "naval base")
    for territory in filter(game.map.is_passable, game.map.territories):
        for zone in game.graph.coasts(territory):
            key, point = (
                _key(territory, zone),
                layout.coast_points.get((territory, zone), layout.spaces[territory].centre),
            )
            target.fill(_PORT, {key: int((territory, zone) in standing)})
            target.fill(_DAMAGE, {key: 0})
            target.fill(
                spots.PINS, {f"{identifier(territory)}_port_{identifier(zone)}": spots.packed([point])}
            )
            target.menus.by_space[territory] += _orders(key, zone, rules.cost, rules.repair_cost)
            if (territory, zone) in standing:
                target.placed.append(Placed("port", territory, f"port_{identifier(zone)}", point))

    done: Steps = [
        [Store(_PORT, _COAST, 1), Set(_NEW, _NEW.plus(_COAST))],
        [spots.go_to(spots.PINS[joined(s.HERE, "_", _TAG)]), spots.show("port", s.HERE, _TAG, pinned=True)],
    ]
    checks = [check_held(s.HERE), fault(_HERE.exists, "That coast has a base already.")]
    report = sentence("a naval base in {} on {}", s.SPACE_NAME[s.HERE], s.SPACE_NAME[s.CHOICE])
    target.define("build_port", transaction(checks=checks, price=rules.cost, done=done, report=report))
    target.define(
        "raid_port", _HERE.raid(target, _HERE.set_damage(least(rules.most_damage, _HERE.harm + DAMAGE_DEALT)))
    )
    target.define("repair_port", _HERE.repair(rules.repair_cost))
    by_hand(target, "set_port_damage", _HERE)

    coast, is_launch = joined(s.SOURCE, "_on_", s.HERE), s.IS_SEA[s.HERE].equals(1)
    names = (s.SPACE_NAME[s.SOURCE], s.SPACE_NAME[s.HERE])
    target.hook(
        Hook.CHECK_PURCHASE,
        fault(is_launch & _PORT[coast].differs(1), "{} has no naval base on {}.", *names),
        fault(is_launch & _NEW.holds(coast), "The base of {} on {} was built in this turn.", *names),
        fault(
            is_launch & (_DAMAGE[coast] >= rules.closed_at_damage),
            "The base of {} on {} is closed by damage.",
            *names,
        ),
    )
    target.hook(Hook.UPKEEP, Set(_NEW, ""))
    target.enforce("naval-base.coastline", "naval-base.launch", "naval-base.purchase")
    target.assist("naval-base.raid", "A command on the territory rolls the raid and records the damage.")


def _key(territory: str, zone: str) -> str:
    return f"{identifier(territory)}_on_{identifier(zone)}"


def _orders(key: str, zone: str, cost: int, repair_cost: int) -> list[Order]:
    stands, argument, group = _PORT[key].equals(1), identifier(zone), "Naval bases"
    return [
        Order(f"Build a naval base on {zone} ({cost})", "build_port", argument, group, ~stands),
        Order(f"Raid the naval base on {zone}", "raid_port", argument, group, stands),
        Order(f"Repair the naval base on {zone} ({repair_cost})", "repair_port", argument, group, stands),
        Order(f"Set the damage of the base on {zone}", "set_port_damage", argument, group, stands),
    ]
