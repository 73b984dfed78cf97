"""What the page adds up, and what its tools can choose from."""

from scengen.preview.board_data import Data
from scengen.ruleset import Ruleset
from scengen.ruleset.buildings import AirBases, Factories
from scengen.ruleset.ground import Terrain


def totals(game: Ruleset) -> list[Data]:
    """For each power, and after its powers for each side that has several."""
    rows = []
    for side, powers in game.sides.items():
        rows += [_row(game, power, (power,)) for power in powers]
        rows += [_row(game, side, powers) | {"isSide": True}] * (len(powers) > 1)
    return rows


def _row(game: Ruleset, name: str, powers: tuple[str, ...]) -> Data:
    stacks = [(each, game.units[each.unit]) for each in game.stacks if each.power in powers]
    return {
        "name": name,
        "income": sum(map(game.income, powers)),
        "value": sum(
            each.count * (game.price(str(each.power), each.unit) or unit.cost or 0) for each, unit in stacks
        ),
        "attack": sum(each.count * unit.figures(each.power).attack for each, unit in stacks),
        "defence": sum(each.count * unit.figures(each.power).defence for each, unit in stacks),
    }


def choices(game: Ruleset) -> dict[str, list[str]]:
    """By tool."""
    factories, bases = game.mechanism(Factories), game.mechanism(AirBases)
    return {
        "unit": list(game.units),
        "terrain": [each.name for each in game.every(Terrain)],
        "factory": list(factories.sizes if factories else ()),
        "air_base": list(bases.sizes if bases else ()),
    }
