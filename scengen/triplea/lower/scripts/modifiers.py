"""What holds while a switch is on."""

from collections.abc import Iterable
from typing import assert_never

from scengen.ruleset.modifiers import ByHand, Close, Cost, Forbid, Idle, Income, Modifier, Scope, Strength
from scengen.ruleset.wording import MONEY
from scengen.triplea.attachment import joined
from scengen.triplea.lower.families.relations import relation_name
from scengen.triplea.lower.families.research import TOO_MANY_PRICES
from scengen.triplea.lower.gates import add_gate, aircraft
from scengen.triplea.lower.logic import Options, unit_change
from scengen.triplea.lower.scripts.script import ScriptLowering
from scengen.triplea.lower.shops import Change
from scengen.triplea.lower.steps import after, before
from scengen.triplea.lower.target import Target
from scengen.triplea.lower.terrain import add_terrain, change_strength, change_terrain
from scengen.triplea.lower.twins import bars_all_attacks
from scengen.triplea.names import unused

BY_HAND = "The engine announces it; players apply it, in edit mode if need be."


def lower_modifier(script: ScriptLowering, modifier: Modifier, switch: str) -> None:
    target = script.target
    match modifier:
        case Income():
            _pay(script, modifier.power, modifier.amount, switch, modifier.resource)
        case Idle():
            for space in modifier.spaces:
                _leave_idle(script, space, switch)
        case Strength():
            types = target.pieces.types(modifier.scope.units, modifier.scope.powers)
            _strengthen(script, switch, modifier.scope, types, modifier.amount, modifier.role)
        case Cost():
            change = Change(switch, frozenset(target.pieces.types(modifier.units)), modifier.amount)
            _change_prices(script, modifier.powers, change)
        case Close():
            for link in modifier.links:
                gate = add_gate(target, script.title, link, None)
                on, off = gate.opened_to(aircraft(target)), gate.opened_to(None)
                script.logic.follow(script.title, after(script.clock.upkeep.values()), switch, on, off)
        case Forbid():
            _forbid(script, modifier, switch)
        case ByHand():
            script.leave(BY_HAND)
        case _:
            assert_never(modifier)


def _change_prices(script: ScriptLowering, powers: Iterable[str], change: Change) -> None:
    for player in script.target.players(powers):
        if not script.target.shops.change(player, change):
            script.leave(TOO_MANY_PRICES)


def _pay(script: ScriptLowering, power: str, amount: int, condition: str, resource: str = MONEY) -> None:
    """With the power's income, and so only while it holds its capital."""
    target = script.target
    if capital := target.game.powers[power].capital:
        condition = script.logic.all_of(condition, target.holds([power], [capital]))
    effect = {
        "players": target.player(power),
        "resource": target.resources[resource],
        "resourceCount": str(amount),
    }
    # A treasury stops at 0, so every gain must come before any loss.
    moments = (before if amount > 0 else after)(target.phase("EndTurn", power)[:1])
    script.logic.trigger(script.title, moments, condition, effect)


def _leave_idle(script: ScriptLowering, space: str, switch: str) -> None:
    """A space that several scripts make idle is deducted once."""
    target, game, logic = script.target, script.target.game, script.logic
    earlier = target.idle_switches.setdefault(space, [])
    if switch not in earlier:
        for power in (
            each for each in game.turn_order if not game.map.is_sea(space) or game.owner(space) == each
        ):
            is_lost = logic.all_of(switch, logic.none_of(*earlier), target.holds([power], [space]))
            _pay(script, power, -game.value(space), is_lost)
        earlier.append(switch)


def _terrain(script: ScriptLowering, scope: Scope, any_type: str) -> str:
    return add_terrain(script.target, script.title, scope.spaces, any_type)


def _strengthen(
    script: ScriptLowering, switch: str, scope: Scope, types: list[str], amount: int, role: str
) -> None:
    if not types:
        return
    terrain = _terrain(script, scope, types[0])
    on, off = (change_strength(terrain, types, by, role) for by in (amount, 0))
    script.logic.follow(script.title, after(script.clock.upkeep.values()), switch, on, off)


def _forbid(script: ScriptLowering, forbid: Forbid, switch: str) -> None:
    target, game = script.target, script.target.game
    scope, powers = forbid.scope, forbid.scope.powers
    types, is_anywhere = target.pieces.types(scope.units, powers), len(scope.spaces) == len(game.map.spaces)
    if not types:
        return
    if forbid.act == "fight":
        _strengthen(script, switch, scope, types, -2 * game.dice_sides, "both")
        script.approximate("The units cannot hit, but may still be moved into a battle and be lost in it.")
    elif forbid.act == "buy":
        _change_prices(script, powers, Change(script.logic.none_of(switch), frozenset(types), unlocks=True))
    elif forbid.act == "enter":
        terrain = _terrain(script, scope, types[0])
        on, off = (
            change_terrain(terrain, f"{value}:unitsNotAllowed") for value in (joined(types), "-reset-")
        )
        script.logic.follow(script.title, after(script.clock.upkeep.values()), switch, on, off)
    elif forbid.act == "attack" and forbid.against:
        _call_truce(script, switch, powers, forbid.against)
        if len(scope.units) < len(game.units) or not is_anywhere:
            script.approximate("The truce binds all of the power's units, everywhere.")
    elif bars_all_attacks(game, forbid):
        for name in types:
            target.held_back.setdefault(name, []).append(switch)
    else:
        terrain = _terrain(script, scope, types[0])
        option = "noBlitz" if forbid.act == "blitz" else "unitsNotAllowed"
        on, off = (change_terrain(terrain, f"{value}:{option}") for value in (joined(types), "-reset-"))
        _in_combat_moves(script, switch, powers, on, off)
        if forbid.act == "attack":
            script.approximate("The units cannot pass through those places in the combat move either.")


def hold_back(target: Target) -> None:
    """Once every script has said which types it keeps from attacking."""
    logic, option = target.logic, "canNotMoveDuringCombatMove"
    alike: dict[tuple[str, ...], list[str]] = {}
    for name, switches in target.held_back.items():
        if not target.pieces.options(name).flag(option):
            alike.setdefault(tuple(switches), []).append(name)
    for reasons, types in alike.items():
        if at_first := not logic.on_at_first.isdisjoint(reasons):
            for name in types:
                target.pieces.options(name).remove(option)
                target.pieces.options(name).add(option, True)
        on, off = (unit_change(types, option, value) for value in (True, False))
        logic.follow(
            "No attacks",
            before(target.phase("CombatMove")),
            logic.any_of(*reasons),
            on,
            off,
            at_first=at_first,
        )


def _in_combat_moves(
    script: ScriptLowering, switch: str, powers: Iterable[str], on: Options, off: Options
) -> None:
    moves = [step for power in powers for step in script.target.phase("CombatMove", power)]
    script.logic.trigger(script.title, before(moves), switch, on)
    script.logic.trigger(f"{script.title} lifts", after(moves), switch, off)


def _call_truce(script: ScriptLowering, switch: str, powers: Iterable[str], spared: str) -> None:
    """Relations bind both sides, so it lasts only for the turns of the powers that may not attack."""
    target, logic = script.target, script.logic
    truce, war = (
        logic.relationship(unused("Truce", target.game.relation_kinds), "neutral"),
        relation_name(target, "war"),
    )
    for power in (
        each for each in powers if each in target.game.enemies(spared) and each in script.clock.powers
    ):
        pair = f"{target.player(power)}:{target.player(spared)}"
        opening = after([script.clock.upkeep[power]])
        logic.trigger(script.title, opening, switch, {"relationshipChange": f"{pair}:anyWar:{truce}"})
        closing = script.clock.turn_over(power)
        logic.trigger(
            f"{script.title} lifts", closing, switch, {"relationshipChange": f"{pair}:{truce}:{war}"}
        )
