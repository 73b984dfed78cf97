"""The rule families. Each has its parameters, clauses, checks and expansion into the core in one place."""

from scengen.families.air_bases import AirBases
from scengen.families.battles import Battles, Kamikaze, Stacking
from scengen.families.convoys import Convoys
from scengen.families.counters.blocks import Blocks, StepLimits
from scengen.families.counters.fighting import Odds, StepDice, Strikes, Surrender
from scengen.families.counters.moving import Command, SeaMoves, Supply, ZonesOfControl
from scengen.families.factories import Factories
from scengen.families.family import Family
from scengen.families.mines import Mines
from scengen.families.minors import Minors
from scengen.families.naval_bases import NavalBases
from scengen.families.neutrals import Neutrals
from scengen.families.objectives import Objectives
from scengen.families.realms import Blockades, Recruiting
from scengen.families.relations import Relations
from scengen.families.research import Research
from scengen.families.turns import AntiAir, Diplomacy, Economy
from scengen.families.victory import Victory
from scengen.model.base import Model


class Rules(Model):
    """A rule family is on when its key is here."""

    economy: Economy | None = None
    diplomacy: Diplomacy | None = None
    anti_air: AntiAir | None = None
    battles: Battles | None = None
    stacking: Stacking | None = None
    kamikaze: Kamikaze | None = None
    victory: Victory | None = None
    minors: Minors | None = None
    convoys: Convoys | None = None
    air_bases: AirBases | None = None
    factories: Factories | None = None
    naval_bases: NavalBases | None = None
    research: Research | None = None
    neutrals: Neutrals | None = None
    mines: Mines | None = None
    relations: Relations | None = None
    recruiting: Recruiting | None = None
    blockades: Blockades | None = None
    objectives: Objectives | None = None
    blocks: Blocks | None = None
    step_dice: StepDice | None = None
    odds: Odds | None = None
    zones_of_control: ZonesOfControl | None = None
    command: Command | None = None
    supply: Supply | None = None
    sea_moves: SeaMoves | None = None
    surrender: Surrender | None = None
    step_limits: StepLimits | None = None
    strikes: Strikes | None = None

    @property
    def in_force(self) -> list[Family]:
        """In the order of the rulebook."""
        return [family for _, family in self if family is not None]
