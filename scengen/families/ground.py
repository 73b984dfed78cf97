"""Terrain, kinds of border, and railways."""

from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from typing import Annotated, Literal

from pydantic import Field

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding, loose, span_of
from scengen.families.family import Family, clause_ids
from scengen.model.base import Change, Many, Model, Word
from scengen.model.references import ByUnit, PlaceName, TerritoryName, Units
from scengen.ruleset import Ruleset, ground
from scengen.ruleset.clauses import Clause
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import capitalised, counted, kinds, listing, signed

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
    shift: Annotated[int, Field(ge=-9, le=9)] = 0
    """With an odds table: the columns by which an attack on it is shifted. To the left is negative."""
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
            self.shift,
            at=self.span,
        )


class UnitOnTerrain(Model):
    attack: Change | None = None
    defence: Change | None = None
    move_cost: Annotated[int, Field(ge=1, le=20)] | None = None


class BorderKind(Model):
    """Borders of one kind, such as rivers or passes. Aircraft take no notice of them."""

    links: Many[tuple[PlaceName, PlaceName]] = Field(alias="between", min_length=1)
    """Pairs of neighbours, as in `[[Ford, Mill], [Ford, Fen]]`. Two regions stand for every border between them."""
    barred: Units = ()
    """These may not cross."""
    stops_attacks: bool = False
    """Nothing crosses in the combat move."""
    attack: Change = 0
    """What is added to the strength of units that attack across it."""
    move_cost: Annotated[int, Field(ge=0, le=20)] = 0
    """On a grid: what is added to the cost of a move across it."""
    shift: Annotated[int, Field(ge=-9, le=9)] = 0
    """With an odds table: the columns by which an attack is shifted, if every attacker is across it."""
    sign: Word[BorderSign] | None = None
    """How it is drawn. By default, one that suits its name."""

    def meaning(self, game: Ruleset, name: str, clause: str) -> ground.BorderKind:
        barred = tuple(
            unit for unit in dict.fromkeys(self.barred) if game.units[unit].domain is not Domain.AIR
        )
        links = tuple(
            {frozenset(link): link for pair in self.links for link in _between(game, *pair)}.values()
        )
        usual = "river" if "river" in loose(name) else "wall" if "wall" in loose(name) else "ridge"
        return ground.BorderKind(
            clause,
            name,
            links,
            barred,
            self.stops_attacks,
            self.attack,
            self.sign or usual,
            self.move_cost,
            self.shift,
            at=self.span,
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
            where = "The board shows it." if game.map.grid else f"This is {listing(terrain.spaces)}."
            text = " ".join([where, *_effects(game, terrain)])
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
            if not _between(game, first, second):
                near = (each for space in game.expand([first]) for each in game.graph.neighbours(space))
                yield IMPOSSIBLE_RULE.found(
                    f"{first} and {second} are not neighbours",
                    at=span_of(second),
                    help=f"name one that touches {first}: {listing(islice(near, 12), 'or')}",
                    subjects=[first, second],
                )


def _between(game: Ruleset, first: str, second: str) -> list[tuple[str, str]]:
    others = game.expand([second])
    return [
        (one, other) for one in game.expand([first]) for other in others if other in game.graph.whole[one]
    ]


def shift_words(columns: int) -> str:
    return f"{counted(abs(columns), 'column')} to the {'left' if columns < 0 else 'right'}"


def _groups(game: Ruleset, by_unit: Mapping[str, int]) -> Iterator[tuple[str, int]]:
    for number in dict.fromkeys(by_unit.values()):
        units = tuple(unit for unit in game.units if by_unit.get(unit) == number)
        whole = next((domain for domain in Domain if game.units_in(domain) == units), None)
        yield capitalised(kinds(game, () if whole else units, whole)), number


def _effects(game: Ruleset, terrain: ground.Terrain) -> Iterator[str]:
    for verb, by_unit in (("attack", terrain.attack), ("defend", terrain.defence)):
        yield from (f"{units} {verb} there at {signed(amount)}." for units, amount in _groups(game, by_unit))
    yield from (f"{units} spend {cost} moves to enter." for units, cost in _groups(game, terrain.move_costs))
    if terrain.shift:
        yield f"An attack on it is shifted {shift_words(terrain.shift)}."
    if terrain.move_costs and not game.map.grid:
        yield "A unit with any move left may enter, and then stops."
    if terrain.stops_blitz:
        yield "No unit blitzes through it."
    if terrain.barred:
        yield f"{capitalised(kinds(game, terrain.barred))} may not enter."


def _crossing(game: Ruleset, kind: ground.BorderKind) -> Iterator[str]:
    yield "The board shows it." if game.map.grid else f"These borders: {'; '.join(map(listing, kind.links))}."
    if kind.move_cost:
        yield f"Crossing it costs {counted(kind.move_cost, 'move')} more."
    if kind.shift:
        yield f"If every attacker is across it, the attack is shifted {shift_words(kind.shift)}."
    if kind.barred:
        yield f"{capitalised(kinds(game, kind.barred))} may not cross."
    if kind.stops_attacks:
        yield "Only aircraft cross in the combat move."
    if kind.attack:
        yield f"Land units and ships that attack across one do so at {signed(kind.attack)}."
