"""Effects that give advances."""

from scengen.ruleset.actions import SCRIPT_DIE, CopyAdvance
from scengen.triplea.attachment import joined
from scengen.triplea.lower.logic import Routine
from scengen.triplea.lower.scripts.choices import MOST_LOTS, Option, draw_lot, offer
from scengen.triplea.lower.scripts.script import ScriptLowering
from scengen.triplea.lower.scripts.stages import Stage


def grant(script: ScriptLowering, power: str, advance: str) -> Routine:
    target = script.target
    news = target.texts.notification(script.title, f"{power} gains: {target.game.advances[advance].title}.")
    told = script.logic.routine(script.title, {"players": joined(target.players()), "notification": news})
    effect = {"players": target.player(power), "tech": target.technologies[advance]}
    return script.logic.routine(script.title, effect, then=[told])


def discover(
    script: ScriptLowering, power: str, count: int, stage: Stage, *, must_roll: bool
) -> list[Routine]:
    """One draw to a stage, so that each knows what the last one gave."""
    target, logic = script.target, script.logic
    if len(target.technologies) > MOST_LOTS:
        script.exceed(f"TripleA draws from at most {MOST_LOTS} advances", "use fewer advances")
        return []
    draw = draw_lot(
        logic,
        stage,
        f"{power} discovers",
        lambda: [target.knows(power, advance, fresh=True) for advance in target.technologies],
        [[grant(script, power, advance)] for advance in target.technologies],
    )
    routines = [logic.roll(f"{power} researches", 1, SCRIPT_DIE, draw)] if must_roll else draw
    if count > 1:
        routines.append(
            stage.defer(script.title, discover(script, power, count - 1, stage.next, must_roll=must_roll))
        )
    return routines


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
