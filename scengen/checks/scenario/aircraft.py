"""Aircraft that cannot do their work."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity, span_of
from scengen.game.scenario import Scenario
from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Deck, Expended, LandsOnCarriers, Raids
from scengen.ruleset.geography import Domain

GROUNDED_AIRCRAFT = Fault(
    "grounded-aircraft",
    Severity.WARNING,
    """An aircraft can never attack, or has nowhere to land but where it stands.

    An attack takes one move out and one back, so an aircraft needs a move of at least 2. One that starts on
    a remote island needs other land, or a carrier, within its range.""",
)


def check(game: Ruleset, scenario: Scenario) -> Iterator[Finding]:
    aircraft = [name for name in game.units_in(Domain.AIR) if not game.units[name].has(Expended)]
    for name in aircraft:
        if (unit := game.units[name]).move < 2 and (unit.attack or unit.has(Raids)):
            message = f"{name} cannot attack and land again with a move of {unit.move}"
            yield GROUNDED_AIRCRAFT.found(
                message,
                at=scenario.units[name].span_of("move"),
                help="give it a move of 2 or more",
                subjects=[name],
            )
    has_carriers = bool(game.units_with(Deck))
    for stack in game.stacks:
        unit = game.units[stack.unit]
        if stack.unit not in aircraft or unit.move < 2 or (unit.has(LandsOnCarriers) and has_carriers):
            continue
        in_range = game.graph.distances(stack.space, Domain.AIR, unit.move)
        if in_range and all(game.map.is_sea(space) for space in in_range if space != stack.space):
            yield GROUNDED_AIRCRAFT.found(
                f"the {stack.unit} in {stack.space} can land nowhere else",
                at=span_of(stack.unit),
                help="start it elsewhere, or give it a longer move",
                subjects=[stack.unit, stack.space],
            )
