"""What happens when land and units change hands."""

from scengen.analysis.position import Force, Position
from scengen.ruleset.abilities import CapturedAs, Produces
from scengen.ruleset.geography import Domain
from scengen.ruleset.mechanisms import Neutrals
from scengen.ruleset.realms import ConquersFor, HandsOver, Razes, Recruiting


def take_undefended(now: Position, power: str, land: list[str]) -> None:
    game = now.game
    for territory in land:
        if not any(force.power == power for force in now.kinds_in(territory)):
            continue
        if (holder := now.owner(territory)) == power:
            continue
        fighters = [force for force in now.forces(territory) if not game.units[force.unit].fate]
        if (
            (holder is None or now.relation(power, holder) == "war")
            and any(each.power == power and game.units[each.unit].domain is Domain.LAND for each in fighters)
            and all(each.power in game.allies(power) for each in fighters)
        ):
            conquer(now, power, territory)


def conquer(now: Position, power: str, territory: str) -> None:
    """A power's land unit stands in a territory, and no defender does."""
    game, loser, first = now.game, now.owner(territory), now.first_owner(territory)
    neutrals = game.mechanism(Neutrals)
    if loser is None and neutrals:
        now.pay(power, neutrals.fee)
    if loser is not None and game.capitals.get(territory) == loser:
        now.pay(power, -now.cash(loser))
        now.pay(loser, now.cash(loser))
    is_freed = first in game.allies(power) and (
        now.holds_capital(first) or game.capitals.get(territory) == first
    )
    taker = first if first and is_freed else power
    if taker == power:
        heirs = (each.heirs for each in game.every(ConquersFor) if each.power == power)
        taker = next(heirs, {}).get(territory, power)
    now.set_owner(territory, taker)
    razes = any(each.power == power for each in game.every(Razes))
    if razes:
        now.note("factory", territory, value=None, usual=game.start_of(territory).factory)
    for force, count in now.forces(territory).items():
        if force.power not in game.allies(power) and (fate := game.units[force.unit].fate):
            fate = "destroyed" if razes and game.units[force.unit].has(Produces) else fate
            now.add(territory, force, -count)
            prize = game.units[force.unit].ability(CapturedAs)
            now.add(
                territory, Force(taker, prize.unit if prize else force.unit), count * (fate == "captured")
            )
    if (recruiting := game.mechanism(Recruiting)) and power in recruiting.in_land.get(territory, ()):
        for former in (each for each, takers in recruiting.from_powers.items() if power in takers):
            _change_owner(now, territory, recruiting.units, former, power)


def hand_over(now: Position, rule: HandsOver) -> None:
    for space in rule.spaces:
        _change_owner(now, space, rule.units, rule.power, rule.heir)


def _change_owner(now: Position, space: str, units: tuple[str, ...], former: str, heir: str) -> None:
    for force, count in now.forces(space).items():
        if force.power == former and force.unit in units:
            now.add(space, force, -count)
            now.add(space, Force(heir, force.unit), count)
