"""What is printed on each event card."""

from scengen import art
from scengen.art.choosing import unit_picture
from scengen.game import Game
from scengen.model import effects as verbs
from scengen.model.modifiers import Idle, Income, Manual
from scengen.model.scripts import Card
from scengen.model.selectors import OnePower
from scengen.model.units import Domain
from scengen.rules.prose import script_title
from scengen.rules.prose.effects import effects_text

_DECK_COLOURS = ("#8a3b30", "#3f6f9a", "#5d7a45", "#7a5590")
_PICTURES: dict[type, str] = {
    verbs.Remove: "explosion",
    verbs.Give: "flag",
    verbs.Money: "money",
    verbs.Build: "factory",
    verbs.LayMines: "mine",
    verbs.Technology: "laboratory",
    verbs.Discover: "laboratory",
    verbs.ResearchRolls: "laboratory",
    verbs.CopyAdvance: "spy",
    verbs.Play: "clock",
    verbs.Win: "flag",
}


def deck_colour(game: Game, deck: str) -> str:
    decks = game.scenario.decks
    return decks[deck].colour or _DECK_COLOURS[list(decks).index(deck) % len(_DECK_COLOURS)]


def card_faces(game: Game) -> dict[str, dict[str, art.CardFace]]:
    """By deck and card."""
    return {
        deck_name: {name: _face(game, deck_name, name, card) for name, card in deck.cards.items()}
        for deck_name, deck in game.scenario.decks.items()
    }


def _face(game: Game, deck: str, name: str, card: Card) -> art.CardFace:
    effects = list(verbs.every_effect(card.effects))
    shown = next((effect for effect in effects if not isinstance(effect, verbs.Choose | Manual)), effects[0])
    power = getattr(shown, "power", None)
    power = power.named if isinstance(power, OnePower) else power
    return art.CardFace(
        deck=deck,
        deck_colour=deck_colour(game, deck),
        title=script_title(name, card),
        text=effects_text(game, card.effects),
        flavour=card.text,
        pictures=(card.picture,) if card.picture else _pictures(game, shown),
        colour=game.colour(power) if power else deck_colour(game, deck),
    )


def _pictures(game: Game, effect: verbs.Effect) -> tuple[str, ...]:
    if isinstance(effect, verbs.Apply):
        return ("money" if isinstance(effect.modifiers[0], Income | Idle) else "storm",)
    if not isinstance(effect, verbs.Place):
        return (_PICTURES.get(type(effect), "treaty"),)
    # One of each kind before a second of any.
    names = [name for copy in range(3) for name, count in effect.units.items() if count > copy]
    if any(game.units[name].domain is Domain.SEA for name in names):
        names = [name for name in names if game.units[name].domain is not Domain.LAND]
    return tuple(unit_picture(game, name) for name in names[:3])
