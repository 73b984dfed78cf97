"""Minefields at sea."""

from collections.abc import Iterator

from pydantic import Field

from scengen.diagnostics import Finding
from scengen.families.family import Family, in_element
from scengen.model.base import Count, Model
from scengen.model.references import Units
from scengen.ruleset import Ruleset, mechanisms
from scengen.ruleset.abilities import Submerges
from scengen.ruleset.clauses import Clause
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import a, capitalised, faces, kinds, listing, money

SECTION = "Sea mines"


class MineWork(Model):
    by: Units = Field(min_length=1)
    """The ships that can do it. It takes their whole turn."""
    cost: Count

    def meaning(self) -> mechanisms.MineWork:
        return mechanisms.MineWork(tuple(dict.fromkeys(self.by)), self.cost, at=self.span)


class Mines(Family):
    """Minefields at sea. Without `laying`, only scripts make them."""

    sinks_on: int = Field(default=1, ge=1, le=6)
    """Each ship that enters a field rolls a die, and sinks at or below this."""
    spares_submarines: bool = True
    charts: bool = True
    """Allies roll too, unless the field's owner has shared its charts with them. Otherwise they never do."""
    laying: MineWork | None = None
    sweeping: MineWork | None = None

    def expand(self, game: Ruleset) -> Ruleset:
        endangered = tuple(name for name in game.units_in(Domain.SEA) if name not in self._spared(game))
        laying, sweeping = (work.meaning() if work else None for work in (self.laying, self.sweeping))
        return game.having(
            mechanisms.Mines(self.sinks_on, endangered, self.charts, laying, sweeping, at=self.span)
        )

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        if laying := self.laying:
            yield Clause(
                "mines.laying",
                SECTION,
                "Laying",
                f"Only {a(listing(laying.by, 'or'))} lays a minefield: in the zone where it starts the turn, for "
                f"{money(game, laying.cost)}. It does not move in that turn. The field shows whose it is.",
            )
        yield Clause(
            "mines.strike",
            SECTION,
            "Striking a mine",
            "Each enemy ship that enters a mined zone, to stop or to pass, rolls a die and sinks on "
            f"{faces(self.sinks_on)}.",
        )
        if spared := self._spared(game):
            yield Clause(
                "mines.submarines", SECTION, "Submarines", f"{capitalised(kinds(game, spared))} never roll."
            )
        if self.charts:
            text = (
                "A field's owner may share its charts with an ally. An ally without them rolls like an enemy."
            )
            yield Clause("mines.charts", SECTION, "Charts", text)
        if sweeping := self.sweeping:
            yield Clause(
                "mines.sweeping",
                SECTION,
                "Sweeping",
                f"{capitalised(a(listing(sweeping.by, 'or')))} clears an enemy field by entering it and surviving its "
                f"roll. That takes its whole turn and {money(game, sweeping.cost)}.",
            )

    def check(self, game: Ruleset) -> Iterator[Finding]:
        return in_element(
            game, (name for work in (self.laying, self.sweeping) if work for name in work.by), Domain.SEA
        )

    def _spared(self, game: Ruleset) -> tuple[str, ...]:
        return game.units_with(Submerges) if self.spares_submarines else ()
