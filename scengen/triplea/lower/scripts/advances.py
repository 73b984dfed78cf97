"""Effects that give advances."""

from scengen.ruleset.actions import SCRIPT_DIE, CopyAdvance
from scengen.triplea.lower.logic import Routine
from scengen.triplea.lower.scripts.choices import Option, offer
from scengen.triplea.lower.scripts.lots import MOST_LOTS, Lot
from scengen.triplea.lower.scripts.script import ScriptLowering
from scengen.triplea.lower.scripts.stages import Stage
from scengen.triplea.lower.target import Target


def grant(script: ScriptLowering, power: str, advance: str) -> Routine:
    target = script.target
    return script.logic.routine(
        script.title, {"players": target.player(power), "tech": target.technologies[advance]}
    )


def _announced(script: ScriptLowering, power: str, advance: str) -> list[Routine]:
    return [
        grant(script, power, advance),
        script.announce(f"{power} gains: {script.target.game.advances[advance].title}."),
    ]


def discover(
    script: ScriptLowering, power: str, count: int, stage: Stage, *, must_roll: bool
) -> list[Routine]:
    """One draw to a stage, so that each knows what the last one gave."""
    target, logic = script.target, script.logic
    if len(target.technologies) > MOST_LOTS:
        script.exceed(f"TripleA draws from at most {MOST_LOTS} advances", "use fewer advances")
        return []
    lot, label = Lot(logic, f"{power} discovers", len(target.technologies)), f"{power} discovers"
    known, known_then = (
        [_is_closed(target, power, advance) for advance in target.technologies] for _ in range(2)
    )
    rolls = (roll for place in range(len(lot.digits)) for roll in lot.rolls(known, place))
    awards = [
        logic.routine(label, then=_announced(script, power, advance), only_if=lot.falls_on(known_then, index))
        for index, advance in enumerate(target.technologies)
    ]
    forget = [logic.routine(label, logic.turn(digit, on=False), only_if=digit) for digit in lot.digits]
    draw = [
        *(logic.routine(label, effect, only_if=condition) for condition, effect in rolls),
        stage.defer(label, [*awards, *forget]),
    ]
    routines = [logic.roll(f"{power} researches", 1, SCRIPT_DIE, draw)] if must_roll else draw
    if count > 1:
        routines.append(
            stage.defer(script.title, discover(script, power, count - 1, stage.next, must_roll=must_roll))
        )
    return routines


def _is_closed(target: Target, power: str, advance: str) -> str:
    """The power has it, or lacks one that it needs."""
    needs = (target.knows(power, each, fresh=True) for each in target.game.advances[advance].needs)
    return target.logic.any_of(target.knows(power, advance, fresh=True), *map(target.logic.none_of, needs))


def copy_advance(script: ScriptLowering, effect: CopyAdvance, stage: Stage) -> list[Routine]:
    target, logic = script.target, script.logic
    options = [
        Option(
            target.game.advances[advance].title,
            logic.all_of(
                logic.any_of(*(target.knows(source, advance, fresh=True) for source in effect.sources)),
                logic.none_of(target.knows(effect.power, advance, fresh=True)),
            ),
            [grant(script, effect.power, advance)],
        )
        for advance in target.technologies
    ]
    question = f"{script.title}: choose the advance that {effect.power} gains."
    return offer(target, stage, effect.chosen_by, question, options)
