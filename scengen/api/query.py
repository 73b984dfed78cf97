"""Answers from the map graph, for the position at the start of a game."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from scengen.analysis.position import Position
from scengen.analysis.reach import reach, route
from scengen.api.check import checked_game
from scengen.diagnostics import NotFoundError, loose, suggest
from scengen.ruleset.abilities import Raids
from scengen.ruleset.buildings import AirBases
from scengen.ruleset.geography import Domain
from scengen.ruleset.reach import defending, launch_zones
from scengen.ruleset.supply import supplied


@dataclass(frozen=True)
class Defender:
    territory: str
    owner: str | None
    base: str | None
    """The size of its air base. Fighters defend their own territory without one."""
    fighters: int
    """Those that start there and can come."""


@dataclass(frozen=True)
class Defenders:
    space: str
    defenders: tuple[Defender, ...]
    sites: tuple[str, ...]
    """Every territory from which a base, once built, would defend the space."""


@dataclass(frozen=True)
class Launch:
    territory: str
    factory: str | None
    zones: tuple[str, ...]
    """Where its new ships may appear. Empty without a factory that makes ships."""
    other_coasts: tuple[str, ...]


@dataclass(frozen=True)
class Route:
    domain: Domain
    spaces: tuple[str, ...]
    """Both ends included; empty if there is no way."""
    moves: int | None
    canals: tuple[str, ...]
    """The canals and straits that it passes."""


@dataclass(frozen=True)
class Reach:
    unit: str
    start: str
    spaces: dict[str, int]
    """The moves that it takes to each."""


@dataclass(frozen=True)
class Supplied:
    power: str
    spaces: tuple[str, ...]
    cut_off: tuple[str, ...]


class Query:
    """Questions about one game. Names may be in any letter case; an unknown one raises `NotFoundError`."""

    def __init__(self, scenario: str | Path, variants: Iterable[str | Path] = ()) -> None:
        self._game = checked_game(scenario, variants)[0].ruleset
        self._start = Position(self._game)

    def defenders(self, space: str) -> Defenders:
        """The bases and fighters in range of a space: those of its holder's side, or at sea everyone's."""
        game, space = self._game, self._space(space)
        holder = None if game.map.is_sea(space) else game.owner(space)
        sites, bases = defending(game, space), game.mechanism(AirBases)
        fighters = (
            bases.fighters
            if bases
            else [n for n in game.units_in(Domain.AIR) if not game.units[n].has(Raids)]
        )
        found = []
        for territory in dict.fromkeys([space, *sites]):
            base, owner = game.start_of(territory).air_base, game.owner(territory)
            count = sum(stack.count for stack in game.stacks_in(territory) if stack.unit in fighters)
            is_friendly = game.map.is_sea(space) or (holder is not None and owner in game.allies(holder))
            if territory == space and (base or count):
                found.append(Defender(territory, holder, base, count))
            elif base and bases and is_friendly:
                found.append(Defender(territory, owner, base, min(count, bases.sizes[base].capacity)))
        return Defenders(space, tuple(found), tuple(sites))

    def launch(self, territory: str) -> Launch:
        """The sea zones that a territory's factory launches into."""
        game, territory = self._game, _named("territory", territory, self._game.map.territories)
        size = game.start_of(territory).factory
        zones = launch_zones(game, territory)
        others = [zone for zone in game.graph.coasts(territory) if zone not in zones]
        return Launch(territory, size, tuple(zones), tuple(others))

    def route(self, start: str, end: str, by: str | None = None, power: str | None = None) -> Route:
        """A shortest way by `land`, `sea` or `air`; by default by land if there is one, else by sea.

        With a `power`, the straits and canals that are closed to it are avoided.
        """
        game, start, end = self._game, self._space(start), self._space(end)
        closed = self._start.closed_canals(_named("power", power, game.powers)) if power else []
        domains = [Domain(_named("way to travel", by, Domain))] if by else [Domain.LAND, Domain.SEA]
        for domain in domains:
            if way := route(game, start, end, domain, closed):
                canals = game.graph.canals_along(way) if domain is Domain.SEA else []
                sailed = [space for space in way if game.map.is_sea(space)] if domain is Domain.SEA else way
                return Route(domain, tuple(way), max(0, len(sailed) - 1), tuple(canals))
        return Route(domains[-1], (), None, ())

    def reach(self, unit: str, start: str, power: str | None = None) -> Reach:
        """Where a unit can get to in one move, if no enemy stops it. `power` is as for `route`."""
        game, start = self._game, self._space(start)
        unit = _named("unit", unit, game.units)
        if start not in game.graph.view(game.units[unit].domain):
            raise NotFoundError(f"{unit} cannot be in {start}: name a space of its own element")
        mover = _named("power", power, game.powers) if power else None
        return Reach(unit, start, reach(self._start, unit, start, mover))

    def supply(self, power: str) -> Supplied:
        """On a grid: the hexes to which a power can trace supply, and those of its units that are cut off."""
        game, power = self._game, _named("power", power, self._game.powers)
        if not (game.counter_game and game.counters.supply):
            raise NotFoundError("this game has no supply: add `supply` under `rules`")
        reached = supplied(game, power)
        occupied = game.graph.in_order(stack.space for stack in game.stacks if stack.power == power)
        return Supplied(power, tuple(reached), tuple(space for space in occupied if space not in reached))

    def _space(self, name: str) -> str:
        return _named("territory or sea zone", name, self._game.map.spaces)


def _named(kind: str, name: str, known: Iterable[str]) -> str:
    names = [str(each) for each in known]
    if alike := [each for each in names if each == name] or [
        each for each in names if loose(each) == loose(name)
    ]:
        return alike[0]
    raise NotFoundError(f'there is no {kind} "{name}": {suggest(name, names)}')
