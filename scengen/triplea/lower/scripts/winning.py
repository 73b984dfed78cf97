"""The end of the game."""

from scengen.triplea.attachment import joined
from scengen.triplea.lower.logic import Routine
from scengen.triplea.lower.scripts.script import ScriptLowering


def win(script: ScriptLowering, side: str) -> list[Routine]:
    target, game, logic = script.target, script.target.game, script.logic
    target.document.switch_on("Triggered Victory")
    members = game.sides[side]
    routines = []
    if game.rules.victory and game.rules.victory.individual:
        target.enforce("victory.individual")
        for power in members:
            leads = logic.all_of(
                *(_has_gained_as_much(script, power, rival) for rival in members if rival != power)
            )
            news = script.announce(
                f"{power} is furthest above its starting income, and is the individual winner."
            )
            routines.append(logic.routine(f"{power} leads", then=[news], only_if=leads))
    key = target.texts.notification(script.title, f"Victory for: {side}.")
    return [
        *routines,
        logic.routine(script.title, {"players": joined(target.players(members)), "victory": key}),
    ]


def _has_gained_as_much(script: ScriptLowering, power: str, rival: str) -> str:
    """The engine cannot subtract, so it adds what the rival does not hold."""
    game, logic = script.target.game, script.logic
    own, other = (
        script.conditions.values_held(
            [each],
            [space for space in game.map.spaces if not game.map.is_sea(space) or game.owner(space) == each],
        )
        for each in (power, rival)
    )
    lacking = {logic.none_of(condition): value for condition, value in other.items()}
    return logic.at_least(game.income(power) - game.income(rival) + sum(other.values()), own | lacking)
