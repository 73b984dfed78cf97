"""What a power loses to enemy units in the sea zones beside its land."""

from scengen.ruleset.abilities import Blockades
from scengen.ruleset.actions import SCRIPT_DIE
from scengen.ruleset.realms import BLOCKADE_FACES, BlockadeZones
from scengen.vassal.language.expressions import ListVariable, Variable, die, least, listing, total
from scengen.vassal.language.steps import Set, Steps, for_each, repeat, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import holds_capital, powers_in
from scengen.vassal.lower.target import Hook, Target, ids

_ZONE, _SHORE, _FOES = (
    Variable("BlockadeZone", ""),
    Variable("BlockadedShore", ""),
    Variable("Blockaders", ""),
)
_POINTS, _LOSS, _PART, _EACH = (Variable(f"Blockade{name}") for name in ("Points", "Loss", "Part", "Count"))
_LOST = ListVariable("IncomeLostIn")


def lower(target: Target, rule: BlockadeZones) -> None:
    game = target.game
    enemies = s.units_at(_ZONE).matching(s.POWER, _FOES)
    points = (
        enemies.where(s.TYPE, identifier(n)).count() * each.strength
        for n, each in game.abilities(Blockades).items()
    )
    rolled: Steps = [
        Set(_LOSS, 0),
        repeat(
            _EACH,
            _POINTS,
            Set(s.ROLL, die(SCRIPT_DIE)),
            Set(_LOSS, _LOSS + (s.ROLL > BLOCKADE_FACES).then(0, s.ROLL)),
        ),
    ]
    deduct = target.define(
        "blockade_shore",
        Set(_PART, least(_LOSS, s.VALUE[_SHORE] - _LOST.tally(_SHORE))),
        [
            Set(_LOSS, _LOSS - _PART),
            Set(s.AMOUNT, s.AMOUNT - _PART),
            repeat(_EACH, _PART, Set(_LOST, _LOST.plus(_SHORE))),
        ],
        when(
            _PART > 0,
            say("The blockade of {} costs {} in {}.", s.SPACE_NAME[_ZONE], _PART, s.SPACE_NAME[_SHORE]),
        ),
    )
    is_held = s.IS_SEA[_SHORE].equals(0) & s.OWNER[_SHORE].equals(s.WHO)
    is_beside = Variable("BlockadeBites")
    zone = target.define(
        "blockade_zone",
        [Set(is_beside, 0), for_each(_SHORE, s.NEIGHBOURS[_ZONE], when(is_held, Set(is_beside, 1)))],
        when(
            is_beside.equals(1),
            [Set(_POINTS, total([0, *points])), rolled if rule.rolls else Set(_LOSS, _POINTS)],
            for_each(_SHORE, s.NEIGHBOURS[_ZONE], when(is_held, deduct)),
        ),
    )
    every = [
        Set(_FOES, powers_in(game, "war", s.WHO)),
        Set(_LOST, ""),
        for_each(_ZONE, listing(ids(rule.zones)), when(enemies.exist(), zone)),
    ]
    target.hook(Hook.COLLECT, when(~s.WHO.among(ids(rule.immune)) & holds_capital(s.WHO), every))
    target.enforce("blockade.zones")
