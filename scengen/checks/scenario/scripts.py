"""Scripts that can never act, or that would do something impossible."""

from collections.abc import Iterator

import networkx as nx

from scengen.analysis.possible import obstacle, possible_events
from scengen.checks.scenario.setup import WRONG_ELEMENT
from scengen.diagnostics import Fault, Finding, Severity, span_of, suggest
from scengen.game.scenario import Scenario
from scengen.model.declarations import NAME_CLASH
from scengen.model.effects import Effect, every_effect
from scengen.model.effects.advances import CopyAdvance, Discover, ResearchRolls
from scengen.model.effects.land import Give
from scengen.model.effects.pieces import Build, LayMines, Place, Remove
from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Deck, LandsOnCarriers
from scengen.ruleset.conditions import InEffect
from scengen.ruleset.geography import Domain
from scengen.ruleset.mechanisms import Mines
from scengen.ruleset.node import walk
from scengen.ruleset.scripts import Card, Event
from scengen.ruleset.wording import listing

NEVER_FIRES = Fault(
    "script-never-fires",
    Severity.WARNING,
    """An event or standing rule has a condition that can never hold.

    Its dates leave no round, it needs an event that cannot happen, or it asks for land or production beyond
    reach. If it is a side's way to win, this is an error.""",
)
SCRIPT_CYCLE = Fault(
    "script-cycle",
    Severity.ERROR,
    """Events need each other to have happened, so none of them can be the first.

    Delete one of the `happened` conditions, or give one event another way to start under `any`.""",
)
IMPOSSIBLE_EFFECT = Fault(
    "impossible-effect",
    Severity.ERROR,
    """A script does something that this game has no means for.

    It lays mines or gives advances in a game without that rule family, or its places match no space of the
    right kind.""",
)
CLAUSE_ID = Fault(
    "clause-id",
    Severity.ERROR,
    """Two clauses have one id, or `ours` or `clause_ids` names a clause that is not in force.

    `scengen rules` lists the ids. An id that is merely not in force is only a note, since a variant may have
    removed its rule.""",
)


def check(game: Ruleset, scenario: Scenario) -> Iterator[Finding]:
    if taken := list(_taken_names(game, scenario)):
        yield from taken
        return
    yield from _dead_scripts(game, scenario)
    cards = (card.effects for deck in scenario.decks.values() for card in deck.cards.values())
    for effects in (*(event.effects for event in scenario.events.values()), *cards):
        for effect in every_effect(effects):
            yield from _impossible(game, effect)
    yield from _clause_ids(game, scenario)


def _taken_names(game: Ruleset, scenario: Scenario) -> Iterator[Finding]:
    for name in (*scenario.events, *scenario.standing):
        if any(name in scripts and scripts[name].is_derived for scripts in (game.events, game.standing)):
            message = f'a rule family of this game has a script called "{name}" too'
            yield NAME_CLASH.found(message, at=span_of(name), help="rename yours", subjects=[name])


def _dead_scripts(game: Ruleset, scenario: Scenario) -> Iterator[Finding]:
    possible, events = possible_events(game), scenario.events
    needs: nx.DiGraph[str] = nx.DiGraph()
    for name in (name for name in events if name not in possible):
        needed = (part.event for part in walk(game.events[name].condition) if isinstance(part, InEffect))
        needs.add_edges_from((name, each) for each in needed if each not in possible)
    groups = [[name for name in events if name in group] for group in nx.strongly_connected_components(needs)]
    cycles = sorted(group for group in groups if len(group) > 1 or needs.has_edge(group[0], group[0]))
    for cycle in cycles:
        yield SCRIPT_CYCLE.found(
            f"{listing(cycle)} need each other" if len(cycle) > 1 else f"{cycle[0]} needs itself",
            at=events[cycle[0]].span_of("if"),
            related=[(events[name].span_of("if"), name) for name in cycle[1:]],
            help="delete one of the `happened` conditions",
            subjects=cycle,
        )
    in_cycles = [game.events[name] for cycle in cycles for name in cycle]
    for name, script in game.written_scripts:
        if isinstance(script, Card) or any(script is event for event in in_cycles):
            continue
        if reason := obstacle(game, script.condition, possible):
            wins = isinstance(script, Event) and script.wins
            yield NEVER_FIRES.found(
                f"{name} can never {'be won' if wins else 'apply'}: {reason}",
                at=script.condition.at,
                help="change its condition, or delete it",
                subjects=[name],
                severity=Severity.ERROR if wins else None,
            )


def _impossible(game: Ruleset, effect: Effect) -> Iterator[Finding]:
    family = None
    if isinstance(effect, LayMines) and game.mechanism(Mines) is None:
        family = "mines"
    if isinstance(effect, Discover | ResearchRolls | CopyAdvance) and not game.advances:
        family = "research"
    if family:
        remedy = f"add `{family}` under `rules`"
        yield IMPOSSIBLE_EFFECT.found(f"this game has no {family}", at=effect.span, help=remedy)
    if not isinstance(effect, Place | Remove | Give | Build | LayMines):
        return
    spaces = effect.places.names(game)
    at_sea = [space for space in spaces if game.map.is_sea(space)]
    on_land = [space for space in spaces if not game.map.is_sea(space)]
    wrong = {LayMines: on_land, Give: at_sea, Build: [] if on_land else at_sea}.get(type(effect))
    if wrong or not spaces:
        message = f"this cannot be done to {wrong[0]}" if wrong else "these places match no space"
        remedy = "name other places, or add `kind: land` or `kind: sea`"
        yield IMPOSSIBLE_EFFECT.found(message, at=effect.places.span, help=remedy, subjects=(wrong or [])[:1])
    elif isinstance(effect, Place):
        has_deck = any(game.units[name].has(Deck) for name in effect.units)
        for name in effect.units:
            unit = game.units[name]
            stays_aloft = has_deck and unit.has(LandsOnCarriers)
            if wrong := on_land if unit.domain is Domain.SEA else [] if stays_aloft else at_sea:
                yield WRONG_ELEMENT.found(
                    f"{name} cannot be placed in {wrong[0]}",
                    at=span_of(name),
                    help="place ships and land units in separate steps, each in its own element",
                    subjects=[name, wrong[0]],
                )


def _clause_ids(game: Ruleset, scenario: Scenario) -> Iterator[Finding]:
    own = [clause.id for clause in game.clauses]
    listed = [clause.listed_id for clause in game.clauses]
    firsts: dict[str, int] = {}
    for index, clause_id in enumerate(listed):
        if (first := firsts.setdefault(clause_id, index)) < index:
            at = next((s for s in map(span_of, (clause_id, listed[first])) if s.line), scenario.span)
            message = f"two clauses have the id {clause_id}"
            yield CLAUSE_ID.found(message, at=at, help="give one another id", subjects=[clause_id])
    for names, known in ((scenario.clause_ids, own), (scenario.ours, listed)):
        for name in (name for name in names if name not in known):
            yield CLAUSE_ID.found(
                f"no clause {name} is in force",
                at=span_of(name),
                help=suggest(name, known),
                subjects=[name],
                severity=Severity.NOTE,
            )
