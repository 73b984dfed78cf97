"""What follows a drag: the range check, the report, and whatever arriving in the space sets off."""

from scengen.ruleset.abilities import AntiAir, SlipsThrough
from scengen.ruleset.mechanisms import Together
from scengen.vassal.language.expressions import ALWAYS, Variable, all_of, joined, least
from scengen.vassal.language.steps import Call, Set, Steps, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import ACTOR_SIDE, SETTLE, kind_of_relation, neutral_fee, relation
from scengen.vassal.lower.facts import OUT_OF_REACH, counted, distance_for_unit
from scengen.vassal.lower.target import Hook, Order, Target, fault, ids, run

IS_ALLOWED = Variable("IsAllowed")
"""Set by a family that lets a unit move out of its turn."""
_TAKING, _IN_HAND, _GONE = Variable("Taking"), Variable("InHand"), Variable("GoneAhead")
"""Of the stack being dragged: how many are to go (0 is all), have yet to be seen to, and have gone."""
_DROPPED_IN, _TOLD = Variable("DroppedIn", ""), Variable("FaultTold", "")
CHECK, ARRIVE, LEAVE = Call("check_move"), Call("arrive"), Call("leave")
IS_ATTACKING = s.PHASE.equals(s.COMBAT_MOVE)
HAS_BEGUN = s.ACTOR.differs(s.NOBODY)


def lower(target: Target) -> None:
    """A unit that has moved from `ORIGIN` to `HERE` is sent back if the check sets `HERE` to `ORIGIN`."""
    name, start, end = s.FORCE_NAME[s.WHAT_FORCE], s.SPACE_NAME[s.ORIGIN], s.SPACE_NAME[s.HERE]
    is_refused = s.FAULT.differs("") & s.MOVE_CHECKS.equals("refuse")
    going = (_TAKING > 0).then(least(_TAKING, _IN_HAND), _IN_HAND)
    is_mover = (
        joined(s.WHO).method("matches", s.MOVERS)
        if target.game.mechanism(Together)
        else s.WHO.equals(s.ACTOR)
    )
    judge = target.define(
        "judge_move",
        Set(s.FAULT, ""),
        Set(s.STEPS, distance_for_unit(target.game, s.ORIGIN, s.HERE)),
        when(
            s.MOVE_CHECKS.differs("off"),
            when(is_mover | ~HAS_BEGUN, target.define("check_own_move", _own_move(target))),
            when(~is_mover & HAS_BEGUN, target.define("check_other_move", _out_of_turn())),
        ),
        when(
            is_refused,
            say("~Refused: {} from {} to {}. {}", name, start, end, s.FAULT),
            Set(s.HERE, s.ORIGIN),
        ),
        when(
            ~is_refused,
            when(
                _GONE.equals(0),
                Set(s.AMOUNT, going),
                say("{}: {} to {}.", counted(s.AMOUNT, s.WHAT_FORCE), start, end),
            ),
            Set(_GONE, _GONE + 1),
            when(
                s.FAULT.differs("") & s.FAULT.differs(_TOLD),
                Set(_TOLD, s.FAULT),
                say("~Against the rules: {}", s.FAULT),
            ),
            when((s.STEPS < OUT_OF_REACH) & s.PHASE.differs(s.BATTLES), Set(s.SPENT, s.SPENT + s.STEPS)),
            when(s.AUTOMATION.equals("on"), run(Hook.MOVED)),
        ),
    )
    # The engine drops a whole stack, and then gives each unit its command in turn.
    in_hand = s.ON_BOARD.where(s.AT, s.ORIGIN).where(s.FORCE, s.WHAT_FORCE).where(s.SPACE, s.HERE)
    stays = (_TAKING > 0) & (_GONE >= _TAKING)
    target.define(
        "check_move",
        [Set(_IN_HAND, in_hand.count()), Set(_DROPPED_IN, s.HERE)],
        when(stays, Set(s.HERE, s.ORIGIN)),
        when(s.HERE.differs(s.ORIGIN), judge),
    )
    has_moved = s.ORIGIN.differs("") & s.HERE.differs(s.ORIGIN) & s.IS_GONE.equals(0)
    target.define(
        "arrive",
        when(has_moved & s.AUTOMATION.equals("on"), run(Hook.ARRIVED)),
        when(
            s.ORIGIN.equals("") | (_IN_HAND < 2),
            when(
                s.ORIGIN.differs(""), Set(s.HERE, _DROPPED_IN), Set(_TAKING, 0), Set(_GONE, 0), Set(_TOLD, "")
            ),
            when(HAS_BEGUN, SETTLE, Set(s.HERE, s.ORIGIN), when(s.HERE.differs(""), SETTLE)),
        ),
    )
    for number in range(10):
        amount = number or "all"
        target.define(
            f"take_{number}", Set(_TAKING, number), say("!The next stack that is dragged moves {}.", amount)
        )
        target.menus.taking.append(Order(f"Take {amount}", f"take_{number}", shortcut=f"Ctrl+{number}"))
    target.define("leave", say("{} leaves the game in {}.", name, end), when(HAS_BEGUN, SETTLE))
    offer_settings(target)


def offer_settings(target: Target) -> None:
    for mode in ("off", "warn", "refuse"):
        target.define(f"move_checks_{mode}", Set(s.MOVE_CHECKS, mode), say("Move checks: {}.", mode))
        target.menus.settings.append(Order(f"Move checks: {mode}", f"move_checks_{mode}"))
    for mode in ("on", "off"):
        target.define(f"automation_{mode}", Set(s.AUTOMATION, mode), say("Automatic rules: {}.", mode))
        target.menus.settings.append(Order(f"Automatic rules: {mode}", f"automation_{mode}"))


def _own_move(target: Target) -> Steps:
    game = target.game
    is_land_unit, is_afloat = s.DOMAIN_OF[s.WHAT].equals("land"), s.IS_SEA[s.HERE].equals(1)
    friends = s.units_at(s.HERE).where(s.SIDE, s.WHO_SIDE)
    room = friends.sum(s.CAPACITY) - friends.sum(s.SIZE)
    with_holder = relation(s.WHO, s.OWNER[s.HERE])
    guns = s.WHAT.among(ids(game.units_with(AntiAir)))
    fee = neutral_fee(game)
    passable = (name for name, kind in game.relation_kinds.items() if kind.may.get("enter"))
    has_passage = kind_of_relation(s.WHO, s.OWNER[s.HERE]).among(ids(passable))
    return [
        Set(s.ALLOWANCE, s.RANGE[s.WHAT]),
        run(Hook.ALLOWANCE),
        fault(s.STEPS >= OUT_OF_REACH, "It has no way there."),
        # A retreat goes back one space, whatever movement is left.
        fault(s.PHASE.equals(s.BATTLES) & (s.STEPS > 1), "A retreat goes to an adjacent space."),
        fault(
            s.PHASE.differs(s.BATTLES) & (s.SPENT + s.STEPS > s.ALLOWANCE),
            "It needs {} moves, and has {} left.",
            s.STEPS,
            (s.SPENT > s.ALLOWANCE).then(0, s.ALLOWANCE - s.SPENT),
        ),
        [
            fault(
                is_land_unit
                & is_afloat
                & s.IS_SEA[s.ORIGIN].equals(0)
                & s.WHAT.equals(identifier(name))
                & (room < unit.size),
                "No transport there has room for it.",
            )
            for name, unit in game.units.items()
            if unit.domain == "land"
        ],
        fault(guns & IS_ATTACKING, "Guns move only in the non-combat move."),
        fault(
            ~is_afloat & with_holder.equals("peace") & ~has_passage,
            "It is at peace with {}.",
            s.POWER_NAME[s.OWNER[s.HERE]],
        ),
        fault(
            s.PHASE.equals(s.NON_COMBAT_MOVE) & ~is_afloat & with_holder.equals("war"),
            "A non-combat move cannot end on enemy land.",
        ),
        fault(
            is_land_unit & ~is_afloat & s.OWNER[s.HERE].equals(s.NOBODY) & (s.CASH[s.WHO] < fee),
            "Entering a neutral costs {}.",
            fee,
        )
        if fee
        else (),
        _canals(target),
        run(Hook.CHECK_MOVE),
    ]


def _canals(target: Target) -> Steps:
    """A drag has no path, so only one from end to end of a canal is seen."""
    checks = []
    for name, canal in target.game.map.canals.items():
        held = all_of(s.SIDE_OF[s.OWNER[key]].equals(s.WHO_SIDE) for key in ids(canal.controlled_by))
        passes = s.ORIGIN.among(ids(canal.joins)) & s.HERE.among(ids(canal.joins))
        slipping = (unit for unit, each in target.game.abilities(SlipsThrough).items() if name in each.canals)
        passes &= ~s.WHAT.among(ids(slipping))
        if held != ALWAYS:
            checks.append(
                fault(s.DOMAIN_OF[s.WHAT].equals("sea") & passes & ~held, "{} is closed to it.", name)
            )
    return checks


def _out_of_turn() -> Steps:
    is_carried = (
        s.IS_SEA[s.ORIGIN].equals(1) & s.IS_SEA[s.HERE].equals(1) & s.DOMAIN_OF[s.WHAT].differs("sea")
    )
    return [
        Set(IS_ALLOWED, (is_carried & s.WHO_SIDE.equals(ACTOR_SIDE)).then(1, 0)),
        run(Hook.CHECK_REACTION),
        fault(IS_ALLOWED.equals(0), "It is the turn of {}.", s.POWER_NAME[s.ACTOR]),
    ]
