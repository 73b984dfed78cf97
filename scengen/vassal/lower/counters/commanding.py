"""Headquarters, and the range of their command."""

from scengen.ruleset import Ruleset
from scengen.vassal.language.expressions import Expression, ListVariable, Lookup, Variable, greatest
from scengen.vassal.language.steps import Call, Set, Steps, for_each, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.counters.ground import CELL, apart
from scengen.vassal.lower.counters.visiting import ITS_LEVEL, ITS_STATUS, UNITS, Status, called, reveal, visit
from scengen.vassal.lower.target import Hook, Order, Target, fault, ids

RANGE = Lookup("CommandRange", 0)
_POSTS, _POST = ListVariable("CommandPosts"), Variable("CommandPost", "")
"""Each is a cell times 100, plus a range."""
_WANTED, _IS_COMMANDED = Variable("WantedCell"), Variable("IsCommanded")


def check_command(space: Expression) -> Steps:
    return [Set(_WANTED, CELL[space]), Call("check_command")]


def headquarters(game: Ruleset) -> list[str]:
    return [unit for unit, troop in game.counters.troops.items() if troop.command]


def lower(target: Target) -> None:
    game, rule = target.game, target.game.counters.command
    target.fill(RANGE, {identifier(unit): troop.command for unit, troop in game.counters.troops.items()})
    if rule is None:
        return
    target.define(
        "check_command",
        Set(_IS_COMMANDED, 0),
        for_each(_POST, _POSTS, when(apart(_POST // 100, _WANTED) <= _POST % 100, Set(_IS_COMMANDED, 1))),
        fault(_IS_COMMANDED.equals(0), f"No {'active ' * rule.activation}headquarters is in range."),
    )
    post = target.define(
        "take_post", when(s.HERE.differs(""), Set(_POSTS, _POSTS.plus(CELL[s.HERE] * 100 + RANGE[s.WHAT])))
    )
    own = UNITS.where(s.POWER, s.ACTOR).among(s.TYPE, ids(headquarters(game)))
    target.hook(Hook.UPKEEP, Set(_POSTS, ""))
    target.assist("hex.command", "The move check, and an attack, look for a headquarters in range.")
    if not rule.activation:
        target.hook(Hook.PHASE_START, when(s.PHASE.equals(s.COMBAT_MOVE), Set(_POSTS, ""), visit(own, post)))
        return
    # A refusal does not say why, since the log is the enemy's too.
    is_able = (
        s.WHO.equals(s.ACTOR) & s.PHASE.equals(s.COMBAT_MOVE) & (ITS_LEVEL > 0) & (ITS_STATUS < Status.ACTIVE)
    )
    target.define(
        "activate",
        when(~is_able, say("~Refused: that needs a headquarters with a step left, in its movement phase.")),
        when(
            is_able & s.HERE.differs(""),
            [Set(ITS_STATUS, Status.ACTIVE), reveal(game), post],
            say(
                "{} is activated in {}, and commands within {}.",
                called(game),
                s.SPACE_NAME[s.HERE],
                RANGE[s.WHAT],
            ),
        ),
    )
    for unit in headquarters(game):
        target.menus.by_unit[unit].insert(0, Order("Activate", "activate", shortcut="Ctrl+A"))
    spend = target.define(
        "spend_command",
        when(
            ITS_STATUS >= Status.ACTIVE,
            Set(ITS_LEVEL, greatest(0, ITS_LEVEL - 1)),
            Set(ITS_STATUS, Status.MOVED),
        ),
    )
    target.hook(Hook.TURN_END, visit(own, spend))
