"""The ways out of a battle that is not decided: the attacker retreats, or submarines submerge."""

from scengen.ruleset.abilities import DetectsSubmarines, Submerges
from scengen.ruleset.combat import Role, opponent
from scengen.vassal.language.expressions import Variable, sentence
from scengen.vassal.language.steps import Set, Steps, Tell, for_each, say, when
from scengen.vassal.lower import armies
from scengen.vassal.lower import state as s
from scengen.vassal.lower.battle import STOOD_DOWN, attackers
from scengen.vassal.lower.carrying import GOAL, SENT
from scengen.vassal.lower.control import ACTOR_SIDE, enemies_at
from scengen.vassal.lower.fighting import (
    BATTLE_ROUND,
    FINISH,
    IS_OPEN,
    NEXT_STAGE,
    OUTCOME,
    ROUND_STAGE,
    TAKE_LOSSES,
    approached_from,
    in_open_battle,
)
from scengen.vassal.lower.target import REFUSE, Order, Target, fault, ids, if_no_fault

_BEHIND, _REFUGE = Variable("Behind", ""), Variable("Refuge", "")


def lower(target: Target) -> None:
    _retreat(target)
    if target.game.units_with(Submerges):
        _submerge(target, "attack", "Attacker submerges")
        _submerge(target, "defence", "Defender submerges")


def _between_rounds(checks: Steps, done: Steps) -> Steps:
    is_early = BATTLE_ROUND.equals(0) | NEXT_STAGE.differs(ROUND_STAGE)
    attempt = [
        [Set(s.FAULT, ""), fault(is_early, "That comes after a round of the battle."), checks],
        REFUSE,
        if_no_fault(done),
    ]
    return in_open_battle(TAKE_LOSSES, when(IS_OPEN, attempt))


def _retreat(target: Target) -> None:
    """A longer drag has no path, so failing a known approach any safe neighbour serves."""
    is_alike = s.IS_SEA[_BEHIND].equals(s.IS_SEA[s.HERE])
    is_friendly = s.IS_SEA[_BEHIND].equals(1) | s.SIDE_OF[s.OWNER[_BEHIND]].equals(ACTOR_SIDE)
    is_safe = is_alike & is_friendly & ~enemies_at(_BEHIND, ACTOR_SIDE).where(s.FIGHTS, 1).exist()
    has_landed = s.IS_SEA[s.HERE].equals(0) & s.IS_SEA[_BEHIND].equals(1) & approached_from(_BEHIND)
    grounded = attackers(target.game).unless(s.DOMAIN, "air").unless(s.STATUS, s.IS_OUT)
    find_way = target.define(
        "find_way_back",
        Set(_REFUGE, ""),
        for_each(
            _BEHIND,
            s.NEIGHBOURS[s.HERE],
            fault(has_landed, "Units that landed from the sea cannot withdraw."),
            when(is_safe & (_REFUGE.equals("") | approached_from(_BEHIND)), Set(_REFUGE, _BEHIND)),
        ),
        fault(_REFUGE.equals("") & grounded.exist(), "There is nowhere to withdraw to."),
    )
    withdraw = target.define(
        "withdraw",
        Set(OUTCOME, "the attacker withdraws"),
        when(
            grounded.exist(),
            Set(OUTCOME, sentence("{} to {}", OUTCOME, s.SPACE_NAME[_REFUGE])),
            [Set(GOAL, _REFUGE), Tell(grounded, SENT)],
        ),
        Tell(attackers(target.game), STOOD_DOWN),
        FINISH,
    )
    target.define("retreat", _between_rounds(find_way, withdraw))
    target.menus.battle.append(Order("Retreat", "retreat", shortcut="Ctrl+K"))


def _submerge(target: Target, role: Role, label: str) -> None:
    game, troops = target.game, armies.troops(target.game)
    divers = troops.among(s.TYPE, ids(game.units_with(Submerges)))
    hunters = troops.among(s.TYPE, ids(game.units_with(DetectsSubmarines)))
    checks: Steps = [
        [
            armies.side(opponent(role)),
            fault(hunters.exist(), "An enemy ship keeps the submarines from submerging."),
        ],
        [armies.side(role), fault(~divers.exist(), "That side has nothing there that can submerge.")],
    ]
    done: Steps = [
        say("Submarines that submerge: {}.", divers.count()),
        Tell(divers, STOOD_DOWN),
        TAKE_LOSSES,
    ]
    target.define(f"submerge_{role}", _between_rounds(checks, done))
    target.menus.battle.append(Order(label, f"submerge_{role}"))
