"""What can be known of a condition without playing: whether it holds at the start, and whether it ever can."""

from collections.abc import Collection, Iterator

from scengen.checks.scenario.reach import conquerable
from scengen.game import Game
from scengen.model.conditions import Condition
from scengen.model.effects import Give
from scengen.rules.scripts import all_effects
from scengen.rules.wording import listing


def holds_at_start(game: Game, condition: Condition) -> bool:
    return all(_tests_at_start(game, condition))


def _tests_at_start(game: Game, condition: Condition) -> Iterator[bool]:
    yield not condition.happened and (condition.first_round or 1) == 1 and _fits_calendar(game, condition, 1)
    for controls in condition.controls:
        spaces, powers = game.spaces_in(controls.places), game.powers_in(controls.who)
        yield sum(game.owner(space) in powers for space in spaces) >= (controls.at_least or len(spaces))
    for occupies in condition.occupies:
        powers, units = game.powers_in(occupies.who), game.units_in(occupies.units)
        stacks = (stack for space in game.spaces_in(occupies.places) for stack in game.stacks_in(space))
        yield any(stack.power in powers and stack.unit in units for stack in stacks)
    for known in condition.has_technology:
        yield known.advance in game.powers[known.who].technologies
    for production in condition.production:
        powers = game.powers_in(production.who)
        yield (
            sum(game.value(t) for t in game.map.territories if game.owner(t) in powers) >= production.at_least
        )
    for war in condition.at_war:
        yield any(game.starting_relation(*pair) == "war" for pair in game.pairs(war.who, war.enemies))
    for lead in condition.outproduces:
        own, other = (sum(map(game.income, game.powers_in(who))) for who in (lead.who, lead.others))
        yield own >= other * lead.times
    if condition.any_of:
        yield any(holds_at_start(game, option) for option in condition.any_of)
    yield not any(holds_at_start(game, inner) for inner in condition.none_of)


def obstacle(game: Game, condition: Condition, possible_events: Collection[str]) -> str | None:
    """Why a condition can never hold, if that is certain."""
    return next(_obstacles(game, condition, possible_events), None)


def _obstacles(game: Game, condition: Condition, possible_events: Collection[str]) -> Iterator[str]:
    first = condition.first_round or 1
    year = len(game.scenario.calendar.seasons) if game.scenario.calendar else 1
    if not any(_fits_calendar(game, condition, number) for number in range(first, first + year)):
        yield "no round fits its dates"
    if needed := [name for name in condition.happened if name not in possible_events]:
        yield f"it needs {listing(needed)}, which can never happen"
    for controls in condition.controls:
        spaces = game.spaces_in(controls.places)
        beyond = [space for space in spaces if not _can_hold(game, game.powers_in(controls.who), space)]
        if len(spaces) - len(beyond) < (controls.at_least or len(spaces)):
            yield (
                f"they can never hold {listing(beyond)}" if beyond else f"it names only {len(spaces)} places"
            )
    total = sum(game.value(territory) for territory in game.map.territories)
    if any(production.at_least > total for production in condition.production):
        yield f"all the territories together are worth {total}"
    reasons = [obstacle(game, option, possible_events) for option in condition.any_of]
    if reasons and all(reasons):
        yield str(reasons[0])
    for inner in condition.none_of:
        if inner.model_fields_set <= {"happened"} and set(inner.happened) <= set(condition.happened):
            yield "it contradicts itself"


def _fits_calendar(game: Game, condition: Condition, number: int) -> bool:
    calendar = game.scenario.calendar
    in_season = not (calendar and condition.seasons) or calendar.season_of(number) in condition.seasons
    return in_season and (condition.last_round is None or number <= condition.last_round)


def _can_hold(game: Game, powers: list[str], space: str) -> bool:
    if game.owner(space) in powers or space in conquerable(game, tuple(powers)):
        return True
    gifts = (effect for effect in all_effects(game) if isinstance(effect, Give) and effect.power in powers)
    return any(space in game.spaces_in(gift.places) for gift in gifts)
