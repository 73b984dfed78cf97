"""Convoy zones: sea zones with a value and an owner, and triggers where the engine's own capture differs."""

from collections.abc import Iterable

from scengen.ruleset.mechanisms import Convoys
from scengen.triplea.lower.logic import Options
from scengen.triplea.lower.steps import after, before
from scengen.triplea.lower.target import Target


def lower(target: Target, rules: Convoys) -> None:
    game = target.game
    for zone in rules.zones:
        _keep_while_defended(target, zone, str(game.owner(zone)))
        _take_by_presence(target, zone, str(game.owner(zone)))
    target.enforce(
        "convoy.zones", "convoy.routes", "convoy.defended", "convoy.pass-through", "convoy.submerged"
    )
    passing = (
        "In the non-combat move a warship must end its move in the zone to {}; passing through is not enough."
    )
    target.approximate("convoy.capture", passing.format("take it"))
    target.approximate("convoy.liberation", passing.format("free it"))


def _keep_while_defended(target: Target, zone: str, owner: str) -> None:
    """The engine gives a zone to the attacker when its last defender submerges."""
    game, logic = target.game, target.logic
    moments, fought = before(target.phase("CombatMove")), after(target.phase("Battle"))
    for holder in (owner, *game.enemies(owner)):
        held = logic.follow(f"{holder} holds {zone}", moments, target.holds([holder], [zone]), {}, {})
        lost = logic.none_of(target.holds([holder], [zone]))
        condition = logic.all_of(held, lost, _warships(target, game.allies(holder), zone))
        logic.trigger(f"{zone} is defended", fought, condition, _hand(target, zone, holder))


def _take_by_presence(target: Target, zone: str, owner: str) -> None:
    """The engine captures nothing in the non-combat move."""
    game, logic = target.game, target.logic
    friends, enemies = game.allies(owner), game.enemies(owner)
    for power in game.turn_order:
        others, taker = (enemies, owner) if power in friends else (friends, power)
        condition = logic.all_of(
            target.holds(others, [zone]),
            _warships(target, [power], zone),
            logic.none_of(_warships(target, others, zone)),
        )
        moments = after(target.phase("NonCombatMove", power))
        logic.trigger(f"{power} takes {zone}", moments, condition, _hand(target, zone, taker))


def _warships(target: Target, powers: Iterable[str], zone: str) -> str:
    warships = [name for name, unit in target.game.units.items() if unit.is_warship]
    return target.has(powers, [zone], target.pieces.types(warships))


def _hand(target: Target, zone: str, power: str) -> Options:
    return {"changeOwnership": f"{target.space(zone)}:any:{target.player(power)}:false"}
