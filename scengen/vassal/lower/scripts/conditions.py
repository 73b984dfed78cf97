"""A script's conditions, as expressions."""

from typing import assert_never, get_args

from scengen.ruleset import Ruleset
from scengen.ruleset.actions import HolderOf, Where, Who
from scengen.ruleset.buildings import Factories
from scengen.ruleset.conditions import (
    Allied,
    AllOf,
    AnyOf,
    AtLeast,
    AtWar,
    Chosen,
    Condition,
    Counted,
    Holdings,
    HoldsFactory,
    InEffect,
    InRounds,
    InSeason,
    Knows,
    NoneOf,
    Present,
    Related,
    Relation,
)
from scengen.vassal.language.expressions import (
    ALWAYS,
    NEVER,
    Expression,
    Lookup,
    Value,
    all_of,
    any_of,
    joined,
    total,
)
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.clock import season_index
from scengen.vassal.lower.control import kind_of_relation, relation
from scengen.vassal.lower.families.factories import FACTORY
from scengen.vassal.lower.families.research import knows
from scengen.vassal.lower.target import ids

HAPPENED = Lookup("Happened")


def holds(game: Ruleset, condition: Condition) -> Expression:
    match condition:
        case InEffect():
            return HAPPENED[identifier(condition.event)].equals(1)
        case InRounds():
            first, last = condition.first, condition.last
            return (ALWAYS if first is None else first <= s.ROUND) & (
                ALWAYS if last is None else last >= s.ROUND
            )
        case InSeason():
            seasons = game.calendar.seasons if game.calendar else ()
            indices = (index for index, season in enumerate(seasons) if season in condition.seasons)
            return any_of(season_index(game, s.ROUND).equals(index) for index in indices)
        case AtLeast():
            (term, *others), every = condition.terms, len(condition.terms[0].points)
            if term.circle != "own":
                return (
                    total(_in_circle(s.OWNER[space], term).then(1, 0) for space in ids(term.points))
                    >= condition.bound
                )
            if not others and {term.times, *term.points.values()} == {1} and condition.bound in (1, every):
                held = (s.OWNER[space].among(ids(term.powers)) for space in ids(term.points))
                return any_of(held) if condition.bound == 1 else all_of(held)
            return total(worth(game, term) for term in condition.terms) >= condition.bound
        case Present():
            if not (condition.spaces and condition.powers and condition.units):
                return NEVER
            units = s.ON_BOARD.among(s.AT, ids(condition.spaces)).where(s.KIND, "unit")
            if condition.circle == "own":
                return units.among(s.POWER, ids(condition.powers)).among(s.TYPE, ids(condition.units)).exist()
            owners = joined(
                "none", *(_in_circle(key, condition).then(f"|{key}", "") for key in ids(game.powers))
            )
            return units.matching(s.POWER, owners).among(s.TYPE, ids(condition.units)).exist()
        case HoldsFactory():
            land = ids(condition.land if game.mechanism(Factories) and condition.powers else ())
            return any_of(FACTORY[t].differs("none") & s.OWNER[t].among(ids(condition.powers)) for t in land)
        case Related():
            return any_of(stands(game, pair, condition.kind) for pair in condition.pairs)
        case Knows():
            return knows(identifier(condition.power), condition.advance)
        case AtWar():
            return any_of(relation(*ids(pair)).equals("war") for pair in condition.pairs)
        case Allied():
            return any_of(relation(*ids(pair)).equals("alliance") for pair in condition.pairs)
        case Counted():
            value = s.COUNT[identifier(condition.counter)]
            return (value >= condition.least) & (
                ALWAYS if condition.most is None else value <= condition.most
            )
        case Chosen():
            return (
                s.OPTION[identifier(condition.option)].equals(1)
                if condition.option in game.switches
                else NEVER
            )
        case AllOf():
            return all_of(holds(game, part) for part in condition.parts)
        case AnyOf():
            return any_of(holds(game, part) for part in condition.parts)
        case NoneOf():
            return all_of(~holds(game, part) for part in condition.parts)
    assert_never(condition)


def stands(game: Ruleset, pair: tuple[str, str], kind: str) -> Expression:
    table = kind_of_relation if kind in game.relation_kinds and kind not in get_args(Relation) else relation
    return table(*ids(pair)).equals(identifier(kind))


def _in_circle(power: Value, test: Holdings | Present) -> Expression:
    """Powers that are named together may be at war, and are still not among their own enemies."""
    wanted, own = "war" if test.circle == "enemies" else "alliance", ids(test.powers)
    is_related = any_of(relation(each, power).equals(wanted) for each in own)
    is_own = power.among(own) if isinstance(power, Expression) else (ALWAYS if power in own else NEVER)
    return is_related if test.circle == "friends" else is_related & ~is_own


def worth(game: Ruleset, term: Holdings) -> Expression:
    """The module keeps the two commonest sums up to date, so they need no adding up."""
    who = ids(term.powers)
    if term.points == game.land_values:
        worth = total(s.LAND_VALUE[power] for power in who)
    elif len(who) == 1 and term.points == game.sources_of_income(term.powers[0]):
        worth = s.INCOME[who[0]]
    else:
        worth = total(s.OWNER[identifier(space)].among(who).then(n, 0) for space, n in term.points.items())
    return worth if term.times == 1 else worth * term.times


def one_power(who: Who) -> Value:
    return s.OWNER[identifier(who.territory)] if isinstance(who, HolderOf) else identifier(who)


def is_among(game: Ruleset, spaces: tuple[str, ...]) -> Expression:
    """Whether `HERE` is one of the spaces."""
    return ALWAYS if len(spaces) == len(game.map.spaces) else s.HERE.among(ids(spaces))


def fits(game: Ruleset, places: Where) -> Expression:
    """Whether `HERE` is one of the places at this moment."""
    parts = [is_among(game, places.spaces)]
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
