"""A script's conditions, as expressions."""

from collections.abc import Iterator

from scengen.game import Game
from scengen.model.conditions import Condition
from scengen.model.selectors import OnePower, Places
from scengen.vassal.language.expressions import ALWAYS, Expression, Lookup, Value, all_of, any_of, total
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.clock import season_index
from scengen.vassal.lower.control import relation
from scengen.vassal.lower.families.research import knows
from scengen.vassal.lower.target import ids

HAPPENED = Lookup("Happened")


def holds(game: Game, condition: Condition) -> Expression:
    return all_of(_parts(game, condition))


def one_power(who: OnePower) -> Value:
    return identifier(who.named) if who.named else s.OWNER[identifier(str(who.controller_of))]


def is_among(game: Game, places: Places) -> Expression:
    """Whether `HERE` is one of the places, as far as that does not change in play."""
    spaces = game.spaces_in(places)
    return ALWAYS if len(spaces) == len(game.map.spaces) else s.HERE.among(ids(spaces))


def fits(game: Game, places: Places) -> Expression:
    """Whether `HERE` is one of the places at this moment."""
    parts = [is_among(game, places)]
    if places.held_by:
        parts.append(s.OWNER[s.HERE].equals(identifier(places.held_by)))
    if places.occupied_by:
        parts.append(s.units_at(s.HERE).where(s.POWER, identifier(places.occupied_by)).exist())
    if places.next_to_land_of:
        power, neighbours = identifier(places.next_to_land_of), s.NEIGHBOURS.listing(s.HERE)
        parts.append(
            any_of(s.OWNER[land].equals(power) & neighbours.holds(land) for land in ids(game.map.territories))
        )
    return all_of(parts)


def _parts(game: Game, condition: Condition) -> Iterator[Expression]:
    for event in condition.happened:
        yield HAPPENED[identifier(event)].equals(1)
    if condition.first_round is not None:
        yield condition.first_round <= s.ROUND
    if condition.last_round is not None:
        yield condition.last_round >= s.ROUND
    if condition.seasons and (calendar := game.scenario.calendar):
        yield any_of(
            season_index(game, s.ROUND).equals(calendar.seasons.index(each)) for each in condition.seasons
        )
    for controls in condition.controls:
        who, spaces = ids(game.powers_in(controls.who)), ids(game.spaces_in(controls.places))
        yield total(s.OWNER[space].among(who).then(1, 0) for space in spaces) >= (
            controls.at_least or len(spaces)
        )
    for occupies in condition.occupies:
        units = s.ON_BOARD.among(s.AT, ids(game.spaces_in(occupies.places))).where(s.KIND, "unit")
        theirs = units.among(s.POWER, ids(game.powers_in(occupies.who)))
        yield theirs.among(s.TYPE, ids(game.units_in(occupies.units))).exist()
    for known in condition.has_technology:
        yield knows(identifier(known.who), known.advance)
    for production in condition.production:
        yield (
            total(s.LAND_VALUE[power] for power in ids(game.powers_in(production.who))) >= production.at_least
        )
    for war in condition.at_war:
        yield any_of(relation(*ids(pair)).equals("war") for pair in game.pairs(war.who, war.enemies))
    for lead in condition.outproduces:
        own, other = (total(s.LAND_VALUE[p] for p in ids(game.powers_in(w))) for w in (lead.who, lead.others))
        yield own >= other * lead.times
    if condition.any_of:
        yield any_of(holds(game, each) for each in condition.any_of)
    for each in condition.none_of:
        yield ~Expression(f"({holds(game, each).code})")
