"""The parameters of the rule families. A family is on when its key is under `rules`."""

from typing import Annotated, Literal

from pydantic import Field

from scengen.model.base import Change, Colour, Count, Keyed, Many, Model, Name, Positive, Word
from scengen.model.references import LandName, PowerName, SeaZoneName, UnitName
from scengen.model.selectors import Powers


class Minors(Model):
    """Small nations whose land and units one power commands."""

    controller: PowerName
    nations: Keyed[Name, Many[LandName]] = Field(min_length=1)
    """Each nation and its land."""
    name: Name = "minor"
    """What their units are called, as in "minor infantry"."""
    colour: Colour = "#c9ccc4"
    """The colour of their units."""


class ConvoyZone(Model):
    owner: PowerName
    value: Positive


class Convoys(Model):
    """Sea zones that pay their owner until an enemy warship takes them."""

    zones: Keyed[SeaZoneName, ConvoyZone] = Field(min_length=1)


class AirBaseSize(Model):
    cost: Positive
    capacity: Positive
    """The aircraft that it holds. More damage than this destroys it."""
    upgrade_cost: Positive | None = None
    """The price of making one out of the size listed before it."""


class AirBases(Model):
    sizes: Keyed[Name, AirBaseSize] = Field(min_length=1)
    """From the smallest to the largest."""
    defence_range: Count = 1
    """How many spaces away based fighters defend and intercept."""
    defends_sea: bool = True
    """Based fighters also join battles in sea zones."""
    repair_cost: Positive = 1
    attacks_need_base: bool = True
    """An aircraft may make a combat move only from a base or a carrier."""
    fighters: Many[UnitName] | None = None
    """By default, the aircraft that do not raid."""
    bombers: Many[UnitName] | None = None
    """They never fire in defence, and may be hit at a raided base. By default, the aircraft that raid."""


class FactorySize(Model):
    cost: Positive | None = None
    """Without a cost it cannot be bought."""
    least_value: Count = 1
    """The least that its territory must be worth."""
    upgrade_cost: Positive | None = None
    """The price of making one out of the size listed before it."""
    builds: Many[UnitName] | None = None
    """By default, every unit."""
    sites: Many[LandName] = ()
    """The only territories where it may be bought. By default, any that is worth enough."""
    unlimited: bool = False
    """A home site: it takes any number of its first owner's units. Other factories, and a captured one, take
    as many as the territory's value."""


class Factories(Model):
    sizes: Keyed[Name, FactorySize] = Field(min_length=1)
    """From the smallest to the largest."""
    repair_cost: Positive = 1
    one_home_site_a_turn: bool = False
    """A power with several unlimited factories uses only one of them in a turn."""
    most_damage_per_value: Positive = 2
    """A factory's damage stops at this many times its territory's value."""


class NavalBases(Model):
    """Without this family, a factory launches into every sea zone that its territory touches."""

    cost: Positive
    closed_at_damage: Positive = 3
    most_damage: Positive = 6
    repair_cost: Positive = 1


class Improvement(Model):
    """What an advance adds to one kind of unit."""

    attack: Change = 0
    defence: Change = 0
    move: Change = 0
    dice: Count = 0
    """Further dice when it attacks or raids."""
    evades_guns: bool = False
    """Anti-aircraft guns do not fire at it."""


class Advance(Model):
    title: str = ""
    units: Keyed[UnitName, Improvement] = Field(default_factory=dict)
    unlocks: Many[UnitName] = ()
    """Units that can be bought only with this advance."""
    discount: Count = 0
    """Every unit costs this much less, but at least 1. Factories and bases do not."""
    ours: str = ""
    """A choice made where the rule set is silent."""


class Research(Model):
    """Each roll succeeds on a 6, and gives a random advance that the power lacks."""

    roll_cost: Positive
    advances: Keyed[Name, Advance] = Field(min_length=1)


class Nation(Model):
    """A neutral country. Its value and forces are those of its land in the set-up."""

    land: Many[LandName] = Field(min_length=1)
    """Its capital comes first."""
    possessions: Many[LandName] = ()
    """An attack on one of these is an attack on the country."""
    controller: PowerName | None = None
    """Who takes it, if the family's `controller` is `listed` and this is an enemy of the attacker."""
    volunteers: Count = 1
    """The units that it brings when bribed."""


class Bribery(Model):
    """Once a turn a power may pay to roll for one neutral, which joins it one time in six."""

    cost: Count
    unit: UnitName


class Readiness(Model):
    """Each turn with an attack on a neutral is a step, and each step pays the watchers who are at peace."""

    watchers: Many[PowerName] = Field(min_length=1)
    steps: Annotated[int, Field(ge=1, le=10)]
    income: Positive


class Neutrals(Model):
    """Land without an owner. Aircraft never fly over it. Without this family, taking it is free."""

    closed: bool = False
    """No unit may enter."""
    fee: Count = 0
    """The price of occupying a neutral territory."""
    nations: Keyed[Name, Nation] = Field(default_factory=dict)
    """Armed neutrals, which take sides when attacked. One that has no neutral land in this game is left out."""
    attackers: Powers = Field(default_factory=Powers)
    """Who may attack them. By default, anyone."""
    joins: Word[Literal["at-once", "if-repelled"]] = "at-once"
    """When an attacked neutral joins the attacker's enemies: `if-repelled`, only if it keeps its capital."""
    controller: Word[Literal["nearest", "listed"]] = "nearest"
    """Which enemy it joins."""
    may_decline: bool = False
    """With `if-repelled`: that power may leave it neutral, with its full forces again."""
    overflight: Word[Literal["forbidden", "attack"]] = "forbidden"
    garrison: UnitName | None = None
    """A territory with fewer units than its value starts with these for the difference."""
    builds: Many[UnitName] = ()
    """The only units that may be placed on their land. By default, all."""
    bribery: Bribery | None = None
    conquest: bool = False
    """A power may try to win a neighbour by paying its value."""
    interference: bool = False
    """An enemy may pay the same to halve that chance."""
    readiness: Readiness | None = None


class Diplomacy(Model):
    """Powers of different sides start at peace. Scripts bring war."""


class MineWork(Model):
    by: Many[UnitName] = Field(min_length=1)
    """The ships that can do it. It takes their whole turn."""
    cost: Count


class Mines(Model):
    """Minefields at sea. Without `laying`, only scripts make them."""

    sinks_on: int = Field(default=1, ge=1, le=6)
    """Each ship that enters a field rolls a die, and sinks at or below this."""
    spares_submarines: bool = True
    charts: bool = True
    """Allies roll too, unless the field's owner has shared its charts with them. Otherwise they never do."""
    laying: MineWork | None = None
    sweeping: MineWork | None = None


class Economy(Model):
    collected: Word[Literal["turn-start", "turn-end"]] = "turn-end"
    """When a power collects its income."""


class AntiAir(Model):
    cumulative: bool = False
    """Every gun in a territory fires. Otherwise only one does."""


class Victory(Model):
    individual: bool = False
    """On the winning side, the power that is furthest above its starting income is the winner."""


class Rules(Model):
    minors: Minors | None = None
    convoys: Convoys | None = None
    air_bases: AirBases | None = None
    factories: Factories | None = None
    naval_bases: NavalBases | None = None
    research: Research | None = None
    neutrals: Neutrals | None = None
    diplomacy: Diplomacy | None = None
    mines: Mines | None = None
    economy: Economy | None = None
    anti_air: AntiAir | None = None
    victory: Victory | None = None
