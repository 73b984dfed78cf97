"""Convoy zones: they change hands whenever the warships in one are all of the other side."""

from scengen.ruleset.mechanisms import Convoys
from scengen.vassal.language.expressions import Variable
from scengen.vassal.language.steps import Set, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import give
from scengen.vassal.lower.target import Hook, Target, ids

_HOLDER_SIDE = Variable("HolderSide", "")


def lower(target: Target, rules: Convoys) -> None:
    game = target.game
    warships = s.units_at(s.HERE).among(
        s.TYPE, ids(name for name, unit in game.units.items() if unit.is_warship)
    )
    first = s.FIRST_OWNER[s.HERE]
    takers = [
        when(
            _HOLDER_SIDE.differs(s.SIDE_OF[power]) & warships.where(s.POWER, power).exist(),
            give(s.SIDE_OF[first].equals(s.SIDE_OF[power]).then(first, power)),
            Set(_HOLDER_SIDE, s.SIDE_OF[power]),
        )
        for power in map(identifier, game.turn_order)
    ]
    only_one_side = ~warships.where(s.SIDE, _HOLDER_SIDE).exist()
    contest = target.define(
        "contest_convoy",
        Set(_HOLDER_SIDE, s.SIDE_OF[s.OWNER[s.HERE]]),
        when(warships.exist(), [when(only_one_side, taker) for taker in takers]),
    )
    target.hook(Hook.SETTLE, when(s.HERE.among(ids(rules.zones)), contest))
    target.enforce("convoy.zones", "convoy.routes", "convoy.defended")
    for clause in ("capture", "liberation", "pass-through"):
        target.assist(
            f"convoy.{clause}", "Automatic where a drag ends. Drop a ship in each zone that it passes."
        )
    target.assist("convoy.submerged", "Leave a submerged submarine where it is: the zone stays as it was.")
