"""Air bases: what they hold, what they defend, and how they are raided."""

from collections.abc import Iterator
from itertools import pairwise

from scengen.game import Game
from scengen.model.clauses import Clause
from scengen.model.families import AirBases
from scengen.model.units import Domain
from scengen.rules.wording import a, capitalised, counted, kinds, listing, money

SECTION = "Air bases"


def aircraft(game: Game) -> list[str]:
    """The units that take up room at a base."""
    return [name for name in game.units_in(domain=Domain.AIR) if not game.units[name].expended]


def fighters(game: Game) -> list[str]:
    stated = game.rules.air_bases.fighters if game.rules.air_bases else None
    return [name for name in aircraft(game) if not game.units[name].raids] if stated is None else list(stated)


def bombers(game: Game) -> list[str]:
    stated = game.rules.air_bases.bombers if game.rules.air_bases else None
    return [name for name in aircraft(game) if game.units[name].raids] if stated is None else list(stated)


def starting_bases(game: Game) -> dict[str, str]:
    """The size of the base in each territory that starts with one."""
    return {space: start.air_base for space, start in game.scenario.setup.items() if start.air_base}


def defended_from(game: Game, territory: str) -> list[str]:
    """The spaces that the fighters of a base here defend, its own included. They intercept in the land ones."""
    if (bases := game.rules.air_bases) is None:
        return [territory]
    within = game.graph.distances(territory, Domain.AIR, bases.defence_range)
    return [space for space in within if bases.defends_sea or not game.map.is_sea(space)]


def defending(game: Game, space: str) -> list[str]:
    """The territories from which a base would defend a space."""
    bases = game.rules.air_bases
    if bases is None or (game.map.is_sea(space) and not bases.defends_sea):
        return []
    return [s for s in game.graph.distances(space, Domain.AIR, bases.defence_range) if not game.map.is_sea(s)]


def clauses(game: Game) -> Iterator[Clause]:
    if (bases := game.rules.air_bases) is None:
        return
    for name, title, text in (*_building(game, bases), *_flying(game, bases), *_raiding(game, bases)):
        yield Clause(f"air-base.{name}", SECTION, title, text)


def _building(game: Game, bases: AirBases) -> Iterator[tuple[str, str, str]]:
    sizes = " ".join(
        f"{capitalised(a(name))} air base costs {money(game, size.cost)} and has size {size.capacity}."
        for name, size in bases.sizes.items()
    )
    yield "sizes", "Sizes", f"{sizes} A territory holds one at most."
    upgrades = [
        f"{capitalised(a(smaller))} base becomes {a(larger)} one for {money(game, cost)}."
        for smaller, larger in pairwise(bases.sizes)
        if (cost := bases.sizes[larger].upgrade_cost)
    ]
    if upgrades:
        yield "upgrade", "Upgrading", " ".join(upgrades)
    yield (
        "capacity",
        "Capacity",
        "A base holds as many aircraft as its size, in any mix, and one fewer for each point of damage. More "
        "may stand in the territory, but they have no base.",
    )


def _flying(game: Game, bases: AirBases) -> Iterator[tuple[str, str, str]]:
    defenders = kinds(game, fighters(game))
    near = "next to it" if bases.defence_range == 1 else f"within {counted(bases.defence_range, 'space')}"
    spaces = "territory or sea zone" if bases.defends_sea else "territory"
    if fighters(game):
        text = f"Based {defenders} may join the defence of their own territory or of any {spaces} {near}."
        yield "adjacent-defence", "Air cover", text
        text = f"Based {defenders} may intercept a raid on their own territory or on any territory {near}."
        text += (
            " They fire once at their defence, and the raid's escorts at their attack, before the guns do."
        )
        yield "interception", "Interception", text
        text = f"{capitalised(defenders)} without a base defend and intercept only in their own territory."
        yield "no-base-defence", "Without a base", text
    if bombers(game):
        text = f"{capitalised(kinds(game, bombers(game)))} never fire in defence, with a base or without."
        yield "bombers-never-defend", "Bombers in defence", text
    if bases.attacks_need_base:
        text = (
            "An aircraft may make a combat move only from a base, or from the carrier that it is on. Non-combat "
            "moves may start anywhere."
        )
        yield "combat-move", "Taking off", text


def _raiding(game: Game, bases: AirBases) -> Iterator[tuple[str, str, str]]:
    if not (raiders := [name for name, unit in game.units.items() if unit.raids]):
        return
    yield (
        "raid",
        "Raids",
        f"{capitalised(kinds(game, raiders))} may raid a base. Each that survives the guns and interceptors "
        "rolls a die, and the total is the damage.",
    )
    fatal = listing(f"{size.capacity + 1} on {a(name)} one" for name, size in bases.sizes.items())
    text = f"Damage up to its size stays on a base. More ({fatal}) destroys it, and a marker shows the ruin."
    yield "destruction", "Destruction", text
    text = f"In the purchase phase, {money(game, bases.repair_cost)} removes one point of damage from a base."
    yield "repair", "Repair", text
    text = "A destroyed base cannot be repaired. It can be bought again at the full price, and is then undamaged."
    yield "rebuild", "Rebuilding", text
    if bombers(game):
        yield (
            "parked-bombers",
            "Bombers on the ground",
            f"The raider may spend points of damage on the {kinds(game, bombers(game))} at the raided base "
            "instead: one point destroys one. Aircraft without a base cannot be hit in this way.",
        )
