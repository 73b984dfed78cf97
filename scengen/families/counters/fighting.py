"""The two ways of fighting over a hex, weapons that strike from afar, and surrender."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding, loose, span_of
from scengen.families.counters.family import GridFamily
from scengen.families.family import clause_ids
from scengen.model.base import Keyed, Many, Model, Name, Positive, invalid
from scengen.model.references import CounterName, LandName, TerritoryName
from scengen.model.selectors import Powers
from scengen.ruleset import Ruleset
from scengen.ruleset import counter_game as core
from scengen.ruleset.wording import capitalised, counted, die, listing, or_less

_RATIO = re.compile(r"([1-9][0-9]?)\s*(?::|-|–|/|to)\s*([1-9][0-9]?)")


def _ratio(text: str) -> str:
    if not _RATIO.fullmatch(text):
        raise invalid(f'"{text}" is no odds', "write two whole numbers, like 3:2")
    return text


class StepDice(GridFamily):
    """Attackers enter the enemy's hex, and each step rolls a die."""

    def parts(self, game: Ruleset) -> dict[str, Any]:
        return {"combat": core.StepDice(at=self.span)}

    def texts(self, game: Ruleset) -> Iterator[tuple[str, str, str]]:
        strikes = any(troop.air_strike for troop in game.counters.troops.values())
        yield "hex.combat", "Combat", (
            "Units attack by entering the enemy’s hex, where they stop. In its combat phase, a power may fight one "
            "round in each hex that it shares with an enemy. "
            + "First, one commanding headquarters in range that has not yet done so strikes from the air, with its "
            "attack. " * strikes
            + f"The defender fires, and then what is left of the attacker. A unit rolls one {die(game.dice_sides)} for "
            "each step, and hits on its strength or less. Each hit takes a step from the enemy’s unit that has the "
            "most. Both sides then stay in the hex, and may leave it in their own movement phase."
        )  # fmt: skip


class Odds(GridFamily):
    """Units attack a neighbouring hex, and a table gives the result."""

    columns: Annotated[Many[Annotated[Name, AfterValidator(_ratio)]], Field(min_length=1, max_length=20)]
    """From the worst odds to the best, as in `[1:2, 1:1, 2:1]`."""
    rows: Keyed[Positive, Many[Name]]
    """By the face of the die: the result in each column."""
    results: Keyed[Name, str]
    """What each result means."""

    @property
    def _ratios(self) -> tuple[tuple[int, int], ...]:
        return tuple((int(found[1]), int(found[2])) for found in map(_RATIO.match, self.columns) if found)

    def parts(self, game: Ruleset) -> dict[str, Any]:
        spelt = {loose(code): code for code in self.results} | {code: code for code in self.results}
        rows = tuple(
            tuple(spelt.get(code) or spelt.get(loose(code), code) for code in self.rows[face])
            for face in sorted(self.rows)
        )
        return {"combat": core.OddsTable(self._ratios, rows, dict(self.results), at=self.span)}

    def texts(self, game: Ruleset) -> Iterator[tuple[str, str, str]]:
        meanings = " ".join(f"{code}: {text.rstrip('.')}." for code, text in self.results.items())
        yield "hex.combat", "Combat", (
            "No unit enters a hex with an enemy in it. In its combat phase, a power may attack such hexes from next "
            "to them. Each unit attacks once, and each hex is attacked once. Add up the attack of the one side and "
            "the defence of the other, and find the best column of the odds table that this ratio reaches; below the "
            "first column, use that. Apply any shifts, which stop at the table’s edges, and roll one "
            f"{die(game.dice_sides)}. {meanings}"
        )  # fmt: skip

    def faults(self, game: Ruleset) -> Iterator[Finding]:
        if sorted(self.rows) != list(range(1, game.dice_sides + 1)):
            remedy = f"write one for each face from 1 to {game.dice_sides}, or set `dice`"
            yield IMPOSSIBLE_RULE.found(
                "the rows are not those of the die", at=self.span_of("rows"), help=remedy
            )
        if any(Fraction(*one) >= Fraction(*other) for one, other in pairwise(self._ratios)):
            remedy = "list them from the worst odds to the best"
            yield IMPOSSIBLE_RULE.found(
                "the columns are out of order", at=self.span_of("columns"), help=remedy
            )
        known = set(map(loose, self.results))
        for face, row in self.rows.items():
            if len(row) != len(self.columns):
                message = f"row {face} has {counted(len(row), 'result')}, for {counted(len(self.columns), 'column')}"
                at = span_of(row[0]) if row else self.span_of("rows")
                yield IMPOSSIBLE_RULE.found(message, at=at, help="write one for each column")
            for code in (each for each in row if loose(each) not in known):
                remedy = "explain it under `results`"
                yield IMPOSSIBLE_RULE.found(
                    f'nothing says what "{code}" means', at=span_of(code), help=remedy
                )


class Weapon(Model):
    powers: Powers = Field(alias="for")
    counter: CounterName = Field(alias="uses")
    """Each strike takes 1 from this counter."""
    bases: Many[LandName] = Field(alias="from", min_length=1)
    """One of these must be friendly, and in range."""
    reach: Positive = Field(alias="range")
    dice: Annotated[int, Field(ge=1, le=20)]
    strength: Positive
    ruins: bool = False
    """The hex is worth nothing from then on."""


class Strikes(GridFamily):
    """Weapons that hit a hex from afar."""

    weapons: Keyed[Name, Weapon] = Field(min_length=1)

    def parts(self, game: Ruleset) -> dict[str, Any]:
        clauses = clause_ids("strike", self.weapons)
        strikes = (
            core.Strike(
                clauses[name], name, each.powers.names(game), each.counter, game.expand(each.bases), each.reach,
                each.dice, each.strength, each.ruins, at=each.span,
            )
            for name, each in self.weapons.items()
        )  # fmt: skip
        return {"strikes": tuple(strikes)}

    def texts(self, game: Ruleset) -> Iterator[tuple[str, str, str]]:
        for name, clause in clause_ids("strike", self.weapons).items():
            each = self.weapons[name]
            yield clause, capitalised(name), (
                f"In its turn, {each.powers.words('or')} may take 1 from “{each.counter}” to strike a hex within "
                f"{counted(each.reach, 'hex')} of a friendly hex of {listing(each.bases, 'or')}. It rolls "
                f"{each.dice} dice against each enemy unit there, and each {or_less(each.strength)} takes a step."
                + " The hex is worth nothing from then on." * each.ruins
            )  # fmt: skip


class Surrender(GridFamily):
    """Neutral countries give up when their capital falls."""

    capitals: Keyed[LandName, TerritoryName] = Field(min_length=1)
    """By the region of each country."""

    def parts(self, game: Ruleset) -> dict[str, Any]:
        countries = self.capitals.items()
        return {"countries": {name: core.Country(seat, game.expand([name])) for name, seat in countries}}

    def texts(self, game: Ruleset) -> Iterator[tuple[str, str, str]]:
        yield "hex.surrender", "Surrender", (
            "When a neutral country’s capital is taken, its units leave the game. Whatever of it is still neutral goes "
            "to the power that has a unit there, and otherwise to the taker. The capitals are: "
            + "; ".join(f"{seat} ({name})" for name, seat in self.capitals.items()) + "."
        )  # fmt: skip
