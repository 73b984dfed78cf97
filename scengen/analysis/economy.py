"""What a power collects and pays in a position."""

from collections.abc import Iterator

from scengen.analysis.position import Position
from scengen.ruleset.actions import Apply
from scengen.ruleset.modifiers import Cost, Idle, Income, Modifier


def in_force(now: Position) -> Iterator[Modifier]:
    for name, rule in now.game.standing.items():
        if now.recall("in force", name):
            yield from rule.modifiers
    for action in now.game.actions:
        if isinstance(action, Apply) and now.recall("applied", id(action)):
            yield from action.modifiers


def income(now: Position, power: str) -> int:
    """Below 0, it comes out of the treasury."""
    if not now.holds_capital(power):
        return 0
    modifiers = list(in_force(now))
    idle = {space for each in modifiers if isinstance(each, Idle) for space in each.spaces}
    sources = now.game.sources_of_income(power).items()
    land = sum(value for space, value in sources if now.owner(space) == power and space not in idle)
    return land + sum(each.amount for each in modifiers if isinstance(each, Income) and each.power == power)


def price(now: Position, power: str, unit: str, *, for_minor: bool = False) -> int | None:
    """None if the power cannot buy one now."""
    game = now.game
    usual = game.price(power, unit)
    known = frozenset() if for_minor else now.advances(power)
    needed = {name for name, advance in game.advances.items() if unit in advance.unlocks}
    if usual is None or not needed <= known or not now.holds_capital(power):
        return None
    changes = (each for each in in_force(now) if isinstance(each, Cost))
    change = sum(each.amount for each in changes if unit in each.units and power in each.powers)
    return max(1, usual + change - sum(game.advances[name].discount for name in known))
