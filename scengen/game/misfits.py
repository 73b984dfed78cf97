"""Words for a board of areas in a game of counters, and the other way round."""

from collections.abc import Iterator

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding
from scengen.families.counters.family import GridFamily, is_on_a_grid, needs_a_grid
from scengen.families.ground import BorderKind, Terrain
from scengen.game.scenario import Scenario
from scengen.ruleset import Ruleset
from scengen.ruleset.wording import listing

_UNIT_KEYS = ("steps", "reduced", "step_cost", "command", "air_strike", "symbol", "echelon")
_FAMILIES_ANYWHERE = ("economy", "diplomacy", "stacking", "victory", "objectives", "blocks")


def misfits(game: Ruleset, scenario: Scenario) -> Iterator[Finding]:
    rules = scenario.rules
    if scenario.sequence and scenario.referee:
        remedy = "add `referee: false`, or delete it"
        yield IMPOSSIBLE_RULE.found(
            "`sequence` is for a bare table", at=scenario.span_of("sequence"), help=remedy
        )
    kinds: list[Terrain | BorderKind] = [*scenario.terrain.values(), *scenario.borders.values()]
    for kind in kinds:
        if kind.shift and not rules.odds and scenario.referee:
            remedy = "delete it, or add `odds` under `rules`"
            yield IMPOSSIBLE_RULE.found("a shift needs an odds table", at=kind.span_of("shift"), help=remedy)
    if not game.counter_game:
        for entry, keys in (
            *((unit, _UNIT_KEYS) for unit in scenario.units.values()),
            *((kind, ("move_cost",)) for kind in scenario.borders.values()),
        ):
            yield from (needs_a_grid(f"`{key}`", entry.span_of(key)) for key in keys if getattr(entry, key))
        return
    if rules.odds and rules.step_dice:
        remedy = "delete `odds` or `step_dice`"
        yield IMPOSSIBLE_RULE.found("a game has one way of fighting", at=rules.span_of("odds"), help=remedy)
    others = [
        *(
            (key, rules.span_of(key))
            for key, family in rules
            if family and key not in _FAMILIES_ANYWHERE and not isinstance(family, GridFamily)
        ),
        *(
            (key, scenario.span_of(key))
            for key in ("phases", "railways", "resources")
            if getattr(scenario, key)
        ),
        *((key, scenario.map.span_of(key)) for key in ("canals", "wraps") if getattr(scenario.map, key)),
        *(
            (key, power.span_of(key))
            for power in scenario.powers.values()
            for key in ("moves_with", "razes")
            if getattr(power, key)
        ),
    ]
    for key, at in others if is_on_a_grid(game) else ():
        remedy = f"delete it; under `rules`, these also serve a grid: {listing(_FAMILIES_ANYWHERE)}"
        yield IMPOSSIBLE_RULE.found(f"`{key}` is for a board of areas", at=at, help=remedy)
