"""Choices of a place or a unit. Each waits until a player points at one on the board."""

from scengen.vassal.language.expressions import Expression, ListVariable, Variable, joined
from scengen.vassal.language.steps import Call, Set, Steps, for_each, say, when
from scengen.vassal.lower.scripts.script import ScriptRoutines
from scengen.vassal.lower.target import Hook, Order, Target

_PLACES, _UNITS = ListVariable("PlacesToChoose"), ListVariable("UnitsToChoose")
_TRIED, _IS_DONE = Variable("ChoiceTried", ""), Variable("ChoiceIsDone")
CHOOSE_PLACE, CHOOSE_UNIT = "Choose this place for the event", "Remove this unit for the event"


WAITING_LISTS = _PLACES.code, _UNITS.code
IS_WAITING = _PLACES.differs("") | _UNITS.differs("")


def offer_commands(target: Target) -> None:
    for waiting, routine, label in (
        (_PLACES, "choose_place", CHOOSE_PLACE),
        (_UNITS, "choose_unit", CHOOSE_UNIT),
    ):
        target.define(
            routine,
            Set(_IS_DONE, 0),
            for_each(_TRIED, waiting, when(_IS_DONE.equals(0), Call(_TRIED))),
            when(_IS_DONE.equals(0), say("~Refused: no event that is waiting allows that choice.")),
        )
        order = Order(label, routine, shown_if=waiting.differs(""))
        by_unit = [target.menus.by_unit[unit] for unit in target.game.units]
        for menu in by_unit if waiting is _UNITS else (target.menus.land, target.menus.sea):
            menu.insert(0, order)
        target.hook(Hook.EXPIRE, Set(waiting, ""))


def await_choice(
    script: ScriptRoutines, *, of_unit: bool, times: int, prompt: Expression, is_valid: Expression, act: Steps
) -> Steps:
    """Steps that open the choice. `is_valid` and `act` see the place in `HERE`, and a unit as in any of its orders."""
    waiting, left, name = _UNITS if of_unit else _PLACES, script.variable(), script.name()
    close = when(left.equals(0), Set(waiting, waiting.without(name)))
    script.target.define(name, when(is_valid, Set(_IS_DONE, 1), Set(left, left - 1), close, act))
    command = CHOOSE_UNIT if of_unit else CHOOSE_PLACE
    script.assist(
        f"Right-click {'a unit' if of_unit else 'a place'}, then: {command}. The module checks the choice."
    )
    how = joined(prompt, f" Right-click {'each unit' if of_unit else 'its flag'}, then: {command}.")
    return [Set(left, times), Set(waiting, waiting.including(name)), say("?{}", how)]
