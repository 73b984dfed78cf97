"""Decks of cards: one is drawn from each in every round, unless powers hold its cards."""

from scengen.ruleset.scripts import CardDeck
from scengen.vassal.language.expressions import ListVariable, Own, Variable, die, joined, listing
from scengen.vassal.language.selections import Pieces
from scengen.vassal.language.steps import Call, Set, Steps, Tell, repeat, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.scripts.effects import announce_and_act
from scengen.vassal.lower.scripts.placing import FIGHT_AT_ONCE
from scengen.vassal.lower.scripts.script import ScriptRoutines
from scengen.vassal.lower.target import Hook, Target

CARD, DECK = Own("Card"), Own("DeckOf")
DISCARD, RESHUFFLE = "discard", "reshuffle"
_CARD_ROUTINE, _REST = Variable("CardRoutine", ""), ListVariable("CardsToPass")


def card_id(deck: str, card: str) -> str:
    return f"{identifier(deck)}_card_{identifier(card)}"


def lower(target: Target) -> None:
    for name, deck in target.game.decks.items():
        (_held_deck if deck.is_held else _drawn_deck)(target, name, deck)


def _drawn_deck(target: Target, name: str, deck: CardDeck) -> None:
    """The module's dice pick the card, so that the draw is in the log. The piece then goes to the discards."""
    cards = [card_id(name, card) for card in deck.cards]
    left = ListVariable(f"Undrawn_{identifier(name)}", listing(cards))
    for key, card in zip(cards, deck.cards.values(), strict=True):
        script = ScriptRoutines.of(target, card)
        body = announce_and_act(script, card)
        discard = Tell(Pieces(s.TABLE).where(CARD, key), DISCARD)
        target.define(f"play_{key}", Set(left, left.without(key)), discard, script.first_tests, body)
    shuffle: Steps = [
        Set(left, listing(cards)),
        Tell(Pieces(s.TABLE).where(DECK, identifier(name)), RESHUFFLE),
        say("The deck {} is shuffled.", name),
    ]
    size = left.method("length") - left.method("replace", "[", "").method("length")
    draw = target.define(
        target.spare(f"draw_{identifier(name)}"),
        when(left.equals(""), shuffle),
        Set(_REST, left),
        repeat(s.COUNTER, die(size) - 1, Set(_REST, _REST.rest())),
        Set(_CARD_ROUTINE, joined("play_", _REST.first())),
        Call(_CARD_ROUTINE),
    )
    target.hook(Hook.ROUND_START, draw)
    target.enforce("events.draw", "events.immediate")
    if deck.places_units:
        target.assist("events.immediate", FIGHT_AT_ONCE)


def _held_deck(target: Target, name: str, deck: CardDeck) -> None:
    for key, card in deck.cards.items():
        script = ScriptRoutines.of(target, card)
        body = announce_and_act(script, card)
        target.define(f"play_{card_id(name, key)}", script.first_tests, body)
        if not card.actions:
            script.leave("The card is shown to all when it is played. Players apply its text.")
    target.assist(
        "events.hands", "Each power has a window that only its seats open. Count the cards yourselves."
    )
