"""What is printed on each event card, and the picture of any script."""

from scengen import art
from scengen.art.choosing import unit_picture
from scengen.ruleset import Ruleset
from scengen.ruleset import actions as do
from scengen.ruleset.actions import Action, every_action
from scengen.ruleset.geography import Domain
from scengen.ruleset.modifiers import ByHand, Idle, Income
from scengen.ruleset.scripts import Card, Event, StandingRule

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
    do.Join: "flag",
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


def illustration(game: Ruleset, script: Event | StandingRule | Card) -> tuple[tuple[str, ...], str | None]:
    """Up to three pictures, and the colour of the power that they show, if any."""
    actions = (do.Apply(script.modifiers, "game"),) if isinstance(script, StandingRule) else script.actions
    shown = next(
        (each for each in every_action(actions) if not isinstance(each, do.Choose | do.Maybe | ByHand)), None
    )
    who = getattr(shown, "power", None) or getattr(shown, "who", None)
    pictures = (script.words.picture,) if script.words.picture else _pictures(game, shown)
    return pictures, game.colour(who) if isinstance(who, str) else None


def _face(game: Ruleset, deck: str, card: Card) -> art.CardFace:
    pictures, colour = illustration(game, card)
    return art.CardFace(
        deck=deck,
        deck_colour=deck_colour(game, deck),
        title=card.words.title,
        text=card.words.result or card.words.flavour,
        flavour=card.words.flavour if card.words.result else "",
        pictures=pictures,
        colour=colour or deck_colour(game, deck),
    )


def _pictures(game: Ruleset, effect: Action | None) -> tuple[str, ...]:
    if isinstance(effect, do.Apply):
        return ("money" if isinstance(effect.modifiers[0], Income | Idle) else "storm",)
    if not isinstance(effect, do.Place):
        return (_PICTURES.get(type(effect), "treaty"),)
    # One of each kind before a second of any.
    names = [name for copy in range(3) for name, count in effect.units.items() if count > copy]
    if any(game.units[name].domain is Domain.SEA for name in names):
        names = [name for name in names if game.units[name].domain is not Domain.LAND]
    return tuple(unit_picture(game, name) for name in names[:3])
