"""The open battle, fought stage by stage in the order of the core's procedure."""

from typing import assert_never

from scengen.ruleset.combat import ROLES, Fire, Volley, opponent, procedure
from scengen.ruleset.mechanisms import ShortBattles
from scengen.vassal.language.expressions import (
    NEVER,
    Expression,
    ListVariable,
    Variable,
    any_of,
    joined,
    repeated,
    sentence,
)
from scengen.vassal.language.steps import Call, Hotkey, Set, Steps, Store, as_long_as, for_each, say, when
from scengen.vassal.lower import aiming, armies, battle, guiding, pending
from scengen.vassal.lower import state as s
from scengen.vassal.lower.armies import ARMY, side
from scengen.vassal.lower.battle_sheet import ADVICE, FIELD, HEADLINE, SHOW
from scengen.vassal.lower.carrying import DROWN
from scengen.vassal.lower.control import SETTLE
from scengen.vassal.lower.target import Hook, Order, Target, ids, run

APPROACHES = ListVariable("Approaches")
"""Each step of this combat move by a unit that does not fly, as `END_from_START`."""
BATTLE_ROUND, NEXT_STAGE = Variable("BattleRound"), Variable("NextStage", "")
OUTCOME, TAKE_LOSSES, FINISH = Variable("Outcome", ""), Call("take_losses"), Call("finish_battle")
ROUND_STAGE, IS_OPEN = "round_stage_0", FIELD.differs("")
_OPENED = ListVariable("BattlesOpened")
_WANTED, _ZONE = Variable("WantedBattle", ""), Variable("Offshore", "")
_IS_PAUSED, _IS_STALLED, _PATIENCE = Variable("IsPaused"), Variable("IsStalled"), Variable("Patience")
_MOST_STAGES = 200
_HAS_LOSSES = any_of(armies.all_losses(role).differs("") for role in ROLES)


def approached_from(space: Variable) -> Expression:
    return APPROACHES.holds(joined(FIELD, "_from_", space))


def in_open_battle(*steps: Steps) -> Steps:
    return [when(~IS_OPEN, say("~No battle is open.")), when(IS_OPEN, Set(s.HERE, FIELD), steps)]


def lower(target: Target) -> None:
    is_one_step = s.NEIGHBOURS.listing(s.HERE).holds(s.ORIGIN) & s.DOMAIN_OF[s.WHAT].differs("air")
    approach = Set(APPROACHES, APPROACHES.including(joined(s.HERE, "_from_", s.ORIGIN)))
    target.hook(Hook.MOVED, when(s.PHASE.equals(s.COMBAT_MOVE) & is_one_step, approach))
    target.hook(Hook.UPKEEP, Set(APPROACHES, ""), Set(_OPENED, ""))
    _open(target, _stages(target))
    _end(target)
    go_on = target.define(
        "go_on",
        TAKE_LOSSES,
        [Set(_IS_PAUSED, 0), when(IS_OPEN, battle.CLEAR_DICE)],
        as_long_as(IS_OPEN & _IS_PAUSED.equals(0), Call(NEXT_STAGE)),
    )
    advice = _HAS_LOSSES.then(
        "Click a kind of unit to lose one of it instead. Any button takes the losses shown.",
        "Nothing is waiting to be lost.",
    )
    shown: Steps = when(IS_OPEN, Set(ADVICE, advice), _headline(), SHOW)
    target.define("roll_battle", in_open_battle(go_on, shown))
    keep_on = as_long_as(IS_OPEN & (_PATIENCE > 0), Set(_PATIENCE, _PATIENCE - 1), go_on)
    target.define("fight_to_the_end", in_open_battle(Set(_PATIENCE, _MOST_STAGES), keep_on, shown))
    target.menus.battle += [
        Order("Next battle", "next_battle", shortcut="Ctrl+F"),
        Order("Roll", "roll_battle", shortcut="Ctrl+R"),
        Order("Fight to the end", "fight_to_the_end", shortcut="Ctrl+E"),
    ]
    for menu in (target.menus.land, target.menus.sea):
        menu.insert(0, Order("Open the battle here", "open_battle", shortcut="Ctrl+O"))


def _is_last_round(target: Target) -> Expression:
    limit = target.game.mechanism(ShortBattles)
    return limit.rounds <= BATTLE_ROUND if limit else NEVER


def _headline() -> Steps:
    number = (BATTLE_ROUND > 0).then(joined(", round ", BATTLE_ROUND), "")
    return Set(HEADLINE, sentence("Battle in {}{}", s.SPACE_NAME[FIELD], number))


def _open(target: Target, first_stage: str) -> None:
    begin = target.define(
        "begin_battle",
        [Set(FIELD, s.HERE), Set(BATTLE_ROUND, 0), Set(_IS_STALLED, 0), _headline()],
        Set(NEXT_STAGE, _OPENED.holds(FIELD).then(ROUND_STAGE, first_stage)),
        Set(ADVICE, "Roll one stage at a time, or fight to the end with the cheapest losses."),
        say("!<b>Battle in {}</b>", s.SPACE_NAME[FIELD]),
        [battle.CLEAR_DICE, run(Hook.BATTLE_OPENS), SHOW],
    )
    leave = target.define("leave_battle", when(IS_OPEN, Set(s.HERE, FIELD), TAKE_LOSSES, Set(FIELD, "")))
    has_both = ARMY["attack"].differs("") & ARMY["defence"].differs("")
    open_battle = target.define(
        "open_battle",
        Set(_WANTED, s.HERE),
        when(
            FIELD.differs(_WANTED),
            [leave, Set(s.HERE, _WANTED), armies.MUSTER],
            when(~has_both, say("~There is no battle in {}.", s.SPACE_NAME[s.HERE])),
            when(has_both, begin),
        ),
        when(IS_OPEN, guiding.look_at(FIELD), Hotkey(guiding.showing(s.BATTLE))),
    )
    target.define(
        "next_battle",
        when(IS_OPEN, Set(s.HERE, FIELD), TAKE_LOSSES),
        when(
            ~IS_OPEN & pending.PENDING.equals(""),
            say("No battle is waiting."),
            Hotkey(guiding.hiding(s.BATTLE)),
        ),
        when(
            IS_OPEN | pending.PENDING.differs(""),
            Set(s.HERE, IS_OPEN.then(FIELD, pending.PENDING.first())),
            open_battle,
        ),
    )
    is_waiting = s.PHASE.equals(s.BATTLES) & pending.PENDING.differs("")
    target.hook(Hook.PHASE_START, when(is_waiting, Call("next_battle")))
    target.hook(Hook.PHASE_END, leave, when(s.PHASE.equals(s.BATTLES), Hotkey(guiding.hiding(s.BATTLE))))


def _end(target: Target) -> None:
    remaining = pending.NAMES.equals("").then(
        "No battle is waiting.", sentence("Still to fight: {}.", pending.NAMES)
    )
    target.define(
        "finish_battle",
        [Set(HEADLINE, sentence("{}: {}", s.SPACE_NAME[FIELD], OUTCOME)), say("<b>{}.</b>", HEADLINE), SHOW],
        [Set(pending.FOUGHT, pending.FOUGHT.including(FIELD)), Set(FIELD, ""), pending.UNMARK],
        [DROWN, SETTLE],
        [pending.LIST, Set(ADVICE, remaining)],
    )
    is_gone = {role: ARMY[role].equals("") for role in ROLES}
    outcome = is_gone["attack"].then(
        is_gone["defence"].then("neither side is left", "the defender holds"),
        is_gone["defence"].then(
            "the attacker wins",
            _is_last_round(target).then("both sides stay", "neither side can hit the other"),
        ),
    )
    target.define(
        "take_losses",
        [armies.BURY, armies.MUSTER, [Store(armies.UNHIT, role, ARMY[role]) for role in ROLES]],
        when(any_of(is_gone.values()) | _IS_STALLED.equals(1), Set(OUTCOME, outcome), FINISH),
        when(IS_OPEN & _PATIENCE.equals(0), SHOW),
        when(~IS_OPEN, Set(_PATIENCE, 0)),
    )


def _stages(target: Target) -> str:
    """Each is a routine that names the next. Gives the first."""
    rules = procedure(target.game)
    stages = {f"opening_stage_{n}": stage for n, stage in enumerate(rules.opening)}
    stages |= {f"round_stage_{n}": stage for n, stage in enumerate(rules.each_round)}
    first, *later = stages
    new_round = [
        Set(BATTLE_ROUND, BATTLE_ROUND + 1),
        Set(battle.SHOTS, 0),
        say("<u>Round {}</u>", BATTLE_ROUND),
    ]
    for number, (name, following) in enumerate(zip(stages, [*later, ROUND_STAGE], strict=True)):
        is_last = number == len(later)
        target.define(
            name,
            Set(_OPENED, _OPENED.including(FIELD)),
            new_round if name == ROUND_STAGE else (),
            battle.MUSTER_SUPPORT,
            [target.define(f"{name}_{n}", _fire(target, volley)) for n, volley in enumerate(stages[name])],
            Set(NEXT_STAGE, following),
            [
                Set(_IS_PAUSED, 1),
                Set(_IS_STALLED, (battle.SHOTS.equals(0) | _is_last_round(target)).then(1, 0)),
            ]
            if is_last
            else when(_HAS_LOSSES, Set(_IS_PAUSED, 1)),
        )
    return first


def _fire(target: Target, volley: Volley) -> Steps:
    troops, kinds = armies.troops(target.game), ids(volley.units)
    aim = volley.only_at.value if volley.only_at else armies.ANY
    hits = when(battle.TOTAL > 0, side(opponent(volley.role)), Set(armies.AIM, aim), armies.PROPOSE)
    match volley.fire:
        case Fire.CLOSE:
            firing = troops.among(s.TYPE, kinds)
            steps: Steps = [
                side(volley.role),
                when(firing.exist(), battle.volley(target.game, firing, volley.role, volley.title), hits),
            ]
            if watchers := volley.if_facing or volley.unless_facing:
                is_faced = troops.among(s.TYPE, ids(watchers)).exist()
                return [side(opponent(volley.role)), when(is_faced if volley.if_facing else ~is_faced, steps)]
            return steps
        case Fire.FROM_THE_SEA:
            ships = s.units_at(_ZONE).where(s.POWER, s.ACTOR).among(s.TYPE, kinds)
            is_ready = s.IS_SEA[_ZONE].equals(1) & approached_from(_ZONE) & ~pending.FOUGHT.holds(_ZONE)
            shell: Steps = [
                Set(pending.FOUGHT, pending.FOUGHT.plus(_ZONE)),
                battle.volley(target.game, ships, volley.role, volley.title),
                hits,
            ]
            shore = for_each(_ZONE, s.NEIGHBOURS[s.HERE], when(is_ready & ships.exist(), shell))
            return when(s.IS_SEA[s.HERE].equals(0), shore)
        case Fire.SPENT:
            unhit, key = armies.UNHIT.listing(volley.role), f"{volley.role}_{armies.ANY}"
            spend: Steps = [
                Store(
                    armies.LOSSES,
                    key,
                    joined(armies.LOSSES[key], repeated(s.WHAT_FORCE, unhit.tally(s.WHAT_FORCE))),
                ),
                Store(armies.UNHIT, volley.role, unhit.without(s.WHAT_FORCE)),
            ]
            return [side(volley.role), battle.each_force(troops.among(s.TYPE, kinds), spend)]
        case Fire.AT_EACH_AIRCRAFT | Fire.AIMED | Fire.AIMED_EACH_ROUND:
            down: Steps = [
                Set(armies.DOOMED, battle.SHOT_DOWN),
                armies.REMOVE,
                armies.MUSTER,
                Set(_IS_PAUSED, 1),
            ]
            return [
                battle.GUNS
                if volley.fire is Fire.AT_EACH_AIRCRAFT
                else aiming.fire(volley.role, volley.fire),
                when(battle.TOTAL > 0, down),
            ]
        case _:
            assert_never(volley.fire)
