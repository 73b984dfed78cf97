"""Picking one of several things: by a player's button, or by order of preference."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from scengen.triplea.lower.logic import Logic, Options, Routine
from scengen.triplea.lower.scripts.stages import Stage
from scengen.triplea.lower.target import Target

# Saving a game follows chains of conditions by recursion, so long lists become shallow trees.
_FAN_OUT = 8


@dataclass(frozen=True)
class Option:
    label: str
    condition: str
    routines: Sequence[Routine] = ()
    effect: Options = field(default_factory=dict)
    inner: Sequence["Option"] = ()
    """Where there are any, one of these is the real choice."""
    meaning: str = ""


@dataclass(frozen=True)
class _Leaf:
    label: str
    conditions: tuple[str, ...]
    routine: Routine
    meaning: str


def first_of(logic: Logic, options: Sequence[Option]) -> list[Routine]:
    """Routines that carry out the first option whose condition holds."""
    return _tree(logic, options, (), [])


def _tree(
    logic: Logic, options: Sequence[Option], above: tuple[str, ...], leaves: list[_Leaf]
) -> list[Routine]:
    """The engine searches all triggers for each one that is called, so an option gets only one."""
    if len(options) > _FAN_OUT:
        groups = [options[start : start + _FAN_OUT] for start in range(0, len(options), _FAN_OUT)]
        options = [
            Option("", logic.any_of(*(each.condition for each in group)), inner=group) for group in groups
        ]
        return _tree(logic, options, above, leaves)
    routines = []
    for index, option in enumerate(options):
        path = (*above, option.condition) if option.label else above
        is_first = logic.each(option.condition, logic.none_of(*(each.condition for each in options[:index])))
        calls = [*option.routines, *_tree(logic, option.inner, path, leaves)]
        # The effect is always given, so that this is a trigger of its own whose condition a button can skip.
        routines.append(logic.routine(option.label or "first", option.effect, then=calls, only_if=is_first))
        if not option.inner:
            leaves.append(_Leaf(option.label, path, replace(routines[-1], is_guarded=False), option.meaning))
    return routines


def offer(
    target: Target, stage: Stage, power: str, question: str, options: Sequence[Option], times: int = 1
) -> list[Routine]:
    """Routines for `stage` that have the power choose before the next. The options act as of that next stage.

    What a player leaves unchosen, as an AI always does, goes to the first option that is open.
    """
    logic = target.logic
    owed = [logic.switch(f"{power} must choose") for _ in range(times)]
    is_owed = logic.any_of(*owed)
    debts = first_of(logic, [Option("chosen", one, effect=logic.turn(one, on=False)) for one in owed])
    pay = logic.routine("chosen", then=debts)
    leaves: list[_Leaf] = []
    first = _tree(logic, options, (), leaves)
    by_default = logic.routine(f"{power} takes the first", then=[pay, *first], only_if=is_owed)
    stage.next.ask(power)
    for leaf in leaves:
        key, condition = (
            target.texts.action(leaf.label, f"{question} {leaf.meaning}"),
            logic.each(is_owed, *leaf.conditions),
        )
        logic.button(key, target.player(power), condition, [pay, leaf.routine], {"attemptsPerTurn": 99})
    for _ in range(times):
        stage = stage.next
        stage.run(by_default)
    return [logic.routine(f"{power} must choose", logic.turn(one)) for one in owed]
