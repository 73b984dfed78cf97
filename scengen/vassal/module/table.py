"""The second window: each power's treasury and advances, and the decks."""

import io
from collections.abc import Iterator, Mapping
from functools import partial

from PIL import Image, ImageDraw

from scengen import art
from scengen.ruleset import Ruleset
from scengen.ruleset.conditions import Holdings
from scengen.ruleset.mechanisms import VictoryPoints
from scengen.ruleset.tallies import Resource
from scengen.ruleset.wording import capitalised
from scengen.vassal.encoding import named_key
from scengen.vassal.language import traits
from scengen.vassal.language.expressions import Expression, Own, Value, Variable, braced, joined
from scengen.vassal.language.steps import Call, MoveTo, Set
from scengen.vassal.language.text import as_html, as_plain, identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower import stores
from scengen.vassal.lower.families.research import knows
from scengen.vassal.lower.scripts.conditions import worth
from scengen.vassal.lower.scripts.decks import CARD, DECK, DISCARD, RESHUFFLE, card_id
from scengen.vassal.lower.target import Target
from scengen.vassal.module.builder import Builder, Element, add, add_mouse, rgb
from scengen.vassal.module.hands import add_held_deck
from scengen.vassal.module.menus import add_menu
from scengen.vassal.module.windows import FELT, INK

CardFaces = Mapping[str, Mapping[str, art.CardFace]]
"""By deck and card."""
_PANEL, _GAP = (500, 76), 12
_FACE, _PICK, _PLAYED = Own("Face"), Own("Pick"), Variable("CardPlayed", "")


def add_table(builder: Builder, target: Target, cards: CardFaces) -> None:
    game, (card_width, card_height) = target.game, art.CARD_SIZE
    decks = game.decks
    width = _PANEL[0] + 2 * _GAP + (2 * (card_width + _GAP) if decks else 0)
    height = _GAP + max(len(game.turn_order) * (_PANEL[1] + _GAP), len(decks) * (card_height + _GAP))
    icon = builder.image("icon-money.png", lambda: art.icon_png("money"))
    table = add(
        builder.root, "module.Map", mapName=s.TABLE, launch=True, buttonName="",
        icon=icon, hotkey=named_key("Ctrl+T"), tooltip="Treasuries, advances and event cards",
        markMoved="Never", moveWithinFormat="", changeFormat="",
        moveToFormat="", createFormat="",
    )  # fmt: skip
    picker = add(table, "module.map.BoardPicker")
    add(picker, "module.map.boardPicker.Board", name=s.TABLE, width=width, height=height, color=rgb(FELT))
    add_mouse(table)
    for row, power in enumerate(game.turn_order):
        middle = (_GAP + _PANEL[0] // 2, _GAP + _PANEL[1] // 2 + row * (_PANEL[1] + _GAP))
        _add_panel(builder, target, builder.at_start(table, f"Panel {identifier(power)}", middle), power)
    for row, deck in enumerate(decks):
        x, y = _PANEL[0] + 2 * _GAP + card_width // 2, _GAP + card_height // 2 + row * (card_height + _GAP)
        discards = x + card_width + _GAP, y
        if decks[deck].is_held:
            piles = (
                _add_pile(table, as_plain(deck), (x, y)),
                _add_pile(table, as_plain(f"{deck} discards"), discards),
            )
            add_held_deck(builder, target, piles, deck, cards[deck])
        else:
            _add_deck(builder, table, deck, cards[deck], (x, y), discards)


def _add_panel(builder: Builder, target: Target, stack: Element, power: str) -> None:
    game, key, program = target.game, identifier(power), builder.program()
    add_menu(program, _PICK, [*target.menus.power, *target.menus.by_power[power]], Set(s.WHO, key))
    known: list[Value] = [
        *(
            joined(as_html(capitalised(name)), " <b>", figure, "</b>. ")
            for name, figure in _figures(game, power)
        ),
        *(knows(key, name).then(f"{as_html(game.advances[name].title)}. ", "") for name in game.advances),
    ]
    money = f"<html>Treasury <b>${s.CASH[key].code}$</b> &nbsp; Income <b>${s.INCOME[key].code}$</b></html>"
    if game.counter_game and game.counters.is_hidden:  # what a power spends would tell what it has built
        seats = joined(
            "|", *(f"{as_html(seat)}|" for ally in game.allies(power) for seat in game.seats(ally))
        )
        treasury = seats.method("contains", joined("|", Expression("PlayerSide"), "|")).then(s.CASH[key], "?")
        money = braced(
            joined("<html>Treasury <b>", treasury, "</b> &nbsp; Income <b>", s.INCOME[key], "</b>")
        )
    left = 70 - _PANEL[0] // 2
    parts = [
        traits.label(f"<html><b>{as_html(power)}</b></html>", size=16, colour=INK, at=(left, -20), left=True),
        traits.label(money, size=16, colour=INK, at=(left + 180, -20), left=True),
        traits.label(
            braced(joined("<html><body width=375>", *known)), size=11, colour=INK, at=(left, 14), left=True
        ),
        *program.traits(),
        traits.fixed(),
        traits.markers({s.POWER.code: key}),
    ]
    image = builder.image(
        f"panel-{key}.png", lambda: _panel_png(game.colour(power), game.powers[power].roundel)
    )
    builder.slot(stack, f"panel {key}", as_plain(power), image, parts)


def _figures(game: Ruleset, power: str) -> Iterator[tuple[str, Expression]]:
    if cities := game.mechanism(VictoryPoints):
        yield "victory points", worth(game, Holdings((power,), cities.points))
    yield from ((each.name, stores.stock(identifier(power), each.name)) for each in game.every(Resource))
    yield from ((name, s.COUNT[identifier(name)]) for name in game.tracks)


def _panel_png(colour: str, roundel: tuple[str, ...]) -> bytes:
    panel = Image.new("RGBA", _PANEL)
    ImageDraw.Draw(panel).rounded_rectangle((0, 0, _PANEL[0] - 1, _PANEL[1] - 1), 8, "#f4efe2", colour, 4)
    panel.alpha_composite(Image.open(io.BytesIO(art.flag_png(roundel, 48))).convert("RGBA"), (14, 14))
    stream = io.BytesIO()
    panel.save(stream, "PNG")
    return stream.getvalue()


def _add_deck(
    builder: Builder,
    table: Element,
    deck: str,
    faces: Mapping[str, art.CardFace],
    at: tuple[int, int],
    discards: tuple[int, int],
) -> None:
    key = identifier(deck)
    pile = _add_pile(table, as_plain(deck), at)
    _add_pile(table, as_plain(f"{deck} discards"), discards)
    program = builder.program()
    program.keeps(_FACE, 1)
    program.on(DISCARD, Set(_FACE, 2), MoveTo(s.TABLE, *discards))
    program.on(RESHUFFLE, Set(_FACE, 1), MoveTo(s.TABLE, *at))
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
            traits.layer("Side", [back, front], _FACE.code),
            traits.markers({CARD.code: card, DECK.code: key}),
        ]
        builder.slot(pile, card, as_plain(face.title), back, parts, "CardSlot")


def _add_pile(table: Element, name: str, at: tuple[int, int]) -> Element:
    width, height = art.CARD_SIZE
    return add(
        table, "module.map.DrawPile", name=name, owningBoard=s.TABLE, x=at[0], y=at[1], width=width, height=height,
        faceDown="Never", shuffle="Never", draw=True, color="200,200,200", allowSelect=True, maxStack=4,
    )  # fmt: skip
