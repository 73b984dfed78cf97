"""The effect that takes units off the board."""

from collections import Counter

from scengen.ruleset.abilities import LandsOnCarriers
from scengen.ruleset.actions import Remove
from scengen.ruleset.geography import Domain
from scengen.triplea.attachment import joined
from scengen.triplea.lower.logic import Routine
from scengen.triplea.lower.pieces import MINOR
from scengen.triplea.lower.scripts.choices import Option, offer
from scengen.triplea.lower.scripts.script import ScriptLowering
from scengen.triplea.lower.scripts.stages import Stage

MOST_BUTTONS = 1_500
_SHARED = "Where allies have the chosen kind of unit in the same space, each of them loses one."


def remove(script: ScriptLowering, effect: Remove, stage: Stage) -> list[Routine]:
    game, logic = script.target.game, script.logic
    if effect.who is not None:
        victims = [([power], is_it) for power, is_it in script.conditions.candidates(effect.who)]
    elif effect.chosen_by is not None:
        victims = [([*game.enemies(effect.chosen_by)], logic.always)]
    else:
        victims = [([power], logic.always) for power in game.turn_order]
        script.approximate("Every power with such units there loses that many.")
    pairs = ((unit, space) for unit in effect.units for space in effect.where.spaces)
    standing = Counter(unit for unit, space in pairs if _may_stand(script, unit, space))
    buttons = sum(
        len(_types(script, unit, owners)) * n for owners, _ in victims for unit, n in standing.items()
    )
    if buttons > MOST_BUTTONS:
        script.exceed(
            f"TripleA would need {buttons:,} buttons, and gets at most {MOST_BUTTONS:,}",
            "name fewer units or places",
        )
        return []
    return [
        logic.routine(script.title, then=_remove_from(script, effect, owners, stage), only_if=condition)
        for owners, condition in victims
        if owners
    ]


def _remove_from(script: ScriptLowering, effect: Remove, owners: list[str], stage: Stage) -> list[Routine]:
    target, game, logic = script.target, script.target.game, script.logic
    if len(owners) > 1:
        script.approximate(_SHARED)
    # The first option is what an AI, or a player who does not choose, gets.
    units = sorted(effect.units, key=lambda unit: game.units[unit].cost or 0)
    spaces = effect.where.spaces
    locks = {space: logic.switch(f"chose {space}") for space in spaces} if effect.from_one_place else {}
    unlocked = logic.none_of(*locks.values())
    options = []
    for space in spaces:
        lock = [logic.routine(f"chose {space}", logic.turn(locks[space]))] if locks else []
        types = [
            name for unit in units if _may_stand(script, unit, space) for name in _types(script, unit, owners)
        ]
        inner = [
            Option(
                f"{name.replace('_', ' ')} in {space}",
                target.has(owners, [space], [name], fresh=True),
                lock,
                {"players": joined(target.players(owners)), "removeUnits": f"1:{target.space(space)}:{name}"},
            )
            for name in types
        ]
        is_open = logic.all_of(
            script.conditions.fits(effect.where, space),
            logic.any_of(unlocked, locks[space]) if locks else logic.always,
            logic.any_of(*(option.condition for option in inner)),
        )
        options += [Option(space, is_open, inner=inner)] if inner else []
    for space, switch in locks.items():
        logic.trigger(f"forget {space}", script.clock.round_over(), switch, logic.turn(switch, on=False))
    if not options:
        return []
    question = f"{script.title}: choose a unit to be removed."
    return offer(target, stage, effect.chosen_by or owners[0], question, options, effect.count)


def _types(script: ScriptLowering, unit: str, owners: list[str]) -> list[str]:
    """Borrowed units and further guns are spared: every type costs a trigger and a button in every space."""
    pieces = script.target.pieces
    further = {name for twins in script.target.further_guns.values() for name in twins}
    return [
        name
        for name in pieces.types([unit], owners)
        if pieces.by_name[name].role in ("", MINOR) and name not in further
    ]


def _may_stand(script: ScriptLowering, unit: str, space: str) -> bool:
    """Cargo is left out: it goes down with its ship."""
    game = script.target.game
    kind = game.units[unit]
    return kind.has(LandsOnCarriers) or (kind.domain is Domain.SEA) == game.map.is_sea(space)
