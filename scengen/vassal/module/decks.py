"""Decks of cards, each with a pile for its discards.

A held card needs no mask. It shows its back in the deck, no other seat can open a hand, and its piece's name is not
its title.
"""

from collections.abc import Mapping
from functools import partial

from scengen import art
from scengen.board.shapes import Pixel
from scengen.vassal.language import traits
from scengen.vassal.language.expressions import Expression, Lookup, Own, Variable, joined
from scengen.vassal.language.program import Program
from scengen.vassal.language.steps import Call, MoveTo, Set, Steps, say, when
from scengen.vassal.language.text import as_html, as_plain, identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.scripts.decks import CARD, DECK, DISCARD, RESHUFFLE, card_id
from scengen.vassal.lower.target import Target
from scengen.vassal.module.builder import Builder, Element, add

CardFaces = Mapping[str, Mapping[str, art.CardFace]]
"""By deck and card."""
TAKEN = "taken"
FACE = Own("Face")
"""1 in the deck. A held card has 2 in a hand and 3 among the discards, and any other has 2 there."""
_PLAYED, _TITLE = Variable("CardPlayed", ""), Lookup("CardTitle")
_MAP, _HAND = Expression("CurrentMap"), Variable("HandOfCard", "")


def hand_name(power: str) -> str:
    return as_plain(f"Hand of {power}")


def add_deck(
    builder: Builder,
    target: Target,
    table: Element,
    deck: str,
    faces: Mapping[str, art.CardFace],
    places: tuple[Pixel, Pixel],
) -> None:
    """`places` are those of the deck and of its discards."""
    key, is_held, (stock, discards) = identifier(deck), target.game.decks[deck].is_held, places
    pile = _add_pile(table, as_plain(deck), stock)
    _add_pile(table, as_plain(f"{deck} discards"), discards)
    program = builder.program()
    program.keeps(FACE, 1)
    if is_held:
        pile.attrib.update({"shuffle": "Always", "allowSelect": "false"})
        target.fill(_TITLE, {card_id(deck, name): as_html(face.title) for name, face in faces.items()})
        _play_from_hands(program, target, deck, discards)
    else:
        program.on(DISCARD, Set(FACE, 2), MoveTo(s.TABLE, *discards))
    program.on(RESHUFFLE, Set(FACE, 1), MoveTo(s.TABLE, *stock))
    if not is_held:
        program.on("play", Set(_PLAYED, joined("play_", CARD)), Call(_PLAYED), menu="Play this card now")
    builder.prototype(f"card {key}", program.traits())
    back = builder.image(
        f"back-{key}.png", lambda: art.card_back_png(deck, next(iter(faces.values())).deck_colour)
    )
    for name, face in faces.items():
        card = card_id(deck, name)
        front = builder.image(f"{card}.png", partial(art.card_png, face))
        parts = [
            traits.prototype(f"card {key}"),
            traits.layer("Side", [back, front, front] if is_held else [back, front], FACE.code),
            traits.markers({CARD.code: card, DECK.code: key}),
        ]
        builder.slot(pile, card, "Card" if is_held else as_plain(face.title), back, parts, "CardSlot")


def _play_from_hands(program: Program, target: Target, deck: str, discards: Pixel) -> None:
    is_in_hand = _MAP.differs(s.TABLE)
    for power in target.game.turn_order:
        program.on(
            f"draw_{identifier(power)}", MoveTo(hand_name(power), *(side // 2 + 10 for side in art.CARD_SIZE))
        )
    known: Steps = [Set(_HAND, _MAP), Set(_PLAYED, CARD)]
    drawn = target.define(f"drawn_from_{identifier(deck)}", say("{} gets a card of {}.", _HAND, deck))
    played = target.define(
        "play_from_hand",
        say("{} plays a card.", _HAND),
        Set(_PLAYED, joined("play_", _PLAYED)),
        Call(_PLAYED),
    )
    discarded = target.define("discard_from_hand", say("{} discards {}.", _HAND, _TITLE[_PLAYED]))
    # A hand sends this key to a card that comes into it, by a button or by a drag.
    program.on(TAKEN, when(FACE.equals(1), Set(FACE, 2), Set(_HAND, _MAP), drawn))
    away: Steps = [known, Set(FACE, 3), MoveTo(s.TABLE, *discards)]
    program.on("Ctrl+P", away, played, menu="Play", only_if=is_in_hand)
    program.on("Ctrl+D", away, discarded, menu="Discard", only_if=is_in_hand)


def _add_pile(table: Element, name: str, at: tuple[int, int]) -> Element:
    width, height = art.CARD_SIZE
    return add(
        table, "module.map.DrawPile", name=name, owningBoard=s.TABLE, x=at[0], y=at[1], width=width, height=height,
        faceDown="Never", shuffle="Never", draw=True, color="200,200,200", allowSelect=True, maxStack=4,
    )  # fmt: skip
