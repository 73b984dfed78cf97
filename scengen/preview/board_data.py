"""All that the page shows of a game, as plain data."""

from collections.abc import Mapping
from typing import Any

from scengen.board import Layout, palette, short_name
from scengen.markup import data_uri
from scengen.rulebook.pictures import StartingPiece, starting_pieces
from scengen.ruleset import Ruleset
from scengen.ruleset.buildings import AirBases
from scengen.ruleset.footing import footing
from scengen.ruleset.geography import Domain
from scengen.ruleset.marching import step_costs
from scengen.ruleset.reach import defended_from, launch_zones

Data = dict[str, Any]


def board_data(game: Ruleset, layout: Layout, own_pictures: dict[tuple[str | None, str], bytes]) -> Data:
    """Spaces and pictures are referred to by their place in their list, since names may be anything."""
    numbers = {name: number for number, name in enumerate(game.map.spaces)}
    open_to_air = set(game.graph.view(Domain.AIR))
    drawings: dict[str, int] = {}
    walkers = {footing(game, unit): unit for unit in game.units}
    footings = list(walkers)

    def piece(each: StartingPiece) -> Data:
        picture = drawings.setdefault(each.drawing, len(drawings))
        return {
            "name": each.name,
            "owner": each.owner,
            "count": each.count,
            "at": each.at,
            "picture": picture,
        }

    def space(name: str) -> Data:
        place, owner, is_sea = layout.spaces[name], game.owner(name), game.map.is_sea(name)
        return {
            "name": name,
            "label": short_name(name) if is_sea else name,
            "labelAt": place.label.middle,
            "sea": is_sea,
            "open": name in open_to_air,
            "owner": owner,
            "colour": game.colour(owner) if owner and not is_sea else _unowned_colour(game, name),
            "value": game.value(name),
            "centre": place.centre,
            "slots": place.slots[:4],
            "path": place.svg_path,
            "neighbours": [numbers[other] for other in game.graph.neighbours(name)],
            "pieces": [piece(each) for each in starting_pieces(game, layout, name, own_pictures)],
            "covers": [numbers[other] for other in _covered_from(game, name)],
            "launches": [
                [numbers[zone], layout.coast_points.get((name, zone))] for zone in launch_zones(game, name)
            ],
        }

    return {
        "title": game.title,
        "size": [layout.width, layout.height],
        "wraps": layout.wraps,
        "unitSize": layout.unit_size,
        "spaces": [space(name) for name in game.map.spaces],
        "pictures": [data_uri("image/svg+xml", drawing.encode("utf-8")) for drawing in drawings],
        "powers": list(game.powers),
        "units": [
            {
                "name": name,
                "domain": unit.domain,
                "move": unit.move,
                "footing": footings.index(footing(game, name)),
            }
            for name, unit in game.units.items()
        ],
        "footings": [_unusual_steps(game, unit, numbers) for unit in walkers.values()],
        "isGrid": bool(game.map.grid),
        "routes": [
            {"name": name, "spaces": [numbers[each] for each in way]}
            for name, way in game.map.convoy_routes.items()
        ],
    }


def _unusual_steps(game: Ruleset, unit: str, numbers: Mapping[str, int]) -> dict[str, float | None]:
    """The steps that cost other than one move, by the numbers of their two spaces. `None` is barred."""
    costs, view = step_costs(game, unit), game.graph.view(game.units[unit].domain)
    steps = ((start, end, costs.get((start, end))) for start in view for end in view[start])
    return {
        f"{numbers[start]} {numbers[end]}": float(cost) if cost else None
        for start, end, cost in steps
        if cost != 1
    }


def _unowned_colour(game: Ruleset, space: str) -> str:
    if game.map.is_sea(space):
        return palette.LAKE
    return palette.NEUTRAL_LAND if game.map.is_passable(space) else palette.IMPASSABLE_LAND


def _covered_from(game: Ruleset, space: str) -> list[str]:
    return defended_from(game, space) if game.mechanism(AirBases) and game.start_of(space).air_base else []
