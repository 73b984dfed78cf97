"""What holds while a switch is on."""

from typing import assert_never

from scengen.model.modifiers import Cost, Forbid, Idle, Income, Manual, Modifier, Strength
from scengen.model.selectors import Places
from scengen.triplea.attachment import joined
from scengen.triplea.document import EFFECT
from scengen.triplea.lower.families.neutrals import RELATIONS
from scengen.triplea.lower.families.research import TOO_MANY_PRICES
from scengen.triplea.lower.logic import Options, unit_change
from scengen.triplea.lower.scripts.script import ScriptLowering
from scengen.triplea.lower.shops import Change
from scengen.triplea.lower.steps import after, before

BY_HAND = "The engine announces it; players apply it, in edit mode if need be."
_ROLES = {"attack": ("Offense",), "defence": ("Defense",), "both": ("Offense", "Defense")}


def lower_modifier(script: ScriptLowering, modifier: Modifier, switch: str) -> None:
    target, game = script.target, script.target.game
    match modifier:
        case Income():
            _pay(script, modifier.power, modifier.amount, switch)
        case Idle():
            for space in filter(game.value, game.spaces_in(modifier.places)):
                for power in (
                    game.turn_order if not game.map.is_sea(space) else filter(None, [game.owner(space)])
                ):
                    _pay(
                        script,
                        power,
                        -game.value(space),
                        script.logic.all_of(switch, target.holds([power], [space])),
                    )
        case Strength():
            types = target.pieces.types(modifier.units, game.powers_in(modifier.powers))
            _strengthen(script, switch, modifier.places, types, modifier.amount, modifier.role)
        case Cost():
            change = Change(switch, frozenset(target.pieces.types(modifier.units)), modifier.amount)
            for player in target.players(game.powers_in(modifier.powers)):
                if not target.shops.change(player, change):
                    script.leave(TOO_MANY_PRICES)
        case Forbid():
            _forbid(script, modifier, switch)
        case Manual():
            script.leave(BY_HAND)
        case _:
            assert_never(modifier)


def _pay(script: ScriptLowering, power: str, amount: int, condition: str) -> None:
    """With the power's income, and so only while it holds its capital."""
    target = script.target
    if capital := target.game.powers[power].capital:
        condition = script.logic.all_of(condition, target.holds([power], [capital]))
    effect = {"players": target.player(power), "resource": "PUs", "resourceCount": str(amount)}
    script.logic.trigger(script.title, after(target.phase("EndTurn", power)[:1]), condition, effect)


def _terrain(script: ScriptLowering, places: Places, neutral_type: str) -> str:
    """The status bar names an effect whether or not it is in force, so it is named for its place, or with an "if"."""
    target, game = script.target, script.target.game
    label = f"if {script.title}"
    if places.original_land_of:
        label = f"{game.adjective(places.original_land_of)} homeland"
    elif len(places.named) == 1 and places.named[0] in game.map.regions:
        label = places.named[0]
    name = target.document.new_id(label)
    target.document.add("territoryEffectList", "territoryEffect", name=name)
    target.document.attachment(EFFECT, name).add("combatOffenseEffect", f"0:{neutral_type}")
    for space in game.spaces_in(places):
        target.territory(space).add("territoryEffect", name)
    return name


def _terrain_change(terrain: str, *changes: str) -> Options:
    return {"territoryEffects": terrain, "territoryEffectProperty": changes}


def _strengthen(
    script: ScriptLowering, switch: str, places: Places, types: list[str], amount: int, role: str
) -> None:
    if not types:
        return
    terrain = _terrain(script, places, types[0])
    on, off = (
        _terrain_change(
            terrain, *(f"-reset-{by}:{joined(types)}:combat{side}Effect" for side in _ROLES[role])
        )
        for by in (amount, 0)
    )
    script.logic.follow(script.title, after(script.clock.upkeep.values()), switch, on, off)


def _forbid(script: ScriptLowering, forbid: Forbid, switch: str) -> None:
    target, game = script.target, script.target.game
    units, powers = game.units_in(forbid.units, forbid.domain), game.powers_in(forbid.powers)
    types = target.pieces.types(units, powers)
    if not types:
        return
    if forbid.act == "fight":
        _strengthen(script, switch, forbid.places, types, -2 * game.dice_sides, "both")
        script.approximate("The units cannot hit, but may still be moved into a battle and be lost in it.")
    elif forbid.act == "attack" and forbid.against:
        _call_truce(script, switch, powers, forbid.against)
        if forbid.units or forbid.domain or not forbid.places.is_anywhere:
            script.approximate("The truce binds all of the power's units, everywhere.")
    elif forbid.act == "attack" and forbid.places.is_anywhere:
        free = [name for name in types if not target.pieces.options(name).flag("canNotMoveDuringCombatMove")]
        if free:
            on, off = (unit_change(free, "canNotMoveDuringCombatMove", value) for value in (True, False))
            _in_combat_moves(script, switch, powers, on, off)
    else:
        terrain = _terrain(script, forbid.places, types[0])
        option = "noBlitz" if forbid.act == "blitz" else "unitsNotAllowed"
        on, off = (_terrain_change(terrain, f"{value}:{option}") for value in (joined(types), "-reset-"))
        _in_combat_moves(script, switch, powers, on, off)
        if forbid.act == "attack":
            script.approximate("The units cannot pass through those places in the combat move either.")


def _in_combat_moves(
    script: ScriptLowering, switch: str, powers: list[str], on: Options, off: Options
) -> None:
    moves = [step for power in powers for step in script.target.phase("CombatMove", power)]
    script.logic.trigger(script.title, before(moves), switch, on)
    script.logic.trigger(f"{script.title} lifts", after(moves), switch, off)


def _call_truce(script: ScriptLowering, switch: str, powers: list[str], spared: str) -> None:
    """Relations bind both sides, so it lasts only for the turns of the powers that may not attack."""
    target, logic = script.target, script.logic
    truce, war = logic.relationship("Truce", "neutral"), logic.relationship(*RELATIONS["war"])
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
