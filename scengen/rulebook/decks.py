"""What is printed on each event card."""

from scengen import art
from scengen.art.choosing import unit_picture
from scengen.ruleset import Ruleset
from scengen.ruleset import actions as do
from scengen.ruleset.actions import Action, every_action
from scengen.ruleset.geography import Domain
from scengen.ruleset.modifiers import ByHand, Idle, Income
from scengen.ruleset.scripts import Card

_DECK_COLOURS = ("#8a3b30", "#3f6f9a", "#5d7a45", "#7a5590")
_PICTURES: dict[type, str] = {
    do.Remove: "explosion",
    do.Give: "flag",
    do.Pay: "money",
    do.Build: "factory",
    do.LayMines: "mine",
    do.Learn: "laboratory",
    do.Discover: "laboratory",
    do.CopyAdvance: "spy",
    do.PlayBefore: "clock",
    do.Win: "flag",
}


def deck_colour(game: Ruleset, deck: str) -> str:
    decks = game.decks
    return decks[deck].colour or _DECK_COLOURS[list(decks).index(deck) % len(_DECK_COLOURS)]


def card_faces(game: Ruleset) -> dict[str, dict[str, art.CardFace]]:
    """By deck and card."""
    return {
        deck_name: {name: _face(game, deck_name, card) for name, card in deck.cards.items()}
        for deck_name, deck in game.decks.items()
    }


def _face(game: Ruleset, deck: str, card: Card) -> art.CardFace:
    effects = list(every_action(card.actions))
    shown = next((effect for effect in effects if not isinstance(effect, do.Choose | ByHand)), effects[0])
    who = getattr(shown, "power", None) or getattr(shown, "who", None)
    power = who if isinstance(who, str) else None
    return art.CardFace(
        deck=deck,
        deck_colour=deck_colour(game, deck),
        title=card.words.title,
        text=card.words.result,
        flavour=card.words.flavour,
        pictures=(card.picture,) if card.picture else _pictures(game, shown),
        colour=game.colour(power) if power else deck_colour(game, deck),
    )


def _pictures(game: Ruleset, effect: Action) -> tuple[str, ...]:
    if isinstance(effect, do.Apply):
        return ("money" if isinstance(effect.modifiers[0], Income | Idle) else "storm",)
    if not isinstance(effect, do.Place):
        return (_PICTURES.get(type(effect), "treaty"),)
    # One of each kind before a second of any.
    names = [name for copy in range(3) for name, count in effect.units.items() if count > copy]
    if any(game.units[name].domain is Domain.SEA for name in names):
        names = [name for name in names if game.units[name].domain is not Domain.LAND]
    return tuple(unit_picture(game, name) for name in names[:3])
