"""An attack by the odds table. The module finds the result; losses and retreats are the players' to choose."""

from scengen.ruleset.counter_game import OddsTable
from scengen.ruleset.ground import BorderKind, Terrain
from scengen.vassal.language.expressions import Lookup, Variable, die, greatest, joined, least, total
from scengen.vassal.language.selections import Pieces
from scengen.vassal.language.steps import Set, Steps, say, when
from scengen.vassal.language.text import as_html
from scengen.vassal.lower import state as s
from scengen.vassal.lower.bonuses import crosses
from scengen.vassal.lower.counters import ground
from scengen.vassal.lower.counters.commanding import check_command
from scengen.vassal.lower.counters.fighting import FIELD, FOUGHT, REFUSE_TO_FIGHT, may_fight
from scengen.vassal.lower.counters.visiting import (
    IS_CUT,
    ITS_STATUS,
    Status,
    called,
    foes_at,
    reveal,
    strength,
    visit,
)
from scengen.vassal.lower.target import Order, Target, fault, ids, if_no_fault

_ATTACK, _DEFENCE, _COLUMN, _SHIFT = map(Variable, ("AttackTotal", "DefenceTotal", "Column", "Shift"))
_NEAR, _WHICH, _ODDS = Variable("NearPattern", ""), Variable("WhichStatus", ""), Variable("OddsColumn")
_HEADING, _RESULT = Lookup("OddsHeading"), Lookup("Result")


def lower(target: Target) -> None:
    game, table = target.game, target.game.counters.combat
    if not isinstance(table, OddsTable):
        return
    target.fill(_HEADING, {str(column): as_html(heading) for column, heading in enumerate(table.headings)})
    for face, row in enumerate(table.rows, 1):
        meanings = (f"<b>{as_html(code)}</b>. {as_html(table.results[code])}" for code in row)
        target.fill(_RESULT, {f"{column}_{face}": text for column, text in enumerate(meanings)})
    near = s.ON_BOARD.matching(s.AT, _NEAR).where(s.KIND, "unit").where(s.POWER, s.ACTOR)
    attackers = near.matching(s.STATUS, _WHICH)
    unused = "|".join(str(int(each)) for each in (Status.FRESH, Status.MOVED, Status.STOPPED))
    rule = game.counters.command
    target.define(
        "attack",
        may_fight(),
        Set(_NEAR, ground.around(FIELD)),
        Set(_WHICH, near.where(s.STATUS, Status.PICKED.value).exist().then(Status.PICKED, unused)),
        fault(~attackers.exist(), "{} has no unit next to it that can attack.", s.POWER_NAME[s.ACTOR]),
        check_command(FIELD) if rule and not rule.for_every_move else (),
        REFUSE_TO_FIGHT,
        if_no_fault(target.define("resolve_attack", _add_up(target, attackers), _look_up(target, table))),
    )
    target.menus.battle.append(Order("Attack this hex", "attack", shortcut="Ctrl+R"))
    is_free = s.WHO.equals(s.ACTOR) & s.PHASE.equals(s.BATTLES) & (ITS_STATUS <= Status.PICKED)
    target.define(
        "pick_to_attack",
        when(~is_free, say("~Refused: a unit attacks once, in its own combat phase.")),
        when(is_free, Set(ITS_STATUS, ITS_STATUS.equals(Status.PICKED).then(Status.MOVED, Status.PICKED))),
    )
    for unit in game.units:
        target.menus.by_unit[unit].insert(
            0, Order("Pick for the next attack", "pick_to_attack", shortcut="Ctrl+P")
        )
    target.assist(
        "hex.combat", "The module adds up, shifts, rolls and reads the table. Players carry out the result."
    )


def _add_up(target: Target, attackers: Pieces) -> Steps:
    game, kinds = target.game, target.game.every(BorderKind)
    is_all_across = [Variable(f"IsAllAcross{number}") for number, _ in enumerate(kinds)]
    across = [
        [
            when(crosses(kind.links), Set(s.STRENGTH, 0 if kind.stops_attacks else s.STRENGTH + kind.attack))
            if kind.stops_attacks or kind.attack
            else (),
            when(~crosses(kind.links), Set(is_all, 0)),
        ]
        for kind, is_all in zip(kinds, is_all_across, strict=True)
    ]
    counted = (s.DICE > 0).then(greatest(0, s.STRENGTH), 0)
    attack = target.define(
        "add_attacker",
        [strength("attack", FIELD), Set(s.ORIGIN, s.HERE), Set(s.HERE, FIELD), across, Set(s.HERE, s.ORIGIN)],
        when(IS_CUT.equals(1), Set(s.STRENGTH, (s.STRENGTH + 1) // 2)),
        [Set(_ATTACK, _ATTACK + counted), Set(ITS_STATUS, Status.FOUGHT), reveal(game)],
        say("{} attacks with {}.", called(game), counted),
    )
    defend = target.define(
        "add_defender",
        [strength("defence", FIELD), Set(_DEFENCE, _DEFENCE + counted), reveal(game)],
        say("{} defends with {}.", called(game), counted),
    )
    shifts = [
        *(FIELD.among(ids(each.spaces)).then(each.shift, 0) for each in game.every(Terrain) if each.shift),
        *(is_all * kind.shift for kind, is_all in zip(kinds, is_all_across, strict=True) if kind.shift),
    ]
    return [
        [Set(FOUGHT, FOUGHT.plus(FIELD)), say("!<b>The attack on {}.</b>", s.SPACE_NAME[FIELD])],
        [Set(_ATTACK, 0), Set(_DEFENCE, 0), [Set(each, 1) for each in is_all_across]],
        [visit(attackers, attack), visit(foes_at(FIELD), defend), Set(_SHIFT, total(shifts))],
    ]


def _look_up(target: Target, table: OddsTable) -> Steps:
    reached = ((_ATTACK * defence >= _DEFENCE * attack).then(1, 0) for attack, defence in table.columns[1:])
    return [
        Set(_ODDS, (_ATTACK > 0).then(total(reached), 0)),
        Set(_COLUMN, greatest(0, least(len(table.columns) - 1, _ODDS + _SHIFT))),
        Set(s.ROLL, die(target.game.dice_sides)),
        say(
            "{} against {} is {}{}. The die shows {}: {}",
            *(_ATTACK, _DEFENCE, _HEADING[_ODDS]),
            _COLUMN.equals(_ODDS).then("", joined(", shifted to ", _HEADING[_COLUMN])),
            *(s.ROLL, _RESULT[joined(_COLUMN, "_", s.ROLL)]),
        ),
    ]
