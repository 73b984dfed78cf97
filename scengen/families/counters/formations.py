"""The order of battle: named counters, reinforcements and further set-ups."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding, loose, span_of, suggest
from scengen.families.counters.family import needs_a_grid, with_parts
from scengen.families.family import Family
from scengen.model.base import Model, Word
from scengen.model.conditions import Condition, RoundNumber
from scengen.model.effects.pieces import Place
from scengen.model.references import SpaceName, UnitName
from scengen.model.scripts import Event
from scengen.model.unit_parts import Echelon
from scengen.ruleset import Ruleset, actions
from scengen.ruleset import counter_game as core
from scengen.ruleset.clauses import ORDINARY_SECTION, Clause
from scengen.ruleset.declarations import Stack
from scengen.ruleset.wording import listing

REINFORCEMENTS, SETUPS = "hex.reinforcements", "hex.setups"


class Formation(Model):
    """One named counter. `[infantry, 0304]` is short for its unit and hex, and a third item is its steps."""

    unit: UnitName
    space: SpaceName | None = Field(default=None, alias="at")
    """Where it starts or arrives. Without this, it waits beside the board."""
    steps: Annotated[int, Field(ge=0, le=4)] | None = None
    """By default, all."""
    arrives: RoundNumber | None = None
    """It comes at the start of its power's turn, on a date or in a round such as `round 3`."""
    early_if: Condition | None = None
    """It comes one round sooner if this holds."""
    echelon: Word[Echelon] | None = None

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        items = value if isinstance(value, list) else [value]
        return dict(zip(("unit", "at", "steps"), items, strict=False)) if len(items) <= 3 else value


class _Arrival(Place):
    formation: str

    def meaning(self, game: Ruleset) -> actions.Place:
        return replace(super().meaning(game), formation=self.formation)


class OrderOfBattle(Family):
    forces: Mapping[str, Mapping[str, Formation]]
    setups: Mapping[str, Mapping[str, Mapping[str, str]]]

    def _each(self, game: Ruleset) -> Iterator[tuple[Formation, core.Formation]]:
        for power, formations in self.forces.items() if game.counter_game else ():
            for name, each in formations.items():
                troop = game.counters.troops[each.unit]
                steps, echelon = (
                    troop.steps if each.steps is None else each.steps,
                    each.echelon or troop.echelon,
                )
                yield (
                    each,
                    core.Formation(
                        name, power, each.unit, steps, each.space, each.arrives, echelon, at=each.span
                    ),
                )

    def set_up(self, game: Ruleset) -> Ruleset:
        if not game.counter_game:
            return game
        formations = {each.key: each for _, each in self._each(game)}
        by_form = {loose(key): key for key in formations}
        setups = {
            title: {
                key: space
                for power, places in by_power.items()
                for name, space in places.items()
                if (key := by_form.get(loose(f"{power}: {name}")))
            }
            for title, by_power in self.setups.items()
        }
        stacks = (
            Stack(each.space, each.unit, 1, each.power, formation=key, at=each.at)
            for key, each in formations.items()
            if each.space and each.arrives is None
        )
        return with_parts(replace(game, stacks=(*game.stacks, *stacks)), formations=formations, setups=setups)

    def scripts(self, game: Ruleset) -> Iterator[tuple[str, Event]]:
        for written, each in self._each(game):
            if each.arrives is None or each.space is None:
                continue
            dates: list[dict[str, Any]] = [{"from": each.arrives}]
            dates += (
                [{"from": max(1, each.arrives - 1), "all": [written.early_if]}] if written.early_if else []
            )
            arrival = {"place": {each.unit: 1}, "in": each.space, "for": each.power, "steps": each.steps}
            event = {"when": "turn-start", "turn": each.power, "if": {"any": dates}, "silent": True}
            yield (
                f"{each.key} arrives",
                Event.model_validate(
                    event | {"clause": REINFORCEMENTS, "title": "Reinforcements"}
                ).model_copy(
                    update={"effects": (_Arrival.model_validate(arrival | {"formation": each.key}),)}
                ),
            )

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        due = [(written, each) for written, each in self._each(game) if each.arrives and each.space]
        early: dict[str, list[str]] = {}
        for written, each in due:
            if written.early_if:
                early.setdefault(written.early_if.words(game), []).append(each.key)
        if due:
            text = (
                "A reinforcement arrives at the start of its power’s turn, as the order of battle says. If an enemy "
                "holds its hex, it comes to the capital."
            )
            text += "".join(
                f" If {terms}, these come a round early: {listing(keys)}." for terms, keys in early.items()
            )
            yield Clause(REINFORCEMENTS, ORDINARY_SECTION, "Reinforcements", text)
        if self.setups and game.counter_game:
            text = f"Players may agree on another set-up before they start: {listing(self.setups, 'or')}."
            yield Clause(SETUPS, ORDINARY_SECTION, "Other set-ups", text)

    def check(self, game: Ruleset) -> Iterator[Finding]:
        if not game.counter_game:
            yield from (needs_a_grid(name, span_of(name)) for name in (*self.forces, *self.setups))
            return
        for written, each in self._each(game):
            least, most = game.counters.least_steps(each.unit), game.counters.troops[each.unit].steps
            if not least <= each.steps <= most:
                message = f"{each.name} cannot have {each.steps} steps"
                yield IMPOSSIBLE_RULE.found(message, at=written.span, help=f"give it from {least} to {most}")
            if each.arrives and not each.space:
                yield IMPOSSIBLE_RULE.found(f"{each.name} arrives nowhere", at=written.span, help="add `at:`")
        for power, places in (entry for by_power in self.setups.values() for entry in by_power.items()):
            known = self.forces.get(power, {})
            for name in (each for each in places if loose(each) not in map(loose, known)):
                remedy = suggest(name, known, "list it under `order_of_battle` first")
                yield IMPOSSIBLE_RULE.found(f'{power} has no counter "{name}"', at=span_of(name), help=remedy)
