"""Effects as sentences."""

from collections.abc import Iterable
from typing import assert_never

from scengen.game import Game
from scengen.model import effects as verbs
from scengen.model.dice import DIE_SIDES
from scengen.model.effects import Effect
from scengen.model.modifiers import Manual
from scengen.model.selectors import Places
from scengen.rules.factories import noun
from scengen.rules.prose.conditions import condition_text, event_title
from scengen.rules.prose.modifiers import modifier_text
from scengen.rules.research import advance_title
from scengen.rules.wording import (
    a,
    capitalised,
    counted,
    faces,
    force,
    kinds,
    listing,
    money,
    one_power,
    where,
    who,
)

_IF_FALLEN = {
    "capital": "the units arrive in the capital instead",
    "attack": "the units attack",
    "lost": "the units are lost",
}


def effects_text(game: Game, effects: Iterable[Effect]) -> str:
    return " ".join(effect_text(game, effect) for effect in effects)


def effect_text(game: Game, effect: Effect) -> str:
    text = capitalised(_phrase(game, effect))
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _phrase(game: Game, effect: Effect) -> str:
    match effect:
        case verbs.Place():
            return _placed(game, effect)
        case verbs.Remove():
            return _removed(game, effect)
        case verbs.Give(places=places, power=power):
            return f"{power} takes {where(places)}"
        case verbs.Money(amount=amount):
            return (
                f"{one_power(effect.power)} {'loses' if amount < 0 else 'gains'} {money(game, abs(amount))}"
            )
        case verbs.Build(size=size, places=places, power=power):
            return f"{power} gains {a(noun(size))} in {_one_of(game, places)}, if it holds one that has none"
        case verbs.LayMines(places=places, power=power):
            return f"{power} lays a minefield in {_one_of(game, places)}"
        case verbs.Technology(advance=advance, power=power):
            return f"{power} gains {advance_title(game, advance).lower()}"
        case verbs.Discover(count=count, power=power):
            return f"{power} gains {counted(count, 'random advance')} that it lacks"
        case verbs.ResearchRolls(count=count, power=power):
            return f"{power} makes {counted(count, 'free research roll')}"
        case verbs.CopyAdvance(sources=sources, power=power):
            chooser = effect.chosen_by or power
            return f"{power} gains one advance that {who(sources, 'or')} has, chosen by {chooser}"
        case verbs.Play(power=power, before=before):
            return f"this round, {power} plays before {before}"
        case verbs.Apply(modifiers=modifiers, lasts=lasts):
            span = "for the rest of this round" if lasts == "round" else "from now on"
            return f"{span}, {listing(modifier_text(game, modifier) for modifier in modifiers)}"
        case verbs.Choose(options=options, power=power):
            listed = (
                f"({n}) {effects_text(game, each) or 'Nothing.'}"
                for n, each in enumerate(options.values(), 1)
            )
            return f"{power} chooses one: {' '.join(listed)}"
        case verbs.Relate(relation=relation, first=first, second=second):
            state = {"war": "at war", "peace": "at peace", "alliance": "allied"}[relation]
            return f"{listing(game.powers_in(first))} will be {state} with {listing(game.powers_in(second))}"
        case verbs.Join(places=places, power=power):
            forces = "with its forces" if effect.with_forces else "whose forces disband"
            return f"{power} gains what is still neutral of {where(places)}, {forces}"
        case verbs.Restore(places=places):
            return f"the neutral forces of {where(places)} are restored"
        case verbs.Maybe():
            return _maybe(game, effect)
        case verbs.Cancel(event=event):
            return f"{event_title(game, event)} is cancelled"
        case verbs.Win(side=side):
            return f"{side} wins" if side in game.powers else f"victory goes to the {side}"
        case Manual(text=text):
            return text
    assert_never(effect)


def _maybe(game: Game, maybe: verbs.Maybe) -> str:
    condition = condition_text(game, maybe.condition)
    terms = [
        condition and f"if {condition}",
        f"on a roll of {faces(maybe.roll)}" if maybe.roll < DIE_SIDES else "",
    ]
    otherwise = f" On any other roll: {effects_text(game, maybe.otherwise)}" if maybe.otherwise else ""
    return f"{', '.join(filter(None, terms)) or 'then'}: {effects_text(game, maybe.effects) or 'Nothing.'}{otherwise}"


def _one_of(game: Game, places: Places) -> str:
    if places.changes_in_play or len(places.named) != 1:
        return f"{where(places, 'or')}, as it chooses"
    return where(places) if len(game.spaces_in(places)) == 1 else f"a space of its choice in {where(places)}"


def _placed(game: Game, place: verbs.Place) -> str:
    text = f"{one_power(place.power)} gains {force(game, place.units)} in {_one_of(game, place.places)}."
    if place.lasts == "round":
        text += " Those that survive leave at the end of the round."
    on_land = any(not game.map.is_sea(space) for space in game.spaces_in(place.places))
    if on_land and place.power.named and place.places.held_by != place.power.named:
        text += f" If an enemy holds the place, {_IF_FALLEN[place.if_fallen]}."
    return text


def _removed(game: Game, remove: verbs.Remove) -> str:
    units = f"{remove.count} of the {kinds(game, remove.units, remove.domain)}"
    if remove.places.is_anywhere:
        within = ", all in one space" if remove.from_one_place else ""
    else:
        within = f" in {where(remove.places, 'or' if remove.from_one_place else 'and')}"
    if remove.chosen_by is not None:
        owner = one_power(remove.power) if remove.power else "its enemies"
        return f"{remove.chosen_by} picks and removes {units} of {owner}{within}"
    if remove.power is None:
        return f"{units}{within} are removed, as their owners choose"
    return f"{one_power(remove.power)} picks and removes {units} that it has{within}"
