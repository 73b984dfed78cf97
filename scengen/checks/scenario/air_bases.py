"""Air bases and aircraft that cannot do their work."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity
from scengen.game import Game
from scengen.loader.nodes import span_of
from scengen.model.units import Domain
from scengen.rules import air_bases

BASE_OVER_CAPACITY = Fault(
    "base-over-capacity",
    Severity.WARNING,
    """More aircraft start in a territory than its air base holds.

    The rest have no base, so they can neither attack nor cover their neighbours in the first turn. Make the
    base larger, or move some of them.""",
)
BASE_COVERS_NOTHING = Fault(
    "base-covers-nothing",
    Severity.WARNING,
    """An air base has no other space within its defence range.

    It is on an island while `defends_sea` is off, or all its neighbours are impassable. Move it, or raise
    `defence_range`.""",
)
GROUNDED_AIRCRAFT = Fault(
    "grounded-aircraft",
    Severity.WARNING,
    """An aircraft can never attack, or has nowhere to land but where it stands.

    An attack takes one move out and one back, so an aircraft needs a move of at least 2. One that starts on
    a remote island needs other land, or a carrier, within its range.""",
)


def check(game: Game) -> Iterator[Finding]:
    yield from _grounded(game)
    if (bases := game.rules.air_bases) is None:
        return
    aircraft = air_bases.aircraft(game)
    for territory, size in air_bases.starting_bases(game).items():
        if game.map.is_sea(territory):
            continue
        parked = sum(stack.count for stack in game.stacks_in(territory) if stack.unit in aircraft)
        if parked > (capacity := bases.sizes[size].capacity):
            yield BASE_OVER_CAPACITY.found(
                f"{parked} aircraft start in {territory}, but its base holds {capacity}",
                at=span_of(size),
                help="make the base larger, or move some aircraft",
                subjects=[territory],
            )
        if bases.defence_range and len(air_bases.defended_from(game, territory)) < 2:
            yield BASE_COVERS_NOTHING.found(
                f"the base in {territory} defends no other space",
                at=span_of(size),
                help="move it, raise `defence_range`, or write `defends_sea: true`",
                subjects=[territory],
            )


def _grounded(game: Game) -> Iterator[Finding]:
    aircraft = air_bases.aircraft(game)
    for name in aircraft:
        if (unit := game.units[name]).move < 2 and (unit.attack or unit.raids):
            message = f"{name} cannot attack and land again with a move of {unit.move}"
            yield GROUNDED_AIRCRAFT.found(
                message, at=unit.span_of("move"), help="give it a move of 2 or more", subjects=[name]
            )
    has_carriers = any(unit.deck for unit in game.units.values())
    for stack in game.stacks:
        unit = game.units[stack.unit]
        if stack.unit not in aircraft or unit.move < 2 or (unit.lands_on_carriers and has_carriers):
            continue
        in_range = game.graph.distances(stack.space, Domain.AIR, unit.move)
        if in_range and all(game.map.is_sea(space) for space in in_range if space != stack.space):
            yield GROUNDED_AIRCRAFT.found(
                f"the {stack.unit} in {stack.space} can land nowhere else",
                at=span_of(stack.unit),
                help="start it elsewhere, or give it a longer move",
                subjects=[stack.unit, stack.space],
            )
