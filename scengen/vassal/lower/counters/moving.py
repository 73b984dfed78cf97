"""What follows the drag of a counter: the check, the report, and the taking of ground."""

from scengen.ruleset.counter_game import StepDice
from scengen.ruleset.ground import BorderKind, Stacking
from scengen.vassal.language.expressions import NEVER, Variable
from scengen.vassal.language.steps import Call, Set, Steps, say, when
from scengen.vassal.lower import state as s
from scengen.vassal.lower.bonuses import crosses
from scengen.vassal.lower.control import SETTLE, pay, relation
from scengen.vassal.lower.counters import ground
from scengen.vassal.lower.counters.commanding import check_command
from scengen.vassal.lower.counters.ground import CELL, IS_HELD, IS_PORT, NO_WAY
from scengen.vassal.lower.counters.visiting import (
    FOES,
    ITS_STATUS,
    Status,
    afterwards,
    called,
    figure,
    find_foes,
    foes_at,
    send_to,
)
from scengen.vassal.lower.moving import HAS_BEGUN, offer_settings
from scengen.vassal.lower.target import Hook, Target, fault, ids, run

DROPPED_IN, DROPPED_ON, JUDGE = Variable("DroppedIn", ""), Variable("DroppedOn", ""), Call("judge_move")
"""The id of a space; and outside the grid, the name of a box."""
_FROM, _TO, _APART = Variable("FromCell"), Variable("ToCell"), Variable("Apart")
_IS_ENGAGING, _IS_IN_ZONE, _IS_BY_SEA = Variable("IsEngaging"), Variable("IsInZone"), Variable("IsBySea")
_NEAR, _IS_HOSTILE = Variable("NearPattern", ""), Variable("IsHostile")


def lower(target: Target) -> None:
    game, name = target.game, called(target.game)
    start, end = s.SPACE_NAME[s.ORIGIN], s.SPACE_NAME[s.HERE]
    is_refused = s.FAULT.differs("") & s.MOVE_CHECKS.equals("refuse")
    settle = target.define("settle_drop", Set(s.HERE, DROPPED_IN), SETTLE)
    checked: Steps = ()
    if game.counters.is_refereed:
        checked = when(HAS_BEGUN & s.MOVE_CHECKS.differs("off"), _check(target))
        offer_settings(target)
    step = target.define(
        "make_move",
        [Set(s.FAULT, ""), Set(s.STEPS, 0), Set(_IS_BY_SEA, 0), Set(_IS_IN_ZONE, 0), Set(_IS_ENGAGING, 0)],
        checked,
        when(is_refused, say("~Refused: {} from {} to {}. {}", name, start, end, s.FAULT), send_to(s.ORIGIN)),
        when(
            ~is_refused,
            say("{}: {} to {}.", name, start, end),
            when(s.FAULT.differs(""), say("~Against the rules: {}", s.FAULT)),
            when(HAS_BEGUN, _record(target), afterwards(settle)),
        ),
    )
    target.define(
        "judge_move",
        [Set(s.ORIGIN, s.HERE), Set(s.HERE, DROPPED_IN)],
        when(
            s.HERE.equals(""),
            say("{} goes from {} to {}.", name, start, DROPPED_ON.equals("").then("the edge", DROPPED_ON)),
        ),
        when(s.HERE.differs("") & s.ORIGIN.equals(""), say("{} is put in {} by hand.", name, end)),
        when(s.HERE.differs("") & s.ORIGIN.differs(""), step),
    )
    target.assist(
        "hex.movement",
        "The move check counts the cheapest way. A drag has no path, so go round enemies yourselves.",
    )
    target.assist("hex.zones", "The move check sees the hex where a drag starts, and the one where it ends.")
    target.assist("hex.sea-moves", "Drag the unit from port to port. The move check knows it, and pays.")


def _record(target: Target) -> Steps:
    sea = target.game.counters.sea_moves
    stops = _IS_IN_ZONE.equals(1) | _IS_ENGAGING.equals(1) | _IS_BY_SEA.equals(1)
    paid: Steps = [pay(s.WHO, sea.cost), say("The sea move costs {}.", sea.cost)] if sea and sea.cost else ()
    return [
        when(ITS_STATUS < Status.PICKED, Set(ITS_STATUS, stops.then(Status.STOPPED, Status.MOVED))),
        Set(s.SPENT, s.SPENT + (s.STEPS < NO_WAY).then(s.STEPS, 0)),
        when(_IS_BY_SEA.equals(1), paid),
    ]


def _check(target: Target) -> Call:
    """In a game of blocks no fault gives a figure, which would tell the enemy what the block is."""
    game, rules = target.game, target.game.counters
    owner = relation(s.WHO, s.OWNER[s.HERE])
    is_moving = s.WHO.equals(s.ACTOR) & s.PHASE.equals(s.COMBAT_MOVE)
    limit = game.mechanism(Stacking)
    stacked = s.units_at(s.HERE).where(s.POWER, s.WHO).among(s.TYPE, ids(limit.units)) if limit else None
    # The result of an odds table may move the units of either side.
    follows_a_battle = NEVER if isinstance(rules.combat, StepDice) else s.PHASE.equals(s.BATTLES)
    return target.define(
        "check_move",
        [find_foes(game, s.WHO), Set(_FROM, CELL[s.ORIGIN]), Set(_TO, CELL[s.HERE])],
        [
            Set(_APART, ground.apart(_FROM, _TO)),
            Set(s.STEPS, NO_WAY),
            Set(_IS_ENGAGING, foes_at(s.HERE).exist().then(1, 0)),
        ],
        Set(_IS_HOSTILE, (IS_HELD[s.HERE].equals(1) & owner.equals("war")).then(1, 0)),
        when(ground.radius(game) >= _APART, Set(s.STEPS, ground.ticks(game, _FROM, _TO))),
        fault(~is_moving & ~follows_a_battle, "It moves in the movement phase of {}.", s.POWER_NAME[s.WHO]),
        when(is_moving, _own_move(target)),
        fault(~is_moving & (s.STEPS >= NO_WAY), "It has no way there."),
        ()
        if isinstance(rules.combat, StepDice)
        else fault(_IS_ENGAGING.equals(1), "There is an enemy in that hex."),
        fault(owner.equals("peace"), "It is at peace with {}.", s.POWER_NAME[s.OWNER[s.HERE]]),
        fault(s.WHAT.among(ids(limit.units)) & (stacked.count() >= limit.most), "That hex is full.")
        if limit and stacked
        else (),
        when(is_moving, run(Hook.CHECK_MOVE)),
    )


def _own_move(target: Target) -> Call:
    game, rules = target.game, target.game.counters
    is_attack = _IS_ENGAGING.equals(1) | _IS_HOSTILE.equals(1)
    is_too_far = (s.STEPS >= NO_WAY) | (
        (s.SPENT + s.STEPS > s.ALLOWANCE) & ((s.SPENT > 0) | (_APART > 1) | s.ALLOWANCE.equals(0))
    )
    commanded: Steps = ()
    if rules.command and rules.command.for_every_move:
        commanded = when(s.SPENT.equals(0), check_command(s.ORIGIN))
    elif rules.command and isinstance(rules.combat, StepDice):
        commanded = when(is_attack, check_command(s.HERE))
    closed = [link for kind in game.every(BorderKind) if kind.stops_attacks for link in kind.links]
    return target.define(
        "check_own_move",
        Set(s.ALLOWANCE, figure("move") * ground.ticks_in_a_move(game)),
        fault(ITS_STATUS >= Status.STOPPED, "It has had to stop."),
        when(
            is_too_far,
            _by_sea(target),
            fault(_IS_BY_SEA.equals(0), "That is too far for it, or there is no way."),
        ),
        fault(
            is_attack & (_APART > 1) & _IS_BY_SEA.equals(0), "Enter an enemy’s hex from the one next to it."
        ),
        fault(is_attack & crosses(closed), "No attack crosses that hexside.") if closed else (),
        _zones(target),
        commanded,
    )


def _by_sea(target: Target) -> Steps:
    if (rule := target.game.counters.sea_moves) is None:
        return ()
    starts = (
        IS_PORT[s.ORIGIN].equals(1)
        & relation(s.WHO, s.OWNER[s.ORIGIN]).equals("alliance")
        & s.SPENT.equals(0)
    )
    is_friendly = relation(s.WHO, s.OWNER[s.HERE]).equals("alliance")
    return when(
        starts
        & IS_PORT[s.HERE].equals(1)
        & s.DOMAIN_OF[s.WHAT].equals("land")
        & (is_friendly | (rule.landing_range >= _APART)),
        Set(_IS_BY_SEA, 1),
        fault(s.CASH[s.WHO] < rule.cost, "A sea move costs {}.", rule.cost),
    )


def _zones(target: Target) -> Steps:
    rules = target.game.counters
    if rules.zones is None:
        return ()
    exerting = ids(unit for unit, troop in rules.troops.items() if troop.exerts_zone)
    watchers = (
        s.ON_BOARD.matching(s.AT, _NEAR)
        .matching(s.POWER, FOES)
        .unless(s.POWER, s.NOBODY)
        .among(s.TYPE, exerting)
    )
    slips = _IS_IN_ZONE.equals(1) & _APART.equals(1) & _IS_ENGAGING.equals(0)
    return target.define(
        "check_zones",
        [Set(_NEAR, ground.around(s.HERE)), Set(_IS_IN_ZONE, watchers.exist().then(1, 0))],
        when(
            NEVER if rules.zones.zone_to_zone else slips,
            Set(_NEAR, ground.around(s.ORIGIN)),
            fault(watchers.exist(), "It may not move from one zone of control straight into another."),
        ),
    )
