"""Set-ups and scripts that a game of counters does not allow."""

from collections import Counter
from collections.abc import Iterator

from scengen.analysis.faults import ILLEGAL_SETUP, IMPOSSIBLE_RULE
from scengen.diagnostics import Fault, Finding, Severity
from scengen.game.scenario import Scenario
from scengen.ruleset import Ruleset
from scengen.ruleset.actions import Place
from scengen.ruleset.ground import Stacking
from scengen.ruleset.supply import supplied

STARTS_CUT_OFF = Fault(
    "starts-out-of-supply",
    Severity.WARNING,
    """A unit cannot trace supply at the start of the game.

    `scengen query SCENARIO supply POWER` lists the hexes that can. Move the unit, or add a source or a port.""",
)


def check(game: Ruleset, scenario: Scenario) -> Iterator[Finding]:
    if limit := game.mechanism(Stacking):
        counts: Counter[tuple[str, str | None]] = Counter()
        for stack in (each for each in game.stacks if each.unit in limit.units):
            before = counts[stack.space, stack.power]
            counts[stack.space, stack.power] += stack.count
            if before <= limit.most < before + stack.count:
                message = (
                    f"{stack.space} starts with more than {limit.most} units of {stack.power or 'its own'}"
                )
                yield ILLEGAL_SETUP.found(message, at=stack.at, help="move one", subjects=[stack.space])
    for power in game.counters.supply.sources if game.counters.supply else ():
        reached = set(supplied(game, power))
        for stack in (each for each in game.stacks if each.power == power and each.space not in reached):
            if not game.map.is_sea(stack.space):
                message = f"the {stack.unit} of {power} in {stack.space} starts out of supply"
                yield STARTS_CUT_OFF.found(
                    message, at=stack.at, help="move it, or add a source", subjects=[stack.space]
                )
    for action in (each for each in game.actions if isinstance(each, Place) and not each.formation):
        for unit in action.units:
            least, most = game.counters.least_steps(unit), game.counters.troops[unit].steps
            if action.steps is not None and not least <= action.steps <= most:
                message = f"{unit} cannot have {action.steps} steps"
                yield IMPOSSIBLE_RULE.found(message, at=action.at, help=f"give it from {least} to {most}")
