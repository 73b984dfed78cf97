"""All that a board shows of its game. Nothing else can change the picture, so this is its key in the cache."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from scengen.game import Game
from scengen.ruleset.buildings import NavalBases
from scengen.ruleset.ground import BorderKind, Railways, Terrain
from scengen.ruleset.mechanisms import Minors, VictoryPoints
from scengen.ruleset.tallies import Resource

T = TypeVar("T")


@dataclass(frozen=True)
class Passage:
    name: str
    joins: tuple[str, str]


@dataclass(frozen=True)
class Marked(Generic[T]):
    """The spaces of one kind of terrain, or the borders of one kind."""

    name: str
    sign: str
    where: tuple[T, ...]


@dataclass(frozen=True)
class Facts:
    title: str
    date: str
    powers: Mapping[str, str]  # their colours, in turn order
    owners: Mapping[str, str]  # of territories and convoy zones
    values: Mapping[str, int]
    capitals: tuple[str, ...]
    minors: Mapping[str, str]  # the minor nation of each territory that has one
    impassable: tuple[str, ...]
    links: tuple[tuple[str, str], ...]
    passages: tuple[Passage, ...]
    routes: Mapping[str, tuple[str, ...]]  # from port to port
    has_naval_bases: bool
    terrain: tuple[Marked[str], ...] = ()
    borders: tuple[Marked[tuple[str, str]], ...] = ()
    railways: tuple[tuple[str, ...], ...] = ()
    victory_points: Mapping[str, int] = field(default_factory=dict)
    resources: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # what each territory yields

    @classmethod
    def of(cls, game: Game) -> "Facts":
        board_map, rules = game.map, game.ruleset
        calendar, minors = rules.calendar, rules.mechanism(Minors)
        return cls(
            title=game.scenario.title,
            date=calendar.date_of(1) if calendar else "",
            powers={power: rules.colour(power) for power in rules.powers},
            owners={space: owner for space in board_map.spaces if (owner := rules.owner(space))},
            values={space: value for space in board_map.spaces if (value := rules.value(space))},
            capitals=tuple(rules.capitals),
            minors=minors.land if minors else {},
            impassable=tuple(space for space in board_map.spaces if not board_map.is_passable(space)),
            links=tuple(sorted({(min(link), max(link)) for link in board_map.written_links})),
            passages=tuple(Passage(name, canal.joins) for name, canal in board_map.canals.items()),
            routes={name: way.port_to_port for name, way in board_map.convoy_routes.items()},
            has_naval_bases=rules.mechanism(NavalBases) is not None,
            terrain=tuple(Marked(each.name, each.sign, each.spaces) for each in rules.every(Terrain)),
            borders=tuple(Marked(each.name, each.sign, each.links) for each in rules.every(BorderKind)),
            railways=tuple(line for each in rules.every(Railways) for line in each.lines.values()),
            victory_points={
                land: n for each in rules.every(VictoryPoints) for land, n in each.points.items()
            },
            resources={each.name: dict(each.sources) for each in rules.every(Resource) if each.sources},
        )

    def colour_of(self, space: str) -> str | None:
        return self.powers[self.owners[space]] if space in self.owners else None
