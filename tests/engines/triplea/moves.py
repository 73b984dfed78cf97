"""Turns that many tests take."""

import re

from scengen.triplea.lower import texts


def buy_and_wait(game, power="red", **units):
    """Buys, and stops in the placement phase."""
    game.set_cash(power[0].upper() + power[1:], 100)
    game.during(f"{power}Purchase")
    assert game.buy(units)
    game.during(f"{power}Place")


def attack(game, route, power="red", dice=(), then=None, **units):
    """One round of battle, in which every die misses unless the test says otherwise."""
    game.during(f"{power}CombatMove")
    assert game.move(route, units)
    game.dice(*dice, then=then)
    game.after(f"{power}Battle")


def raid(game, route, target, *dice, power="red", **units):
    game.answer(bomb=True, target=target)
    attack(game, route, power, dice, **units)


def damage(game, space, unit_type):
    return [piece.damage for piece in game.pieces(space, unit_type)]


def lot(place, size):
    """The dice that make a lot among so many fall on this place, from 0."""
    faces = []
    for _ in range((size - 1).bit_length()):
        if size > 1:
            faces.append(1 if place % 2 else size)
        place, size = place // 2, size // 2 if place % 2 else (size + 1) // 2
    return faces


def headlines(messages):
    return texts.headlines(message.text for message in messages)


def dates(messages):
    return [
        date for message in messages for date in re.findall(r'<font size="\+3">(.*?)</font>', message.text)
    ]
