"""A private window for each power's hand of cards."""

from lxml import etree

from scengen import art
from scengen.vassal.encoding import encode_sequence, named_key
from scengen.vassal.language import traits
from scengen.vassal.language.text import as_plain, identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.scripts.decks import DECK, RESHUFFLE
from scengen.vassal.lower.target import Target
from scengen.vassal.module.builder import SILENT, Builder, add, add_mouse, rgb
from scengen.vassal.module.decks import FACE, TAKEN, hand_name
from scengen.vassal.module.windows import FELT


def add_hands(builder: Builder, target: Target) -> None:
    game = target.game
    if not (decks := [name for name, deck in game.decks.items() if deck.is_held]):
        return
    icon = builder.icon("cards")
    for power in game.turn_order:
        hand = add(
            builder.root, "module.PlayerHand", mapName=hand_name(power), buttonName=as_plain(power), icon=icon,
            side=encode_sequence(",", map(as_plain, game.seats(power))), visible=False, launch=True, markMoved="Never",
            tooltip=hand_name(power), moveKey=named_key(TAKEN), backgroundcolor=rgb(FELT), **SILENT,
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
                    filter=f"{DECK.code} = {identifier(deck)} && {FACE.code} = {face}",
                    target=traits.fast_match("MAP", s.TABLE),
                    reportFormat="The discards are shuffled back." * (key == RESHUFFLE),
                )  # fmt: skip
