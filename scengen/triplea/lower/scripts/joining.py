"""Effects that hand over land, and those on neutrals' units."""

from collections import Counter
from collections.abc import Iterable

from scengen.ruleset.actions import Give, Join, Restore
from scengen.ruleset.geography import Domain
from scengen.triplea.attachment import joined
from scengen.triplea.lower.logic import Options, Routine
from scengen.triplea.lower.scripts.script import ScriptLowering
from scengen.triplea.lower.scripts.stages import Stage

_NEUTRAL = "Neutral"


def give(script: ScriptLowering, effect: Give) -> list[Routine]:
    target = script.target
    return [
        script.logic.routine(
            script.title,
            {"changeOwnership": f"{target.space(territory)}:any:{target.player(effect.power)}:false"},
            then=_hand_over(script, territory, target.buildings, effect.power),
            only_if=script.conditions.fits(effect.where, territory),
        )
        for territory in effect.where.spaces
    ]


def _hand_over(script: ScriptLowering, territory: str, buildings: Iterable[str], power: str) -> list[Routine]:
    """A trigger cannot change a building's owner, so it is replaced."""
    target, logic, place = script.target, script.logic, script.target.space(territory)
    others = [*(player for player in target.players() if player != target.player(power)), _NEUTRAL]
    routines = []
    for name in buildings:
        new = logic.routine(
            f"{name} changes hands", {"players": target.player(power), "placement": f"1:{place}:{name}"}
        )
        old = {"players": joined(others), "removeUnits": f"1:{place}:{name}"}
        stands = logic.present(others, [place], [name], fresh=True)
        routines.append(logic.routine(f"{name} changes hands", old, then=[new], only_if=stands))
    return routines


def join(script: ScriptLowering, effect: Join, stage: Stage) -> list[Routine]:
    """Many scripts give the same land to the same power, and share the routine that does."""
    stage.makes_units = True
    land = effect.land
    key = ("join", effect.power, effect.with_forces, *land)
    if key not in script.target.shared_routines:
        parts = [_join_one(script, territory, effect) for territory in land]
        script.target.shared_routines[key] = script.logic.routine(f"joins {effect.power}", then=parts)
    return [script.target.shared_routines[key]]


def restore(script: ScriptLowering, effect: Restore) -> list[Routine]:
    routines = []
    for territory in effect.land:
        place, forces = script.target.space(territory), _forces(script, territory)
        placements = [f"{n}:{place}:{script.target.pieces.type_of(unit, None)}" for unit, n in forces.items()]
        steps = [
            _disband(script, territory),
            script.logic.routine("restored", {"players": _NEUTRAL, "placement": placements}),
        ]
        routines.append(script.logic.routine(script.title, then=steps, only_if=_is_free(script, territory)))
    return routines


def _forces(script: ScriptLowering, territory: str) -> Counter[str]:
    forces: Counter[str] = Counter()
    for stack in script.target.game.stacks_in(territory):
        forces[stack.unit] += stack.count if stack.power is None else 0
    return +forces


def _is_free(script: ScriptLowering, territory: str) -> str:
    """Still neutral, and with no invader ashore."""
    target, game = script.target, script.target.game
    troops = target.pieces.types(game.units_in(Domain.LAND))
    return script.logic.none_of(
        target.holds(game.powers, [territory], fresh=True), target.has(None, [territory], troops, fresh=True)
    )


def _disband(script: ScriptLowering, territory: str) -> Routine:
    """Its buildings stay."""
    target, forces = script.target, _forces(script, territory)
    place, most = target.space(territory), forces.total()
    types = [target.pieces.type_of(unit, None) for unit in forces]
    return script.logic.routine(
        "disbanded", {"players": _NEUTRAL, "removeUnits": [f"{most}:{place}:{name}" for name in types]}
    )


def _join_one(script: ScriptLowering, territory: str, effect: Join) -> Routine:
    """A trigger cannot change a unit's owner, so each survivor is counted, and replaced."""
    target, logic = script.target, script.logic
    place, player = target.space(territory), target.player(effect.power)
    steps = []
    for unit, most in _forces(script, territory).items() if effect.with_forces else ():
        arrival = {"players": player, "placement": f"1:{place}:{target.pieces.type_of(unit, effect.power)}"}
        for count in range(1, most + 1):
            left: Options = {
                "players": _NEUTRAL,
                "directPresenceTerritories": f"1:{place}",
                "unitPresence": f"{count}:{target.pieces.type_of(unit, None)}",
            }
            steps.append(
                logic.routine(f"{unit} joins", arrival, only_if=logic.condition(f"left in {place}", left))
            )
    handed: Options = {
        "changeOwnership": f"{place}:any:{player}:false",
        "territories": place,
        "territoryProperty": f"{player}:originalOwner",
    }
    placed = target.document.root.iterfind("initialize/unitInitialize/unitPlacement")
    standing = {each.get("unitType") for each in placed if each.get("territory") == place}
    steps += _hand_over(
        script, territory, [name for name in target.buildings if name in standing], effect.power
    )
    steps += [_disband(script, territory)] if _forces(script, territory) else []
    return logic.routine(f"{territory} joins", handed, then=steps, only_if=_is_free(script, territory))
