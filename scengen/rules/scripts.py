"""The clauses that events, standing rules and cards make."""

from collections.abc import Iterator

from scengen.game import Game
from scengen.game.naming import slug
from scengen.model.clauses import Clause
from scengen.model.effects import Effect, Place, every_effect
from scengen.model.scripts import Card, Event, Script, StandingRule
from scengen.rules import neutral_scripts
from scengen.rules.prose import script_text, script_title
from scengen.rules.turns import CALENDAR_SECTION, VICTORY_SECTION
from scengen.rules.wording import listing

CARDS_SECTION = "Event cards"
_PREFIXES: dict[type[Script], str] = {Event: "event", StandingRule: "standing", Card: "card"}


def clause_of(name: str, script: Script) -> str:
    """The id of the clause that a script is, or is a part of."""
    return script.clause or f"{_PREFIXES[type(script)]}.{slug(name)}"


def every_script(game: Game) -> list[tuple[str, Event | StandingRule | Card]]:
    scenario = game.scenario
    cards = [card for deck in scenario.decks.values() for card in deck.cards.items()]
    return [*scenario.standing.items(), *scenario.events.items(), *cards]


def events_in_play(game: Game) -> dict[str, Event]:
    """The scenario's own, then those that its rule families come to."""
    return game.scenario.events | neutral_scripts.events(game)


def standing_in_play(game: Game) -> dict[str, StandingRule]:
    return game.scenario.standing | neutral_scripts.standing(game)


def all_effects(game: Game) -> list[Effect]:
    """Every effect of every event and card, options included."""
    scripts = [script for _, script in every_script(game) if not isinstance(script, StandingRule)]
    return [effect for script in scripts for effect in every_effect(script.effects)]


def clauses(game: Game) -> Iterator[Clause]:
    yield from _of_decks(game)
    parts: dict[str, list[tuple[str, Event | StandingRule | Card]]] = {}
    for name, script in every_script(game):
        parts.setdefault(clause_of(name, script), []).append((name, script))
    for clause_id, scripts in parts.items():
        yield Clause(
            clause_id,
            _section(game, scripts[0][1]),
            listing(dict.fromkeys(script_title(name, script) for name, script in scripts)),
            " ".join(script_text(game, script) for _, script in scripts),
            " ".join(
                dict.fromkeys(note for _, script in scripts for note in (script.ours, script.differs) if note)
            ),
        )


def _of_decks(game: Game) -> Iterator[Clause]:
    if not (decks := game.scenario.decks):
        return
    yield Clause(
        "events.draw",
        CARDS_SECTION,
        "Drawing",
        f"Before the first power moves in each round, one card is drawn from each deck: {listing(decks)}. No "
        "card comes twice until its deck is used up and shuffled again.",
    )
    effects = [
        e for deck in decks.values() for card in deck.cards.values() for e in every_effect(card.effects)
    ]
    among_enemies = " Units that it puts among enemies attack them at once."
    text = "A card acts at once." + (among_enemies if any(isinstance(e, Place) for e in effects) else "")
    yield Clause("events.immediate", CARDS_SECTION, "Acting at once", text)


def _section(game: Game, script: Event | StandingRule | Card) -> str:
    if isinstance(script, Card):
        decks = game.scenario.decks.items()
        return next(f"{name} cards" for name, deck in decks if any(c is script for c in deck.cards.values()))
    if isinstance(script, Event):
        return VICTORY_SECTION if script.wins else "Events"
    return CALENDAR_SECTION if any(part.seasons for part in script.condition.walk()) else "Standing rules"
