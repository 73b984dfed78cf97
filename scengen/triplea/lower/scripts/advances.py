"""Effects that give advances."""

from scengen.model.dice import DIE_SIDES
from scengen.model.effects import CopyAdvance
from scengen.rules.research import advance_title
from scengen.triplea.attachment import joined
from scengen.triplea.lower.logic import Routine
from scengen.triplea.lower.scripts.choices import Option, draw_lot, offer
from scengen.triplea.lower.scripts.script import ScriptLowering
from scengen.triplea.lower.scripts.stages import Stage


def grant(script: ScriptLowering, power: str, advance: str) -> Routine:
    target = script.target
    news = target.texts.notification(script.title, f"{power} gains: {advance_title(target.game, advance)}.")
    told = script.logic.routine(script.title, {"players": joined(target.players()), "notification": news})
    effect = {"players": target.player(power), "tech": target.technologies[advance]}
    return script.logic.routine(script.title, effect, then=[told])


def discover(
    script: ScriptLowering, power: str, count: int, stage: Stage, *, must_roll: bool
) -> list[Routine]:
    """One draw to a stage, so that each knows what the last one gave."""
    target, logic = script.target, script.logic
    draw = draw_lot(
        logic,
        stage,
        f"{power} discovers",
        lambda: [target.knows(power, advance, fresh=True) for advance in target.technologies],
        [[grant(script, power, advance)] for advance in target.technologies],
    )
    routines = [logic.roll(f"{power} researches", 1, DIE_SIDES, draw)] if must_roll else draw
    if count > 1:
        routines.append(
            stage.defer(script.title, discover(script, power, count - 1, stage.next, must_roll=must_roll))
        )
    return routines


def copy_advance(script: ScriptLowering, effect: CopyAdvance, stage: Stage) -> list[Routine]:
    target, logic = script.target, script.logic
    sources = target.game.powers_in(effect.sources)
    options = [
        Option(
            advance_title(target.game, advance),
            logic.all_of(
                logic.any_of(*(target.knows(source, advance, fresh=True) for source in sources)),
                logic.none_of(target.knows(effect.power, advance, fresh=True)),
            ),
            [grant(script, effect.power, advance)],
        )
        for advance in target.technologies
    ]
    question = f"{script.title}: choose the advance that {effect.power} gains."
    return offer(target, stage, effect.chosen_by or effect.power, question, options)
