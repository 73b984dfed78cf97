"""Naval bases, each on one territory's shore with one sea zone."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity, span_of
from scengen.families.family import Family
from scengen.model.base import Positive
from scengen.ruleset import Ruleset, buildings
from scengen.ruleset.abilities import Raids
from scengen.ruleset.clauses import Clause
from scengen.ruleset.reach import makes_ships, served_coasts
from scengen.ruleset.wording import listing, money

SECTION = "Naval bases"

CANNOT_LAUNCH = Fault(
    "factory-cannot-launch",
    Severity.WARNING,
    """A factory on a coast cannot launch ships.

    It has a naval base but makes no ships, and cannot be upgraded to a size that does. As a note: it makes
    ships but has no naval base yet, so its owner must buy one first.""",
)


class NavalBases(Family):
    """Without this family, a factory launches into every sea zone that its territory touches."""

    cost: Positive
    closed_at_damage: Positive = 3
    most_damage: Positive = 6
    repair_cost: Positive = 1

    def expand(self, game: Ruleset) -> Ruleset:
        standing = tuple((space, zone) for space, start in game.starts.items() for zone in start.naval_bases)
        figures = self.cost, self.closed_at_damage, self.most_damage, self.repair_cost
        return game.having(buildings.NavalBases(standing, *figures, at=self.span))

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        coastline = "A naval base stands on one coastline: one territory's shore with one sea zone."
        launch = "A new ship appears only in a sea zone for which the factory's territory has a base."
        if example := _with_a_bare_coast(game):
            coasts, served = game.graph.coasts(example), served_coasts(game, example)
            coastline += f" {example} touches {listing(coasts)}, and starts with a base on {listing(served)}."
            bare = listing((zone for zone in coasts if zone not in served), "or")
            launch += f" So {example} launches into {listing(served, 'or')}, and not into {bare}."
        yield Clause("naval-base.coastline", SECTION, "Coastlines", coastline)
        yield Clause("naval-base.launch", SECTION, "Launching", launch)
        text = f"A base for a coastline that has none costs {money(game, self.cost)}."
        yield Clause("naval-base.purchase", SECTION, "Building a base", text)
        if game.units_with(Raids):
            text = (
                f"Naval bases can be raided. One with {self.closed_at_damage} or more damage launches nothing; it "
                f"takes {self.most_damage} at most, and each point costs {money(game, self.repair_cost)} to repair."
            )
            if factories := game.mechanism(buildings.Factories):
                text += (
                    " So can factories: each point is one unit fewer a turn, and costs "
                    f"{money(game, factories.repair_cost)} to repair. A factory takes at most "
                    f"{factories.most_damage_per_value} times its territory's value."
                )
            yield Clause("naval-base.raid", SECTION, "Raids on ports and factories", text)

    def check(self, game: Ruleset) -> Iterator[Finding]:
        if factories := game.mechanism(buildings.Factories):
            for territory, size in factories.standing.items():
                if not game.map.is_sea(territory) and game.graph.coasts(territory):
                    yield from _launching(game, factories, territory, size)


def _with_a_bare_coast(game: Ruleset) -> str | None:
    """The first factory's territory that has a base on some of its coasts but not on all."""
    sites = (territory for territory, start in game.starts.items() if start.factory)
    return next((t for t in sites if 0 < len(served_coasts(game, t)) < len(game.graph.coasts(t))), None)


def _launching(game: Ruleset, factories: buildings.Factories, territory: str, size: str) -> Iterator[Finding]:
    names = list(factories.sizes)
    reachable = [size]
    for larger in names[names.index(size) + 1 :]:
        if not factories.sizes[larger].upgrade_cost or territory not in factories.sizes[larger].sites:
            break
        reachable.append(larger)
    has_base = bool(served_coasts(game, territory))
    if has_base and not any(makes_ships(game, each) for each in reachable):
        yield CANNOT_LAUNCH.found(
            f"{territory} has a naval base, but its factory can never make a ship",
            at=span_of(size),
            help="add ships to that size's `builds`, or delete the base",
            subjects=[territory],
        )
    elif not has_base and makes_ships(game, size):
        yield CANNOT_LAUNCH.found(
            f"the factory in {territory} launches nothing until a naval base is bought",
            at=span_of(size),
            help=f"if it should, add `naval_bases: [{game.graph.coasts(territory)[0]}]`",
            subjects=[territory],
            severity=Severity.NOTE,
        )
