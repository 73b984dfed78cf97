"""Naval bases, each on one territory's shore with one sea zone."""

from collections.abc import Iterator

from scengen.game import Game
from scengen.model.clauses import Clause
from scengen.rules.wording import listing, money

SECTION = "Naval bases"


def starting_bases(game: Game) -> list[tuple[str, str]]:
    """The territory and sea zone of each."""
    return [(space, zone) for space, start in game.scenario.setup.items() for zone in start.naval_bases]


def launch_zones(game: Game, territory: str) -> list[str]:
    """The sea zones that a factory here launches into at the start. A bought base adds another of its coasts."""
    coasts = game.graph.coasts(territory)
    if game.rules.naval_bases is None:
        return coasts
    return [zone for zone in coasts if zone in game.start_of(territory).naval_bases]


def clauses(game: Game) -> Iterator[Clause]:
    if (bases := game.rules.naval_bases) is None:
        return
    coastline = "A naval base stands on one coastline: one territory's shore with one sea zone."
    launch = "A new ship appears only in a sea zone for which the factory's territory has a base."
    if example := _with_a_bare_coast(game):
        coasts, served = game.graph.coasts(example), launch_zones(game, example)
        coastline += f" {example} touches {listing(coasts)}, and starts with a base on {listing(served)}."
        bare = listing((zone for zone in coasts if zone not in served), "or")
        launch += f" So {example} launches into {listing(served, 'or')}, and not into {bare}."
    yield Clause("naval-base.coastline", SECTION, "Coastlines", coastline)
    yield Clause("naval-base.launch", SECTION, "Launching", launch)
    text = f"A base for a coastline that has none costs {money(game, bases.cost)}."
    yield Clause("naval-base.purchase", SECTION, "Building a base", text)
    if any(unit.raids for unit in game.units.values()):
        text = (
            f"Naval bases can be raided. One with {bases.closed_at_damage} or more damage launches nothing; it "
            f"takes {bases.most_damage} at most, and each point costs {money(game, bases.repair_cost)} to repair."
        )
        if factories := game.rules.factories:
            text += (
                " So can factories: each point is one unit fewer a turn, and costs "
                f"{money(game, factories.repair_cost)} to repair. A factory takes at most "
                f"{factories.most_damage_per_value} times its territory's value."
            )
        yield Clause("naval-base.raid", SECTION, "Raids on ports and factories", text)


def _with_a_bare_coast(game: Game) -> str | None:
    """The first factory's territory that has a base on some of its coasts but not on all."""
    setup = game.scenario.setup
    partly = (
        t for t in setup if setup[t].factory and 0 < len(launch_zones(game, t)) < len(game.graph.coasts(t))
    )
    return next(partly, None)
