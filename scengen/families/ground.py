"""Terrain, kinds of border, and railways."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding, loose, span_of
from scengen.families.family import Family, clause_ids
from scengen.model.base import Change, Many, Model, Word
from scengen.model.references import ByUnit, PlaceName, SpaceName, TerritoryName, Units
from scengen.ruleset import Ruleset, ground
from scengen.ruleset.clauses import Clause
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import capitalised, kinds, listing, signed

SECTION = "The ground"
_MOST_STATIONS = 16
"""TripleA needs a connection for each two."""
TerrainSign = Literal["mountains", "hills", "forest", "desert", "marsh", "snow", "town", "waves", "dots"]
BorderSign = Literal["river", "ridge", "wall"]
_USUAL_SIGNS = {
    **{"mountain": "mountains", "alp": "mountains", "hill": "hills", "rough": "hills", "forest": "forest"},
    **{"wood": "forest", "jungle": "forest", "desert": "desert", "marsh": "marsh", "swamp": "marsh"},
    **{"snow": "snow", "ice": "snow", "tundra": "snow", "town": "town", "cit": "town", "urban": "town"},
}
Line = Annotated[Many[TerritoryName], Field(min_length=3, max_length=_MOST_STATIONS)]


class Terrain(Model):
    """A kind of ground. Its numbers are for land units on land and ships at sea, unless `units` says otherwise."""

    places: Many[PlaceName] = Field(alias="in", min_length=1)
    units: Units = ()
    attack: Change = 0
    """What is added to the strength of units that attack there."""
    defence: Change = 0
    move_cost: Annotated[int, Field(ge=1, le=20)] = 1
    """The moves that entering takes. A unit with any move left may enter, and then stops."""
    except_for: ByUnit["UnitOnTerrain"] = Field(default_factory=dict, alias="except")
    """Other numbers for some kinds of unit."""
    stops_blitz: bool = False
    barred: Units = ()
    """These may not enter."""
    sign: Word[TerrainSign] | None = None
    """How it is drawn. By default, one that suits its name."""

    def meaning(self, game: Ruleset, name: str, clause: str) -> ground.Terrain:
        spaces = game.expand(self.places)
        domains = {Domain.SEA if game.map.is_sea(space) else Domain.LAND for space in spaces}
        usual = self.units or [unit for unit in game.units if game.units[unit].domain in domains]

        def by_unit(key: str, neutral: int) -> dict[str, int]:
            own = {unit: n for unit, each in self.except_for.items() if (n := getattr(each, key)) is not None}
            return {
                unit: n
                for unit, n in (dict.fromkeys(usual, getattr(self, key)) | own).items()
                if n != neutral
            }

        suited = (
            sign
            for word, sign in _USUAL_SIGNS.items()
            if any(w.startswith(word) for w in loose(name).split())
        )
        return ground.Terrain(
            clause,
            name,
            spaces,
            by_unit("attack", 0),
            by_unit("defence", 0),
            by_unit("move_cost", 1),
            self.stops_blitz,
            tuple(dict.fromkeys(self.barred)),
            self.sign or next(suited, "dots" if Domain.LAND in domains else "waves"),
            at=self.span,
        )


class UnitOnTerrain(Model):
    attack: Change | None = None
    defence: Change | None = None
    move_cost: Annotated[int, Field(ge=1, le=20)] | None = None


class BorderKind(Model):
    """Borders of one kind, such as rivers or passes. Aircraft take no notice of them."""

    links: Many[tuple[SpaceName, SpaceName]] = Field(alias="between", min_length=1)
    """Pairs of neighbours, as in `[[Ford, Mill], [Ford, Fen]]`."""
    barred: Units = ()
    """These may not cross."""
    stops_attacks: bool = False
    """Nothing crosses in the combat move."""
    attack: Change = 0
    """What is added to the strength of units that attack across it."""
    sign: Word[BorderSign] | None = None
    """How it is drawn. By default, one that suits its name."""

    def meaning(self, game: Ruleset, name: str, clause: str) -> ground.BorderKind:
        barred = tuple(
            unit for unit in dict.fromkeys(self.barred) if game.units[unit].domain is not Domain.AIR
        )
        links = tuple({frozenset(link): link for link in self.links}.values())
        usual = "river" if "river" in loose(name) else "wall" if "wall" in loose(name) else "ridge"
        return ground.BorderKind(
            clause, name, links, barred, self.stops_attacks, self.attack, self.sign or usual, at=self.span
        )


class Ground(Family):
    terrain: Mapping[str, Terrain]
    borders: Mapping[str, BorderKind]
    railways: Mapping[str, tuple[str, ...]]

    def expand(self, game: Ruleset) -> Ruleset:
        terrain, borders = clause_ids("terrain", self.terrain), clause_ids("border", self.borders)
        return game.having(
            *(each.meaning(game, name, terrain[name]) for name, each in self.terrain.items()),
            *(each.meaning(game, name, borders[name]) for name, each in self.borders.items()),
            *([ground.Railways(dict(self.railways))] if self.railways else []),
        )

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        for terrain in game.every(ground.Terrain):
            text = " ".join([f"This is {listing(terrain.spaces)}.", *_effects(game, terrain)])
            yield Clause(terrain.clause, SECTION, capitalised(terrain.name), text)
        for kind in game.every(ground.BorderKind):
            yield Clause(kind.clause, SECTION, capitalised(kind.name), " ".join(_crossing(game, kind)))
        if self.railways:
            lines = " ".join(f"{name}: {', '.join(stations)}." for name, stations in self.railways.items())
            text = (
                "In the non-combat move, a land unit may ride from any station of a line to any other for one move, "
                f"if its side has held those and all between them since the turn began. {lines}"
            )
            yield Clause("ground.railways", SECTION, "Railways", text)

    def check(self, game: Ruleset) -> Iterator[Finding]:
        links = [link for kind in self.borders.values() for link in kind.links]
        for first, second in (*links, *(link for line in self.railways.values() for link in pairwise(line))):
            if second not in game.graph.neighbours(first):
                yield IMPOSSIBLE_RULE.found(
                    f"{first} and {second} are not neighbours",
                    at=span_of(second),
                    help=f"name one that touches {first}: {listing(game.graph.neighbours(first), 'or')}",
                    subjects=[first, second],
                )


def _groups(game: Ruleset, by_unit: Mapping[str, int]) -> Iterator[tuple[str, int]]:
    for number in dict.fromkeys(by_unit.values()):
        units = tuple(unit for unit in game.units if by_unit.get(unit) == number)
        whole = next((domain for domain in Domain if game.units_in(domain) == units), None)
        yield capitalised(kinds(game, () if whole else units, whole)), number


def _effects(game: Ruleset, terrain: ground.Terrain) -> Iterator[str]:
    for verb, by_unit in (("attack", terrain.attack), ("defend", terrain.defence)):
        yield from (f"{units} {verb} there at {signed(amount)}." for units, amount in _groups(game, by_unit))
    yield from (f"{units} spend {cost} moves to enter." for units, cost in _groups(game, terrain.move_costs))
    if terrain.move_costs:
        yield "A unit with any move left may enter, and then stops."
    if terrain.stops_blitz:
        yield "No unit blitzes through it."
    if terrain.barred:
        yield f"{capitalised(kinds(game, terrain.barred))} may not enter."


def _crossing(game: Ruleset, kind: ground.BorderKind) -> Iterator[str]:
    yield f"These borders: {'; '.join(map(listing, kind.links))}."
    if kind.barred:
        yield f"{capitalised(kinds(game, kind.barred))} may not cross."
    if kind.stops_attacks:
        yield "Only aircraft cross in the combat move."
    if kind.attack:
        yield f"Land units and ships that attack across one do so at {signed(kind.attack)}."
