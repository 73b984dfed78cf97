"""From a scenario to its ruleset: declarations, then each family, then the scripts, and last the clauses."""

from dataclasses import replace

from scengen.game.clauses import all_clauses
from scengen.game.declaring import declared
from scengen.game.families import families_of
from scengen.game.ordinary import ordinary_rules
from scengen.game.scenario import Scenario
from scengen.loader.sources import Sources
from scengen.model.scripts import Event, StandingRule
from scengen.ruleset import Ruleset
from scengen.ruleset.declarations import Opaque
from scengen.ruleset.mechanisms import Written


def elaborate(scenario: Scenario, sources: Sources, opaque: Opaque | None) -> Ruleset:
    game = declared(scenario, sources, opaque)
    for family in families_of(scenario):
        game = family.set_up(game)
    for family in families_of(scenario):
        game = family.expand(game)
    written = (
        Written(
            clause_id, clause.states, bool(clause.setup_of), clause.seats, clause.seats_of, at=clause.span
        )
        for clause_id, clause in scenario.clauses.items()
    )
    game = _with_scripts(game.having(*ordinary_rules(game)), scenario)
    scripted = {script.clause for script in (*game.events.values(), *game.standing.values())}
    game = game.having(*(each for each in written if each.clause not in scripted))
    return replace(game, clauses=all_clauses(game, scenario, sources))


def _with_scripts(game: Ruleset, scenario: Scenario) -> Ruleset:
    derived = [entry for family in families_of(scenario) for entry in family.scripts(game)]
    events = scenario.events | {name: each for name, each in derived if isinstance(each, Event)}
    standing = scenario.standing | {name: each for name, each in derived if isinstance(each, StandingRule)}
    game = replace(game, event_titles={name: event.titled(name) for name, event in events.items()})
    return replace(
        game,
        standing={
            name: replace(rule.meaning(game, name), is_derived=rule is not scenario.standing.get(name))
            for name, rule in standing.items()
        },
        events={
            name: replace(event.meaning(game, name), is_derived=event is not scenario.events.get(name))
            for name, event in events.items()
        },
        decks={name: deck.meaning(game) for name, deck in scenario.decks.items()},
    )
