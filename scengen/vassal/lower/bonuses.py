"""Strength that only some of a force's units get: from support, and for the way by which they came."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from scengen.ruleset import abilities as can
from scengen.ruleset.combat import ROLES, opponent
from scengen.ruleset.ground import BorderKind
from scengen.vassal.language.expressions import (
    NEVER,
    Expression,
    ListVariable,
    Lookup,
    Variable,
    joined,
    least,
    total,
)
from scengen.vassal.language.steps import Set, Steps, Store, as_long_as, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.battle import ASSESS, NUMBER, SHOOT, attackers, defenders
from scengen.vassal.lower.target import Hook, Target, ids

_SUPPORT, _SWAY = Lookup("Support"), Lookup("Sway")
"""What is left to give in this stage of a battle."""
_CAME = ListVariable("CameAcross")
_LEFT, _BASE = Variable("LeftToFire"), Variable("BaseStrength")


@dataclass(frozen=True)
class _Bonus:
    amount: int
    reach: Variable
    """How many units of the force get it."""
    find_reach: Steps


def lower(target: Target) -> None:
    """A force fires in groups. The first has every bonus, and each later one lacks those that have run out."""
    bonuses = [*_paired(target), *_swayed(target), *_of_approaches(target)]
    target.define("muster_support", _muster_pairs(target), _muster_sways(target))
    group: Steps = [
        Set(NUMBER, _LEFT),
        [when(each.reach > 0, Set(NUMBER, least(NUMBER, each.reach))) for each in bonuses],
        Set(s.STRENGTH, total([_BASE, *((each.reach > 0).then(each.amount, 0) for each in bonuses)])),
        [Set(_LEFT, _LEFT - NUMBER), [Set(each.reach, each.reach - NUMBER) for each in bonuses]],
        when((s.STRENGTH > 0) & (s.DICE > 0), SHOOT),
    ]
    target.define(
        "fire",
        ASSESS,
        [[Set(each.reach, 0), each.find_reach] for each in bonuses],
        [Set(_LEFT, NUMBER), Set(_BASE, s.STRENGTH)],
        as_long_as(_LEFT > 0, target.define("fire_group", group)),
    )


def _muster_pairs(target: Target) -> Iterator[Steps]:
    """A minor nation's units pair only with each other."""
    for giver in target.game.units_with(can.Supports):
        for is_minor in (0, 1):
            key = f"{is_minor}_{identifier(giver)}"
            target.fill(_SUPPORT, {key: 0})
            forces = (f"{power}_{key}" for power in ids(target.game.powers))
            yield Store(_SUPPORT, key, attackers(target.game).among(s.FORCE, forces).count())


def _paired(target: Target) -> Iterator[_Bonus]:
    reach, steps = Variable("Paired"), []
    for giver, support in target.game.abilities(can.Supports).items():
        key = joined(s.IS_MINOR, "_", identifier(giver))
        take: Steps = [
            Set(s.AMOUNT, least(NUMBER - reach, _SUPPORT[key])),
            Store(_SUPPORT, key, _SUPPORT[key] - s.AMOUNT),
            Set(reach, reach + s.AMOUNT),
        ]
        # One that is alone has no other of its kind to support.
        is_alone = s.WHAT.equals(identifier(giver)) & (NUMBER < 2) if giver in support.units else NEVER
        steps.append(when(s.WHAT.among(ids(support.units)) & ~is_alone, take))
    if steps:
        yield _Bonus(1, reach, when(s.ROLE.equals("attack"), steps))


def _muster_sways(target: Target) -> Iterator[Steps]:
    sides = {"attack": attackers(target.game), "defence": defenders()}
    for number, (sway, givers) in enumerate(_sways(target).items()):
        target.fill(_SWAY, {f"{number}_{role}": 0 for role in ROLES})
        for role in (role for role in ROLES if sway.role in (role, "both")):
            there = sides[role].among(s.TYPE, ids(givers)).unless(s.STATUS, s.IS_OUT).count()
            yield Store(
                _SWAY, f"{number}_{opponent(role) if sway.are_enemies else role}", there * sway.number
            )


def _swayed(target: Target) -> Iterator[_Bonus]:
    for number, sway in enumerate(_sways(target)):
        reach, key = Variable(f"Swayed{number}"), joined(f"{number}_", s.ROLE)
        take: Steps = [Set(reach, least(NUMBER, _SWAY[key])), Store(_SWAY, key, _SWAY[key] - reach)]
        yield _Bonus(sway.bonus, reach, when(s.WHAT.among(ids(sway.units)), take))


def _of_approaches(target: Target) -> Iterator[_Bonus]:
    game = target.game
    has_landed = s.IS_SEA[s.ORIGIN].equals(1) & s.IS_SEA[s.HERE].equals(0)
    ways = [
        *(
            (each.bonus, s.WHAT.equals(identifier(name)) & has_landed)
            for name, each in game.abilities(can.Marine).items()
        ),
        *((kind.attack, crosses(kind.links)) for kind in game.every(BorderKind) if kind.attack),
    ]
    for number, (amount, came_so) in enumerate(ways):
        reach, entry = Variable(f"Came{number}"), joined(f"{number}_", s.WHAT_FORCE, "_in_", s.HERE)
        target.hook(Hook.MOVED, when(s.PHASE.equals(s.COMBAT_MOVE) & came_so, Set(_CAME, _CAME.plus(entry))))
        yield _Bonus(
            amount, reach, when(s.ROLE.equals("attack"), Set(reach, least(NUMBER, _CAME.tally(entry))))
        )
    if ways:
        target.hook(Hook.UPKEEP, Set(_CAME, ""))


def crosses(links: Iterable[tuple[str, str]]) -> Expression:
    """A land unit or ship has been dragged straight over one of these borders."""
    both_ways = ("_to_".join(ids(ends)) for link in links for ends in (link, link[::-1]))
    return joined(s.ORIGIN, "_to_", s.HERE).among(both_ways) & s.DOMAIN_OF[s.WHAT].differs("air")


def _sways(target: Target) -> dict[can.Sways, tuple[str, ...]]:
    for each in target.game.sways:
        if each.needs or each.doubled_by:
            target.assist(each.clause, "What an advance adds to a support is left to the players.")
    return {each: givers for each, givers in target.game.sways.items() if not each.needs}
