"""Every clause of a game: of the ordinary game, its families, its scripts, its text, and what an import keeps."""

from collections.abc import Iterator
from dataclasses import replace

from scengen.game.counters import basic_clauses
from scengen.game.families import families_of
from scengen.game.ordinary import ordinary_clauses
from scengen.game.scenario import Scenario
from scengen.game.written import written_clauses
from scengen.loader.sources import Sources
from scengen.ruleset import Ruleset
from scengen.ruleset.actions import Place, every_action
from scengen.ruleset.clauses import CALENDAR_SECTION, VICTORY_SECTION, Clause
from scengen.ruleset.conditions import InSeason
from scengen.ruleset.node import walk
from scengen.ruleset.scripts import Card, Event, StandingRule
from scengen.ruleset.wording import counted, listing

CARDS_SECTION = "Event cards"
KEPT_SECTION = "The TripleA game's own rules"


def all_clauses(game: Ruleset, scenario: Scenario, sources: Sources) -> tuple[Clause, ...]:
    kept = game.opaque.parts if game.opaque else {}
    found = [
        *basic_clauses(game),
        *ordinary_clauses(game),
        *_of_calendar(game),
        *(clause for family in families_of(scenario) for clause in family.clauses(game)),
        *_of_decks(game),
        *(clause for clause in _of_scripts(game) if clause.id not in scenario.clauses),
        *written_clauses(game, scenario, sources.variants),
        *(Clause(clause_id, KEPT_SECTION, title, text) for clause_id, (title, text) in kept.items()),
    ]
    renamed = (replace(clause, renamed=scenario.clause_ids.get(clause.id)) for clause in found)
    noted = (replace(clause, ours=scenario.ours.get(clause.listed_id, clause.ours)) for clause in renamed)
    ranks = {section: rank for rank, section in enumerate(dict.fromkeys(clause.section for clause in found))}
    return tuple(sorted(noted, key=lambda clause: ranks[clause.section]))


def _of_calendar(game: Ruleset) -> Iterator[Clause]:
    if calendar := game.calendar:
        dates = ", ".join(calendar.date_of(number) for number in range(2, len(calendar.seasons) + 2))
        span = "one season" if calendar.seasons[0] else counted(calendar.years, "year")
        text = f"A round is {span}. Round 1 is {calendar.date_of(1)}; then come {dates}, and so on."
        yield Clause("season.calendar", CALENDAR_SECTION, "The calendar", text)


def _of_decks(game: Ruleset) -> Iterator[Clause]:
    if held := [name for name, deck in game.decks.items() if deck.is_held]:
        text = (
            f"Powers draw the cards of these decks into their own hands: {listing(held)}. A card acts when it is "
            "played, and then goes to the discards, as does one that is thrown away. The discards can be shuffled back."
        )
        yield Clause("events.hands", CARDS_SECTION, "Cards in hand", text)
    if not game.drawn_decks:
        return
    yield Clause(
        "events.draw",
        CARDS_SECTION,
        "Drawing",
        "Before the first power moves in each round, one card is drawn from each deck: "
        f"{listing(game.drawn_decks)}. No "
        "card comes twice until its deck is used up and shuffled again.",
    )
    places = any(isinstance(each, Place) for _, card in game.cards for each in every_action(card.actions))
    text = "A card acts at once." + (
        " Units that it puts among enemies attack them at once." if places else ""
    )
    yield Clause("events.immediate", CARDS_SECTION, "Acting at once", text)


def _of_scripts(game: Ruleset) -> Iterator[Clause]:
    parts: dict[str, list[Event | StandingRule | Card]] = {}
    for _, script in game.written_scripts:
        parts.setdefault(script.clause, []).append(script)
    for clause_id, scripts in parts.items():
        notes = (note for script in scripts for note in (script.words.ours, script.differs) if note)
        yield Clause(
            clause_id,
            _section(game, scripts[0]),
            listing(dict.fromkeys(script.words.title for script in scripts)),
            " ".join(script.words.rule for script in scripts),
            " ".join(dict.fromkeys(notes)),
        )


def _section(game: Ruleset, script: Event | StandingRule | Card) -> str:
    if isinstance(script, Card):
        decks = game.decks.items()
        return next(f"{name} cards" for name, deck in decks if any(c is script for c in deck.cards.values()))
    if isinstance(script, Event):
        return VICTORY_SECTION if script.wins else "Events"
    is_seasonal = any(isinstance(part, InSeason) for part in walk(script.condition))
    return CALENDAR_SECTION if is_seasonal else "Standing rules"
