"""Changes to the ordinary turn: when income comes, and powers that move together."""

from itertools import product

from scengen.ruleset.declarations import Phase
from scengen.ruleset.mechanisms import Collection, Together
from scengen.triplea.attachment import joined
from scengen.triplea.lower.target import Target


def collect(target: Target, rule: Collection) -> None:
    target.enforce(rule.clause)
    if target.game.is_imported and target.game.phases[0] is Phase.INCOME:
        target.leave(rule.clause, "The imported game's own sequence says when income is collected.")


def join_turns(target: Target, rule: Together) -> None:
    """The sequence has their phases in step."""
    target.document.switch_on("Allied Air Independent")  # or no ally's unit of any kind fires in an attack
    for players in map(target.players, rule.groups):
        for player, phase in product(players, ("Move", "Place")):
            for step in target.steps.of(player, phase):
                target.document.add(step, "stepProperty", name="combinedTurns", value=joined(players))
    target.enforce("turn.together")
