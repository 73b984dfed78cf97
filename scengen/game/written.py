"""Clauses that a scenario gives as text, and those that only put its data into words."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from scengen.game.scenario import Scenario
from scengen.loader.variants import Variant
from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Deck, LandsOnCarriers, Transports
from scengen.ruleset.clauses import Clause
from scengen.ruleset.geography import Domain
from scengen.ruleset.mechanisms import Fact
from scengen.ruleset.wording import a, capitalised, counted, force, listing, starting_advances

SECTION = "Further rules"


def written_clauses(game: Ruleset, scenario: Scenario, variants: Sequence[Variant]) -> Iterator[Clause]:
    for clause_id, written in scenario.clauses.items():
        sentences = [written.text, *(_forces_in(game, space) for space in written.setup_of)]
        if written.states is not None:
            sentences.append(_stated(game, written.states, variants))
        if written.seats:
            sentences.append(f"The seats: {listing(written.seats)}.")
        text = " ".join(filter(None, sentences))
        yield Clause(clause_id, written.section or SECTION, written.title or clause_id, text, written.ours)


def _forces_in(game: Ruleset, space: str) -> str:
    by_owner: dict[str, dict[str, int]] = {}
    for stack in game.stacks_in(space):
        units = by_owner.setdefault(stack.minor or stack.power or "neutral", {})
        units[stack.unit] = units.get(stack.unit, 0) + stack.count
    forces = "; ".join(f"{force(game, units)} ({owner})" for owner, units in by_owner.items())
    return f"{space} starts with {forces or 'no units'}."


def _stated(game: Ruleset, fact: Fact, variants: Sequence[Variant]) -> str:
    units = game.units.items()
    match fact:
        case Fact.UNIT_COSTS:
            return capitalised(listing(f"{name} {unit.cost}" for name, unit in units if unit.cost)) + "."
        case Fact.COMPOSITIONS:
            return " ".join(
                f"{capitalised(name)}: {', '.join(f'{n} {part}' for part, n in unit.look.composition.items())}."
                for name, unit in units
                if unit.look.composition
            )
        case Fact.CAPACITIES:
            return " ".join(_capacities(game))
        case Fact.WRAPPING:
            return "The east edge of the map joins the west edge." if game.map.wraps else "The map has edges."
        case Fact.SHARED_LAND:
            return "Allies share territories and sea zones, so they never block each other's moves."
        case Fact.TECHNOLOGIES:
            return " ".join(starting_advances(game))
        case Fact.EXCLUSIONS:
            return " ".join(
                f"The variant {variant.name} cannot be used with {listing(variant.excludes, 'or')}."
                for variant in variants
                if variant.excludes
            )
    assert_never(fact)


def _capacities(game: Ruleset) -> Iterator[str]:
    for name, ship in game.units.items():
        if hold := ship.ability(Transports):
            loads = {unit: hold.room // game.units[unit].size for unit in game.units_in(Domain.LAND)}
            choices = listing((force(game, {unit: count}) for unit, count in loads.items() if count), "or")
            yield f"{capitalised(a(name))} carries {choices}."
        if deck := ship.ability(Deck):
            flyers = game.units_with(LandsOnCarriers)
            load = force(game, {flyers[0]: deck.room}) if len(flyers) == 1 else counted(deck.room, "plane")
            yield f"{capitalised(a(name))} carries {load}."
