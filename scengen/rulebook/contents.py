"""The chapters of the rulebook, in order."""

from collections.abc import Iterator, Mapping, Sequence

from scengen import rules
from scengen.art import CardFace
from scengen.game import Game
from scengen.model.clauses import Fidelity
from scengen.rulebook.blocks import Block, Board, Chapter, EventCards, Grid, Paragraph, PowerCell, Rule
from scengen.rulebook.decks import card_faces
from scengen.rulebook.engines import ENGINE_NAMES, at_the_table
from scengen.rulebook.event_graph import event_graph
from scengen.rulebook.ordinary import how_to_play
from scengen.rulebook.setup import geography, starting_position
from scengen.rulebook.units import unit_cards
from scengen.rules.scripts import clause_of
from scengen.rules.wording import listing


def chapters(game: Game, fidelity_by_engine: Mapping[str, Sequence[Fidelity]]) -> list[Chapter]:
    book = [
        Chapter("The game", tuple(_overview(game))),
        Chapter("The board", (Board(), *geography(game))),
        Chapter("How to play", tuple(how_to_play(game))),
        Chapter("Units", tuple(unit_cards(game))),
    ]
    carried = _rules(game, fidelity_by_engine)
    book += _special_rules(game, carried)
    engines = [ENGINE_NAMES[engine] for engine in fidelity_by_engine]
    book += [
        Chapter("How events lead to each other", tuple(event_graph(game))),
        Chapter("Set-up", tuple(starting_position(game))),
        Chapter(f"Playing in {listing(engines)}", tuple(at_the_table(carried, engines))),
        Chapter("Credits", tuple(map(Paragraph, game_credits(game)))),
    ]
    return [chapter for chapter in book if chapter.blocks]


def game_credits(game: Game) -> list[str]:
    lines = [*game.scenario.credits, *game.map.credits]
    lines += [line for variant in game.variants for line in variant.credits]
    return list(
        dict.fromkeys([*lines, *([f"Licence: {game.scenario.licence}."] * bool(game.scenario.licence))])
    )


def _rules(game: Game, fidelity_by_engine: Mapping[str, Sequence[Fidelity]]) -> list[Rule]:
    stated = {
        ENGINE_NAMES[engine]: {each.clause: each for each in fidelity}
        for engine, fidelity in fidelity_by_engine.items()
    }
    return [
        Rule(
            game.listed_id(clause.id),
            clause,
            tuple((engine, by_id[clause.id]) for engine, by_id in stated.items() if clause.id in by_id),
        )
        for clause in rules.clauses(game)
    ]


def _special_rules(game: Game, carried: list[Rule]) -> Iterator[Chapter]:
    faces: dict[str, list[CardFace]] = {}
    for deck, cards in card_faces(game).items():
        for name, face in cards.items():
            faces.setdefault(clause_of(name, game.scenario.decks[deck].cards[name]), []).append(face)
    sections: dict[str, list[Rule]] = {}
    for rule in carried:
        sections.setdefault(rule.clause.section, []).append(rule)
    for title, section in sections.items():
        blocks: list[Block] = [rule for rule in section if rule.clause.id not in faces]
        if shown := [(face, rule) for rule in section for face in faces.get(rule.clause.id, ())]:
            blocks.append(EventCards(tuple(shown)))
        yield Chapter(title, tuple(blocks))


def _overview(game: Game) -> Iterator[Block]:
    yield from (Paragraph(text) for text in game.scenario.description.split("\n\n") if text.strip())
    for variant in game.variants:
        yield Paragraph(variant.description or "This variant is in force.", lead=variant.title)
    start = f" Play begins in {game.date_of(1)}." if game.scenario.calendar else ""
    yield Paragraph(f"In each round the powers take their turns in this order.{start}")
    yield Grid(
        ("Turn", "Power", "Side", "Capital", f"Treasury ({game.scenario.currency})", "Income"),
        tuple(
            (turn, PowerCell(name), game.side_of(name), power.capital or "", power.money, game.income(name))
            for turn, (name, power) in enumerate(game.powers.items(), 1)
        ),
    )
    for name, power in game.powers.items():
        if power.technologies:
            yield Paragraph(f"{name} starts with {listing(power.technologies)}.")
