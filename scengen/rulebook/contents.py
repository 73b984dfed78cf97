"""The chapters of the rulebook, in order."""

from collections.abc import Iterator, Mapping, Sequence

from scengen.art import CardFace
from scengen.art.choosing import picture_credits
from scengen.art.faces import card_faces
from scengen.rulebook import counters
from scengen.rulebook.blocks import Block, Board, Chapter, EventCards, Grid, Paragraph, PowerCell, Rule
from scengen.rulebook.engines import ENGINE_NAMES, at_the_table
from scengen.rulebook.event_graph import event_graph
from scengen.rulebook.events import event_rules
from scengen.rulebook.ordinary import at_a_glance, introduction
from scengen.rulebook.setup import geography, starting_position
from scengen.rulebook.units import unit_cards
from scengen.ruleset import Ruleset
from scengen.ruleset.clauses import ORDINARY_SECTION, Fidelity
from scengen.ruleset.wording import listing, starting_advances


def chapters(game: Ruleset, fidelity_by_engine: Mapping[str, Sequence[Fidelity]]) -> list[Chapter]:
    carried = _rules(game, fidelity_by_engine)
    ordinary = [rule for rule in carried if rule.clause.section == ORDINARY_SECTION]
    book = [
        Chapter("The game", tuple(_overview(game))),
        Chapter("The board", (Board(), *(counters.geography if game.map.grid else geography)(game))),
        player_aid(game),
        Chapter(ORDINARY_SECTION, (*[introduction()] * (not game.counter_game), *ordinary)),
        units_chapter(game),
        *own_charts(game),
    ]
    book += _special_rules(game, [rule for rule in carried if rule not in ordinary])
    has_notes = list(fidelity_by_engine) != ["triplea"]  # which shows them itself
    engines = [ENGINE_NAMES[engine] for engine in fidelity_by_engine]
    book += [
        Chapter("How events lead to each other", tuple(event_graph(game))),
        setup_chapter(game),
        Chapter(f"Playing in {listing(engines)}", tuple(at_the_table(carried, engines))),
        Chapter(
            "The author’s notes",
            tuple(map(Paragraph, game.opaque.notes if has_notes and game.opaque else ())),
        ),
        Chapter("Credits", tuple(map(Paragraph, (*game.about.credits, *picture_credits(game))))),
    ]
    return [chapter for chapter in book if chapter.blocks]


def player_aid(game: Ruleset) -> Chapter:
    blocks = (counters.at_a_glance if game.counter_game else at_a_glance)(game)
    return Chapter("A round at a glance", tuple(blocks), is_a_sheet=True)


def units_chapter(game: Ruleset) -> Chapter:
    return Chapter("Units", tuple((counters.unit_cards if game.counter_game else unit_cards)(game)))


def setup_chapter(game: Ruleset) -> Chapter:
    return Chapter(
        "Set-up", tuple((counters.order_of_battle if game.counter_game else starting_position)(game))
    )


def charts(game: Ruleset) -> Iterator[Chapter]:
    """The odds table, and the designer's own."""
    if odds := tuple(counters.odds_table(game)):
        yield Chapter("Combat results", odds)
    yield from own_charts(game)


def own_charts(game: Ruleset) -> Iterator[Chapter]:
    for title, rows in game.charts.items():
        headings, *others = ((*row, *[""] * (max(map(len, rows)) - len(row))) for row in rows)
        yield Chapter(title, (Grid(headings, tuple(others)),))


def _rules(game: Ruleset, fidelity_by_engine: Mapping[str, Sequence[Fidelity]]) -> list[Rule]:
    stated = {
        ENGINE_NAMES[engine]: {each.clause: each for each in fidelity}
        for engine, fidelity in fidelity_by_engine.items()
    }
    return [
        Rule(
            clause.listed_id,
            clause,
            tuple((engine, by_id[clause.id]) for engine, by_id in stated.items() if clause.id in by_id),
        )
        for clause in game.clauses
    ]


def _special_rules(game: Ruleset, carried: list[Rule]) -> Iterator[Chapter]:
    faces: dict[str, list[CardFace]] = {}
    for deck, cards in card_faces(game).items():
        for name, face in cards.items():
            faces.setdefault(game.decks[deck].cards[name].clause, []).append(face)
    events = event_rules(game, carried)
    sections: dict[str, list[Rule]] = {}
    for rule in carried:
        sections.setdefault(rule.clause.section, []).append(rule)
    for title, section in sections.items():
        blocks: list[Block] = [
            events.get(rule.clause.id, rule) for rule in section if rule.clause.id not in faces
        ]
        if shown := [(face, rule) for rule in section for face in faces.get(rule.clause.id, ())]:
            blocks.append(EventCards(tuple(shown)))
        yield Chapter(title, tuple(blocks))


def _overview(game: Ruleset) -> Iterator[Block]:
    yield from (Paragraph(text) for text in game.about.description.split("\n\n") if text.strip())
    for title, description in game.about.variants:
        yield Paragraph(description or "This variant is in force.", lead=title)
    start = f" Play begins in {game.date_of(1)}." if game.calendar else ""
    yield Paragraph(f"In each round the powers take their turns in this order.{start}")
    yield Grid(
        ("Turn", "Power", "Side", "Capital", f"Treasury ({game.currency})", "Income"),
        tuple(
            (turn, PowerCell(name), game.side_of(name), power.capital or "", power.money, game.income(name))
            for turn, (name, power) in enumerate(game.powers.items(), 1)
        ),
    )
    yield from map(Paragraph, starting_advances(game))
