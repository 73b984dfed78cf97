"""What a power collects and pays in a position."""

from collections.abc import Iterator

from scengen.analysis.position import Force, Position
from scengen.ruleset.abilities import Yields
from scengen.ruleset.actions import Apply
from scengen.ruleset.modifiers import Cost, Forbid, Idle, Income, Modifier
from scengen.ruleset.tallies import Resource
from scengen.ruleset.wording import MONEY


def in_force(now: Position) -> Iterator[Modifier]:
    for name, rule in now.game.standing.items():
        if now.recall("in force", name):
            yield from rule.modifiers
    for action in now.game.actions:
        if isinstance(action, Apply) and now.recall("applied", id(action)):
            yield from action.modifiers


def income(now: Position, power: str, resource: str = MONEY) -> int:
    """Below 0, it comes out of the treasury."""
    if not now.holds_capital(power):
        return 0
    modifiers = list(in_force(now))
    if resource == MONEY:
        idle = {space for each in modifiers if isinstance(each, Idle) for space in each.spaces}
        sources = {space: n for space, n in now.game.sources_of_income(power).items() if space not in idle}
    else:
        sources = next(dict(each.sources) for each in now.game.every(Resource) if each.name == resource)
    land = sum(value for space, value in sources.items() if now.owner(space) == power)
    changes = (each for each in modifiers if isinstance(each, Income) and each.resource == resource)
    return (
        land + _from_units(now, power, resource) + sum(each.amount for each in changes if each.power == power)
    )


def _from_units(now: Position, power: str, resource: str) -> int:
    earners = now.game.abilities(Yields)
    return sum(
        earners[force.unit].amounts.get(resource, 0) * count
        for _, force, count in (now.all_forces() if earners else ())
        if force.power == power and force.unit in earners
    )


def price(now: Position, power: str, unit: str, *, for_minor: bool = False) -> int | None:
    """None if the power cannot buy one now."""
    game = now.game
    usual = game.price(power, unit)
    known = frozenset() if for_minor else now.advances(power)
    needed = {name for name, advance in game.advances.items() if unit in advance.unlocks}
    if usual is None or not needed <= known or not now.holds_capital(power):
        return None
    bans = (each.scope for each in in_force(now) if isinstance(each, Forbid) and each.act == "buy")
    if any(unit in ban.units and power in ban.powers for ban in bans):
        return None
    changes = (each for each in in_force(now) if isinstance(each, Cost))
    change = sum(each.amount for each in changes if unit in each.units and power in each.powers)
    return max(1, usual + change - sum(game.advances[name].discount for name in known))


def buy(now: Position, force: Force, space: str) -> None:
    """Raises `ValueError` if its power cannot buy it. Where it may be placed is not checked."""
    cost = price(now, str(force.power), force.unit, for_minor=force.is_minor)
    if cost is None or cost > now.cash(str(force.power)):
        raise ValueError(f"{force.power} cannot buy {force.unit}")
    now.pay(str(force.power), cost)
    now.add(space, force, 1)
