"""Decks whose cards are held, and a private window for each power's hand.

A card needs no mask. It shows its back in the deck, no other seat can open a hand, and no piece's name is its title.
"""

from collections.abc import Mapping
from functools import partial

from lxml import etree

from scengen import art
from scengen.vassal.encoding import encode_sequence, named_key
from scengen.vassal.language import traits
from scengen.vassal.language.expressions import Expression, Lookup, Own, Variable, joined
from scengen.vassal.language.steps import Call, MoveTo, Set, Steps, say, when
from scengen.vassal.language.text import as_html, as_plain, identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.scripts.decks import CARD, DECK, RESHUFFLE, card_id
from scengen.vassal.lower.target import Target
from scengen.vassal.module.builder import Builder, Element, add, add_mouse, rgb
from scengen.vassal.module.windows import FELT

TAKEN = "taken"
_FACE, _PLAYED, _TITLE = Own("Face"), Variable("CardPlayed", ""), Lookup("CardTitle")
_SILENT = dict.fromkeys(("moveWithinFormat", "moveToFormat", "changeFormat", "createFormat"), "")
_MAP, _HAND = Expression("CurrentMap"), Variable("HandOfCard", "")


def hand_name(power: str) -> str:
    return as_plain(f"Hand of {power}")


def add_held_deck(
    builder: Builder,
    target: Target,
    piles: tuple[Element, Element],
    deck: str,
    faces: Mapping[str, art.CardFace],
) -> None:
    key, program = identifier(deck), builder.program()
    stock, discards = ((int(pile.get("x", 0)), int(pile.get("y", 0))) for pile in piles)
    piles[0].attrib.update({"shuffle": "Always", "allowSelect": "false"})
    program.keeps(_FACE, 1)
    is_in_hand = _MAP.differs(s.TABLE)
    for power in target.game.turn_order:
        program.on(
            f"draw_{identifier(power)}", MoveTo(hand_name(power), *(side // 2 + 10 for side in art.CARD_SIZE))
        )
    known: Steps = [Set(_HAND, _MAP), Set(_PLAYED, CARD)]
    drawn = target.define(f"drawn_from_{key}", say("{} gets a card of {}.", _HAND, deck))
    played = target.define(
        "play_from_hand",
        say("{} plays a card.", _HAND),
        Set(_PLAYED, joined("play_", _PLAYED)),
        Call(_PLAYED),
    )
    discarded = target.define("discard_from_hand", say("{} discards {}.", _HAND, _TITLE[_PLAYED]))
    # A hand sends this key to a card that comes into it, by a button or by a drag.
    program.on(TAKEN, when(_FACE.equals(1), Set(_FACE, 2), Set(_HAND, _MAP), drawn))
    away: Steps = [known, Set(_FACE, 3), MoveTo(s.TABLE, *discards)]
    program.on("Ctrl+P", away, played, menu="Play", only_if=is_in_hand)
    program.on("Ctrl+D", away, discarded, menu="Discard", only_if=is_in_hand)
    program.on(RESHUFFLE, Set(_FACE, 1), MoveTo(s.TABLE, *stock))
    builder.prototype(f"card {key}", program.traits())
    back = builder.image(
        f"back-{key}.png", lambda: art.card_back_png(deck, next(iter(faces.values())).deck_colour)
    )
    for name, face in faces.items():
        card = card_id(deck, name)
        target.fill(_TITLE, {card: as_html(face.title)})
        front = builder.image(f"{card}.png", partial(art.card_png, face))
        parts = [
            traits.prototype(f"card {key}"),
            traits.layer("Side", [back, front, front], _FACE.code),
            traits.markers({CARD.code: card, DECK.code: key}),
        ]
        builder.slot(piles[0], card, "Card", back, parts, "CardSlot")


def add_hands(builder: Builder, target: Target) -> None:
    game = target.game
    if not (decks := [name for name, deck in game.decks.items() if deck.is_held]):
        return
    icon = builder.image("icon-cards.png", lambda: art.icon_png("cards"))
    for power in game.turn_order:
        hand = add(
            builder.root, "module.PlayerHand", mapName=hand_name(power), buttonName=as_plain(power), icon=icon,
            side=encode_sequence(",", map(as_plain, game.seats(power))), visible=False, launch=True, markMoved="Never",
            tooltip=hand_name(power), moveKey=named_key(TAKEN), backgroundcolor=rgb(FELT), **_SILENT,
        )  # fmt: skip
        size = {"width": 4 * art.CARD_SIZE[0], "height": art.CARD_SIZE[1] + 20}
        board = add(hand, "module.map.BoardPicker")
        add(board, "module.map.boardPicker.Board", name=hand_name(power), color=rgb(FELT), **size)
        add_mouse(hand)
        etree.strip_elements(hand, "VASSAL.build.module.map.StackMetrics")
        add(
            hand,
            "module.map.HandMetrics",
            exSepX=art.CARD_SIZE[0] + 6,
            exSepY=0,
            unexSepX=art.CARD_SIZE[0] + 6,
            unexSepY=0,
        )
        for deck in decks:
            suffix = f" {as_plain(deck)}" * (len(decks) > 1)
            for label, key, count, face in (
                (f"Draw{suffix}", f"draw_{identifier(power)}", 1, 1),
                (f"Shuffle the discards{suffix} back", RESHUFFLE, -1, 3),
            ):
                add(
                    hand, "module.map.MassKeyCommand", name=label, buttonText=label, tooltip=label, singleMap=False,
                    hotkey=named_key(key), deckCount=count, reportSingle=False,
                    filter=f"{DECK.code} = {identifier(deck)} && {_FACE.code} = {face}",
                    target=traits.fast_match("MAP", s.TABLE),
                    reportFormat="The discards are shuffled back." * (key == RESHUFFLE),
                )  # fmt: skip
