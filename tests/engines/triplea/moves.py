"""Turns that many tests take."""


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
