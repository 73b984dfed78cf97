"""Scripts put into words: one phrase for each word of the vocabulary."""

from scengen.game import Game
from scengen.model.dice import DIE_SIDES
from scengen.model.scripts import Card, Event, Moment, StandingRule
from scengen.rules.prose.conditions import condition_text, script_title
from scengen.rules.prose.effects import effect_text, effects_text
from scengen.rules.prose.modifiers import modifier_text
from scengen.rules.wording import capitalised, faces, listing, money, signed

__all__ = ["condition_text", "effect_text", "effects_text", "modifier_text", "script_text", "script_title"]


def script_text(game: Game, script: Event | StandingRule | Card) -> str:
    """What a script does, without its flavour text."""
    if isinstance(script, Card):
        return effects_text(game, script.effects)
    condition = condition_text(game, script.condition)
    if isinstance(script, StandingRule):
        modifiers = listing(modifier_text(game, modifier) for modifier in script.modifiers)
        return f"While {condition}, {modifiers}." if condition else f"{capitalised(modifiers)}."
    opening = _moment(script) + (f", if {condition}" if condition else "")
    if script.offered_to:
        opening += f", {script.offered_to} may " + (
            f"pay {money(game, script.cost)}" if script.cost else "choose this"
        )
    if script.roll < DIE_SIDES:
        opening += f", on a roll of {faces(script.roll)}"
    for each in script.modifiers:
        opening += f" ({signed(each.amount)} to the die if {condition_text(game, each.condition)})"
    often = {None: " This can happen again and again.", 1: ""}.get(
        script.times, f" This can happen {script.times} times."
    )
    effects = effects_text(game, script.effects)
    return f"{opening}: {effects}{often}" if effects else f"{opening}, this comes to pass.{often}"


def _moment(event: Event) -> str:
    if event.offered_to:
        return "At the start of its turn"
    if event.when is Moment.AFTER_COMBAT_MOVE:
        return f"After the combat move of {event.turn or 'any power'}"
    edge = "start" if event.when in (Moment.ROUND_START, Moment.TURN_START) else "end"
    if event.when in (Moment.ROUND_START, Moment.ROUND_END):
        return f"At the {edge} of a round"
    return f"At the {edge} of the turn of {event.turn or 'any power'}"
