"""A scenario's rule families: those under `rules`, and those whose words stand elsewhere in it."""

from scengen.families.counters.formations import OrderOfBattle
from scengen.families.counters.roads import Roads
from scengen.families.family import Family
from scengen.families.ground import Ground
from scengen.families.options import Options
from scengen.families.passing import Passing, Place
from scengen.families.realms import Realms
from scengen.families.sequence import Sequence
from scengen.families.tallies import Tallies
from scengen.families.victory import Cities
from scengen.game.scenario import Power, Scenario, Start
from scengen.model.units import Unit


def families_of(scenario: Scenario) -> list[Family]:
    """In the order of the rulebook. Their entries have been read already, and must keep their places in the files."""
    leaders = {name: power.moves_with for name, power in scenario.powers.items() if power.moves_with}
    starts = scenario.setup.items()
    points = {space: start.victory_points for space, start in starts if start.victory_points}
    return [
        Sequence.model_construct(phases=scenario.phases, leaders=leaders),
        Ground.model_construct(
            terrain=scenario.terrain, borders=scenario.borders, railways=scenario.railways
        ),
        Roads.model_construct(roads=scenario.roads),
        OrderOfBattle.model_construct(forces=scenario.order_of_battle, setups=scenario.setups),
        Tallies.model_construct(resources=scenario.resources, counters=scenario.counters),
        Cities.model_construct(points=points),
        Realms.model_construct(
            powers=scenario.powers,
            homelands={space: start.belongs_to for space, start in starts if start.belongs_to},
            limits={space: start.output for space, start in starts if start.output is not None},
            homes=tuple(space for space, start in starts if start.home_site),
        ),
        *scenario.rules.in_force,
        Options.model_construct(options=scenario.options),
        _passing(scenario),
    ]


def _passing(scenario: Scenario) -> Passing:
    entries: dict[Place, Unit | Power | Start] = {
        **{("unit", name): unit for name, unit in scenario.units.items()},
        **{("power", name): power for name, power in scenario.powers.items()},
        **{("space", name): start for name, start in scenario.setup.items()},
    }
    vassal = {("game", ""): scenario.vassal, **{place: each.vassal for place, each in entries.items()}}
    return Passing.model_construct(
        game=scenario.triplea,
        triplea={place: each.triplea for place, each in entries.items() if each.triplea},
        vassal={place: part for place, part in vassal.items() if part},
    )
