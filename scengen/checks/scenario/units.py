"""Unit tables that contradict themselves."""

from collections.abc import Iterator
from pathlib import Path

from scengen.analysis.faults import IMPOSSIBLE_UNIT
from scengen.checks.scenario.unit_relations import misfits
from scengen.diagnostics import Fault, Finding, Severity, Span
from scengen.game.scenario import Scenario
from scengen.loader.locating import bundled_root
from scengen.model.units import Unit
from scengen.ruleset import Ruleset
from scengen.ruleset.counter_game import StepDice

UNUSED_STRENGTH = Fault(
    "unused-strength",
    Severity.WARNING,
    """An anti-aircraft gun, a weapon that is used up in a raid, or a unit with `when_taken` has an attack or a defence.

    Such a unit rolls no die in a battle, in either engine, and the rulebook prints no strength for it.""",
)
TOO_MANY_UNITS = Fault(
    "too-many-units",
    Severity.ERROR,
    """A game starts with more than 100,000 units. Each is a piece of its own in both engines.""",
)

_MOST_UNITS = 100_000


def check(game: Ruleset, scenario: Scenario) -> Iterator[Finding]:
    if (total := sum(stack.count for stack in game.stacks)) > _MOST_UNITS:
        message, remedy = f"the game starts with {total:,} units", f"use at most {_MOST_UNITS:,}"
        yield TOO_MANY_UNITS.found(message, at=scenario.span_of("setup"), help=remedy)
    # Only a figure that is rolled against has to fit the die.
    is_rolled = not game.counter_game or isinstance(game.counters.combat, StepDice)
    for name, unit in scenario.units.items():
        for key, message, remedy in (
            *_contradictions(name, unit, game.dice_sides if is_rolled else _MOST_UNITS, game.is_imported),
            *misfits(game, name, unit),
        ):
            at = unit.span_of(key)
            if scenario.dice and _is_standard(at):
                at, remedy = scenario.span_of("dice"), f"use a larger die, or give {name} a lower `{key}`"
            yield IMPOSSIBLE_UNIT.found(message, at=at, help=remedy, subjects=[name])
        yield from _unused_strength(game, name, unit)


def _unused_strength(game: Ruleset, name: str, unit: Unit) -> Iterator[Finding]:
    meant, reason = game.units[name], "used up in a raid" if unit.expended else "no combatant"
    reason = "an anti-aircraft gun" if unit.anti_air else reason
    for key, is_lost in (("attack", unit.attack != meant.attack), ("defence", unit.defence != meant.defence)):
        if is_lost:
            message = f"{name} is {reason}, so its {key} is never rolled"
            yield UNUSED_STRENGTH.found(
                message, at=unit.span_of(key), help=f"delete `{key}`", subjects=[name]
            )


def _is_standard(at: Span) -> bool:
    return Path(at.file).resolve() == bundled_root() / "sources" / "standard.yaml"


def _is_inherited(unit: Unit, key: str) -> bool:
    """It comes from the standard units, or from the game that a variant changes."""
    own, domain = (
        Path(unit.span_of(each).file).resolve().is_relative_to(bundled_root() / "sources")
        for each in (key, "domain")
    )
    return own or (not domain and unit.span_of(key).file == unit.span.file)


def _contradictions(
    name: str, unit: Unit, dice_sides: int, is_imported: bool
) -> Iterator[tuple[str, str, str]]:
    for key, ability in unit.abilities().items():
        if ability.domain not in (None, unit.domain) and not (
            is_imported and key == "capacity"
        ):  # for paratroops
            message = f"{name} has `{key}`, which is for {ability.domain} units"
            if unit.based_on and _is_standard(unit.span_of(key)) and _is_standard(unit.span_of("domain")):
                yield "based_on", message, f"base it on another {unit.domain} unit"
            elif unit.span_of(key).file == unit.span_of("domain").file or not _is_inherited(unit, key):
                yield key, message, "delete it, or correct the domain"
            else:
                none = "false" if getattr(unit, key) is True else 0
                yield "domain", message, f"correct the domain, or write `{key}: {none}` beside it"
    for key in ("attack", "defence", "anti_air"):
        if getattr(unit, key) > dice_sides:
            yield key, f"the {key} of {name} is more than a die can show", f"write {dice_sides} at most"
    if unit.expended and not unit.raids:
        yield "expended", f"{name} is used up when it raids, but cannot raid", "add `raids: true`"
