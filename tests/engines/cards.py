"""What a card must have done to a game, judged from its YAML and two views of the real engine's state."""

import functools
from collections import Counter
from dataclasses import dataclass

import pytest

from scengen.game.loading import load_game
from scengen.model import effects as verbs
from scengen.model.selectors import unit_names
from tests.games import variant

WORLD = "world-tactics"


@dataclass
class State:
    """In the game's own names. Factories and minefields count as units of those names."""

    units: Counter
    """By space, owner and unit."""
    cash: dict
    advances: dict
    owners: dict


@functools.cache
def loaded():
    return load_game(WORLD, ["event-cards"])


def model():
    return loaded().ruleset


def title_of(name):
    return dict(model().cards)[name].words.title


def _is_bulky(card):
    """A choice among most of the map takes the engines seconds to load."""
    return any(
        isinstance(effect, verbs.Remove) or (hasattr(effect, "places") and effect.places.changes_in_play)
        for effect in verbs.every_effect(card.effects)
    )


def companions(name):
    """The card's deck, and the cards of it that are dealt together with this one in tests."""
    deck, held = next(
        (deck, each.cards) for deck, each in loaded().scenario.decks.items() if name in each.cards
    )
    return deck, [other for other, card in held.items() if _is_bulky(card) == _is_bulky(held[name])]


def only(deck, kept=None):
    """The variants that leave one deck in play, or some of its cards."""
    decks = loaded().scenario.decks
    gone = [f"decks.{name}" for name in decks if name != deck]
    gone += [f"decks.{deck}.cards.{name}" for name in decks[deck].cards if kept and name not in kept]
    return "event-cards", variant(f"requires: [event-cards]\nremove: [{', '.join(gone)}]")


def position(name):
    """The card's deck, and its place there."""
    return next(
        (deck, [*d.cards].index(name)) for deck, d in loaded().scenario.decks.items() if name in d.cards
    )


def cards_with_visible_effects():
    """Cards that change what is allowed, and nothing on the board, have tests of their own.

    Of cards that differ only in their units, places and numbers, all but the first are marked slow.
    """
    cases, seen = [], set()
    for name, card in (entry for deck in loaded().scenario.decks.values() for entry in deck.cards.items()):
        form = (_is_bulky(card), *((type(each), *sorted(each.model_fields_set)) for each in card.effects))
        marks = [
            pytest.mark.proves(dict(model().cards)[name].clause),
            *([pytest.mark.slow] if form in seen else []),
        ]
        seen.add(form)
        if not isinstance(card.effects[0], verbs.Apply | verbs.Play):
            cases.append(pytest.param(name, card, id=name, marks=marks))
    return cases


def assert_played(card, before, after):
    """Each effect happened, and nothing else did. Of several options, the last must have been chosen."""
    gained, lost = after.units - before.units, before.units - after.units
    cash, owners = dict(before.cash), dict(before.owners)
    learnt = {power: set(after.advances[power]) - set(before.advances[power]) for power in before.advances}
    effects = [
        e for each in card.effects for e in ([*each.options.values()][-1] if _is_choice(each) else [each])
    ]
    for effect in effects:
        match effect:
            case verbs.Place():
                _take(gained, open_spaces(effect.places, before), _power(effect.power, before), effect.units)
            case verbs.Build():
                _take(gained, open_spaces(effect.places, before), effect.power, {"factory": 1})
            case verbs.LayMines():
                _take(gained, open_spaces(effect.places, before), effect.power, {"minefield": 1})
            case verbs.Remove():
                assert_removed(effect, before, lost)
                lost = Counter()
            case verbs.Money():
                power = _power(effect.power, before)
                cash[power] = max(0, cash[power] + effect.amount)
            case verbs.Give():
                owners |= dict.fromkeys(effect.places.names(model()), effect.power)
            case verbs.Technology():
                assert learnt.pop(effect.power) == {effect.advance}
            case verbs.Discover() | verbs.ResearchRolls():
                assert len(learnt.pop(effect.power)) == effect.count
            case verbs.CopyAdvance():
                (copied,) = learnt.pop(effect.power)
                assert any(copied in before.advances[each] for each in effect.sources.names(model()))
            case _:
                raise AssertionError(f"nothing checks {effect}")
    assert (+gained, lost, after.cash, after.owners) == (Counter(), Counter(), cash, owners)
    assert not any(learnt.values())


def removable(effect, state):
    game = model()
    victims = [_power(effect.power, state)] if effect.power else game.enemies(effect.chosen_by)
    spaces, units = open_spaces(effect.places, state), unit_names(game, effect.units, effect.domain)
    return Counter(
        {k: n for k, n in state.units.items() if k[0] in spaces and k[1] in victims and k[2] in units}
    )


def assert_removed(effect, before, lost):
    allowed = removable(effect, before)
    assert lost
    assert not lost - allowed
    if effect.from_one_place:
        (place,) = {space for space, _, _ in lost}
        allowed = Counter({key: count for key, count in allowed.items() if key[0] == place})
    assert lost.total() == min(effect.count, allowed.total())


def _is_choice(effect):
    return isinstance(effect, verbs.Choose)


def _power(who, state):
    return who.named or state.owners[who.controller_of]


def open_spaces(places, state):
    game = model()
    return [
        space
        for space in places.names(game)
        if (not places.held_by or state.owners[space] == places.held_by)
        and (not places.occupied_by or any(key[:2] == (space, places.occupied_by) for key in +state.units))
        and (
            not places.next_to_land_of
            or any(
                state.owners.get(other) == places.next_to_land_of for other in game.graph.neighbours(space)
            )
        )
    ]


def _take(gained, spaces, power, units):
    """The units must all have come to one of the spaces."""
    fitting = [space for space in spaces if all(gained[space, power, unit] >= n for unit, n in units.items())]
    assert fitting, f"{power} got no {units} in any of {spaces}, but {dict(gained)}"
    gained.subtract({(fitting[0], power, unit): count for unit, count in units.items()})
