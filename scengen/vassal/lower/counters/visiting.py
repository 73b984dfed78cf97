"""How a routine works on one counter after another.

A counter holds little but its state, so that hundreds of them save and load quickly. When it is visited, it copies
that state into variables, runs the visitor, and copies them back. So a visitor must never start a visit of its own.
"""

from enum import IntEnum

from scengen.ruleset import Ruleset
from scengen.vassal.language.expressions import Expression, Lookup, Own, Value, Variable, joined
from scengen.vassal.language.selections import Pieces
from scengen.vassal.language.steps import Call, Set, Steps, Tell, say, when
from scengen.vassal.language.text import as_html, identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import powers_in
from scengen.vassal.lower.facts import power_id
from scengen.vassal.lower.target import Hook, Order, Target, run


class Status(IntEnum):
    FRESH = 1
    MOVED = 2
    STOPPED = 3
    PICKED = 4
    FOUGHT = 5
    ACTIVE = 6
    STRUCK = 7


LEVEL, USED, CUT, SHOWN, NAME = map(Own, ("Level", "Used", "Cut", "Shown", "Formation"))
ITS_LEVEL, ITS_STATUS, IS_CUT = Variable("ItsLevel"), Variable("ItsStatus"), Variable("IsCut")
IS_SHOWN, ITS_NAME = Variable("IsShown"), Variable("ItsName", "")
"""`IS_SHOWN` is 0 for a hidden block, and otherwise one more than its steps."""
STATE = {s.AT: s.HERE, LEVEL: ITS_LEVEL, USED: s.SPENT, s.STATUS: ITS_STATUS, CUT: IS_CUT, SHOWN: IS_SHOWN}
IS_SENT, IS_RESTED = Variable("IsSent"), Variable("IsRested")
VISITOR, AFTERWARDS, FOES = Variable("Visitor", ""), Variable("Afterwards", ""), Variable("Foes", "")
VISIT, RUN_VISITOR, FOLLOW_UP = "visit", Call("run_visitor"), Call("follow_up")
FULL, LEAST, TITLE = Lookup("FullSteps"), Lookup("LeastSteps"), Lookup("Title", "")
_FIGURES, _BLOCK = Lookup("Figure"), Lookup("BlockName")
UNITS = s.ON_BOARD.where(s.KIND, "unit")
LOSE_A_STEP = Call("lose_a_step")


def visit(pieces: Pieces, visitor: Call) -> Steps:
    return [Set(VISITOR, str(visitor.routine)), Tell(pieces, VISIT)]


def afterwards(routine: Call) -> Steps:
    """For a visit that a player's drag or order began."""
    return Set(AFTERWARDS, str(routine.routine))


def send_to(space: Value) -> Steps:
    return [Set(s.HERE, space), spots.go_to(s.SPOTS[s.HERE]), Set(IS_SENT, 1)]


def figure(name: str | Expression) -> Expression:
    """The `attack`, `defence` or `move` of the visited counter, by the steps that it has."""
    return _FIGURES[joined(s.WHAT_FORCE, "_", (FULL[s.WHAT] > ITS_LEVEL).then("less", "full"), "_", name)]


def strength(role: str, field: Variable) -> Steps:
    """Sets `STRENGTH` and `DICE` for the visited counter, as if it stood in the hex that is fought for."""
    stood = Variable("Stood", "")
    return [
        [Set(s.STRENGTH, figure(role)), Set(s.DICE, ITS_LEVEL), Set(s.ROLE, role), Set(stood, s.HERE)],
        [Set(s.HERE, field), run(Hook.STRENGTH), Set(s.HERE, stood)],
    ]


def called(game: Ruleset) -> Expression:
    """What the log may call the visited counter."""
    name = joined(s.FORCE_NAME[s.WHAT_FORCE], TITLE[ITS_NAME])
    return (IS_SHOWN > 0).then(name, _BLOCK[s.WHO]) if game.counters.is_hidden else name


def reveal(game: Ruleset) -> Steps:
    return Set(IS_SHOWN, 1) if game.counters.is_hidden else ()


def find_foes(game: Ruleset, power: Value) -> Steps:
    """Sets `FOES` to a pattern of the powers that are at war with this one, and of the neutrals."""
    return Set(FOES, powers_in(game, "war", power, with_neutrals=True))


def foes_at(space: Variable) -> Pieces:
    return s.units_at(space).matching(s.POWER, FOES)


def block_name(game: Ruleset, power: str | None) -> str:
    return f"{game.powers[power].adjective if power else 'Neutral'} block"


def lower(target: Target) -> None:
    game, rules = target.game, target.game.counters
    target.fill(FULL, {identifier(unit): troop.steps for unit, troop in rules.troops.items()})
    target.fill(LEAST, {identifier(unit): rules.least_steps(unit) for unit in rules.troops})
    target.fill(TITLE, {identifier(key): f" {as_html(each.name)}" for key, each in rules.formations.items()})
    target.fill(_BLOCK, {power_id(power): as_html(block_name(game, power)) for power in (*game.powers, None)})
    for force in target.forces:
        full = game.units[force.unit].figures(force.power)
        for side, figures in (("full", full), ("less", rules.troops[force.unit].reduced or full)):
            names = ("attack", "defence", "move")
            target.fill(_FIGURES, {f"{force.id}_{side}_{name}": getattr(figures, name) for name in names})
    target.define(
        "run_visitor",
        [Set(s.WHAT, s.FORCE_TYPE[s.WHAT_FORCE]), Set(s.WHO, s.FORCE_POWER[s.WHAT_FORCE])],
        [Set(s.WHO_SIDE, s.SIDE_OF[s.WHO]), Set(s.IS_GONE, 0), Set(IS_SENT, 0), Set(IS_RESTED, 0)],
        Call(VISITOR),
        when(IS_SHOWN > 0, Set(IS_SHOWN, ITS_LEVEL + 1)) if rules.is_hidden else (),
    )
    next_one = Variable("NextRoutine", "")
    target.define(
        "follow_up",
        when(AFTERWARDS.differs(""), Set(next_one, AFTERWARDS), Set(AFTERWARDS, ""), Call(next_one)),
    )
    target.define(
        "be_born",
        Set(ITS_LEVEL, (spots.NEW_STEPS < 0).then(FULL[s.WHAT], spots.NEW_STEPS)),
        send_to(spots.DESTINATION),
    )
    target.define(
        "lose_a_step", Set(ITS_LEVEL, ITS_LEVEL - 1), when(LEAST[s.WHAT] > ITS_LEVEL, Set(s.IS_GONE, 1))
    )
    _orders(target)
    target.enforce("table.bare")
    target.enforce("hex.blocks")


def _orders(target: Target) -> None:
    """By hand, and for nothing. The log does not say how many steps a hidden block has left."""
    game, where = target.game, s.SPACE_NAME[s.HERE]
    gone = when(s.IS_GONE.equals(1), say("{} is eliminated in {}.", called(game), where))
    target.define(
        "lose_by_hand",
        LOSE_A_STEP,
        when(s.IS_GONE.equals(0), say("{} loses a step in {}.", called(game), where)),
        gone,
    )
    target.define(
        "gain_by_hand",
        when(FULL[s.WHAT] > ITS_LEVEL, Set(ITS_LEVEL, ITS_LEVEL + 1)),
        say("{} gains a step for nothing in {}, if it had lost one.", called(game), where),
    )
    target.define("eliminate", Set(s.IS_GONE, 1), gone)
    target.define(
        "show_by_hand", Set(IS_SHOWN, (IS_SHOWN > 0).then(0, 1)), say("A block in {} is turned.", where)
    )
    for unit, troop in game.counters.troops.items():
        stepping = [
            Order("Lose a step", "lose_by_hand", shortcut="Ctrl+F"),
            Order("Gain a step for nothing", "gain_by_hand"),
        ]
        target.menus.by_unit[unit] += [
            *stepping * (troop.steps > game.counters.least_steps(unit)),
            *[Order("Show or hide", "show_by_hand")] * game.counters.is_hidden,
            Order("Eliminate", "eliminate", shortcut="Ctrl+D"),
        ]
