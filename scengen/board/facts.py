"""All that a board shows of its game. Nothing else can change the picture, so this is its key in the cache."""

from collections.abc import Mapping
from dataclasses import dataclass

from scengen.game import Game
from scengen.ruleset.buildings import NavalBases
from scengen.ruleset.mechanisms import Minors


@dataclass(frozen=True)
class Passage:
    name: str
    is_strait: bool
    joins: tuple[str, str]
    controlled_by: tuple[str, ...]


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
            passages=tuple(
                Passage(name, canal.kind == "strait", canal.joins, tuple(canal.controlled_by))
                for name, canal in board_map.canals.items()
            ),
            routes={name: way.port_to_port for name, way in board_map.convoy_routes.items()},
            has_naval_bases=rules.mechanism(NavalBases) is not None,
        )

    def colour_of(self, space: str) -> str | None:
        return self.powers[self.owners[space]] if space in self.owners else None
