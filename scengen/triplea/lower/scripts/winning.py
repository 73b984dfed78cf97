"""The end of the game."""

from dataclasses import replace

from scengen.ruleset.mechanisms import IndividualWinner
from scengen.triplea.attachment import joined
from scengen.triplea.lower.logic import Routine
from scengen.triplea.lower.scripts.script import ScriptLowering


def win(script: ScriptLowering, side: str) -> list[Routine]:
    target, game, logic = script.target, script.target.game, script.logic
    target.document.switch_on("Triggered Victory")
    members = game.members(side)
    routines = []
    if (individual := game.mechanism(IndividualWinner)) and side in game.sides:
        for power in members:
            leads = script.conditions.holds(individual.leads[power])
            news = script.announce(
                f"{power} is furthest above its starting income, and is the individual winner."
            )
            routines.append(logic.routine(f"{power} leads", then=[news], only_if=leads))
    key = target.texts.notification([replace(script.story, result=f"Victory for: {side}.")])
    return [
        *routines,
        logic.routine(script.title, {"players": joined(target.players(members)), "victory": key}),
    ]
