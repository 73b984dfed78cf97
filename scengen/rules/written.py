"""Clauses that a scenario gives as text, and those that only put its data into words."""

from collections.abc import Iterator
from typing import assert_never

from scengen.game import Game
from scengen.model.clauses import Clause
from scengen.model.scenario import Fact
from scengen.model.units import Domain
from scengen.rules.research import advance_title
from scengen.rules.wording import a, capitalised, counted, force, listing

SECTION = "Further rules"


def clauses(game: Game) -> Iterator[Clause]:
    for clause_id, written in game.scenario.clauses.items():
        sentences = [written.text, *(_forces_in(game, space) for space in written.setup_of)]
        if written.states is not None:
            sentences.append(_stated(game, written.states))
        if written.seats:
            sentences.append(f"The seats: {listing(written.seats)}.")
        text = " ".join(filter(None, sentences))
        yield Clause(clause_id, written.section or SECTION, written.title or clause_id, text, written.ours)


def _forces_in(game: Game, space: str) -> str:
    by_owner: dict[str, dict[str, int]] = {}
    for stack in game.stacks_in(space):
        by_owner.setdefault(stack.minor or stack.power or "neutral", {})[stack.unit] = stack.count
    forces = "; ".join(f"{force(game, units)} ({owner})" for owner, units in by_owner.items())
    return f"{space} starts with {forces or 'no units'}."


def _stated(game: Game, fact: Fact) -> str:
    units = game.units.items()
    match fact:
        case Fact.UNIT_COSTS:
            return capitalised(listing(f"{name} {unit.cost}" for name, unit in units if unit.cost)) + "."
        case Fact.COMPOSITIONS:
            return " ".join(
                f"{capitalised(name)}: {', '.join(f'{n} {part}' for part, n in unit.composition.items())}."
                for name, unit in units
                if unit.composition
            )
        case Fact.CAPACITIES:
            return " ".join(_capacities(game))
        case Fact.WRAPPING:
            return "The east edge of the map joins the west edge." if game.map.wraps else "The map has edges."
        case Fact.SHARED_LAND:
            return "Allies share territories and sea zones, so they never block each other's moves."
        case Fact.TECHNOLOGIES:
            return " ".join(
                f"{name} starts with {listing(advance_title(game, each).lower() for each in power.technologies)}."
                for name, power in game.powers.items()
                if power.technologies
            )
        case Fact.EXCLUSIONS:
            return " ".join(
                f"The variant {variant.name} cannot be used with {listing(variant.excludes, 'or')}."
                for variant in game.variants
                if variant.excludes
            )
    assert_never(fact)


def _capacities(game: Game) -> Iterator[str]:
    for name, ship in game.units.items():
        if ship.capacity:
            loads = {
                unit: ship.capacity // game.units[unit].size for unit in game.units_in(domain=Domain.LAND)
            }
            choices = listing((force(game, {unit: count}) for unit, count in loads.items() if count), "or")
            yield f"{capitalised(a(name))} carries {choices}."
        if ship.deck:
            flyers = [unit for unit in game.units if game.units[unit].lands_on_carriers]
            load = force(game, {flyers[0]: ship.deck}) if len(flyers) == 1 else counted(ship.deck, "plane")
            yield f"{capitalised(a(name))} carries {load}."
