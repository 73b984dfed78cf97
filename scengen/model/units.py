"""Kinds of unit."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from scengen.model.base import Change, Count, Keyed, Many, Model, Name, Positive, Word
from scengen.model.passing import TripleAOptions, VassalPart
from scengen.model.references import (
    Amounts,
    ByUnit,
    CanalName,
    PlaceName,
    PowerName,
    ResourceName,
    UnitName,
    Units,
)
from scengen.model.selectors import Powers
from scengen.model.unit_parts import (
    AirBattle,
    Construction,
    Damage,
    Dice,
    Echelon,
    Factory,
    FewDice,
    National,
    OpeningFire,
    Raid,
    Reduced,
    Site,
    Support,
    Symbol,
)
from scengen.ruleset import abilities as can
from scengen.ruleset.abilities import Ability
from scengen.ruleset.geography import Domain


class Unit(Model):
    """A unit hits if its die shows its strength or less."""

    based_on: UnitName | None = None
    """It takes from that unit whatever it does not say itself, but for `becomes` and its looks. Every rule that lists
    that unit means this one too."""
    domain: Word[Domain]
    cost: Positive | None = None
    """Without a cost it cannot be bought."""
    bought_by: Powers | None = None
    """Who may buy it. By default, every power."""
    prices: Keyed[PowerName, Positive] = Field(default_factory=dict)
    """What it costs the powers that do not pay `cost`."""
    attack: Count = 0
    defence: Count = 0
    move: Count = 1
    hits: Positive = 1
    """The hits that it takes to destroy. Damage is mended when the battle's turn ends."""
    picture: str | None = None
    """One of the bundled pictures; by default the one with the unit's name."""
    image: Name | None = None
    """A picture file beside this YAML file, in place of `picture`. It is shown on a disc of the owner's colour."""
    plural: Name | None = None
    """Its name in the plural, where adding an s is wrong."""
    text: str = ""
    """A remark for its card."""
    composition: Keyed[Name, Positive] = Field(default_factory=dict)
    """What it is made of, shown on its card."""

    blitzes: bool = False
    """It may take an empty enemy territory and move on."""
    never_attacks: bool = False
    """It does not move in the combat move."""
    supports: Units = ()
    """In attack, each gives +1 to one of these."""
    anti_air: Count = 0
    """It fires once at each attacking aircraft and hits on this. Such a gun does not otherwise fight, moves only
    in the non-combat move, and is captured with its territory."""
    size: Positive = 2
    """The room that a land unit takes on a transport."""

    raids: bool = False
    """It may bomb installations, for one die of damage."""
    expended: bool = False
    """An aircraft that only raids, is used up when it does, and so needs no place to land."""
    lands_on_carriers: bool = False

    capacity: Count = 0
    """Room for land units. A ship with room is a transport; any other is a warship."""
    deck: Count = 0
    """The number of aircraft that it carries."""
    submerges: bool = False
    """A submarine: it strikes first and may submerge, unless the enemy has a ship that detects it."""
    detects_submarines: bool = False
    bombards: bool = False
    """It fires once in support of a landing."""

    national: Keyed[PowerName, National] = Field(default_factory=dict)
    """The figures and pictures of the powers that have their own."""
    marine: Change = 0
    """What is added to its attack when it lands from the sea."""
    support: Many[Support] = ()
    shots: FewDice | None = None
    """With `anti_air`: the most aircraft that each gun fires at."""
    targets: Units = ()
    """With `anti_air`: the only aircraft that it fires at."""
    opening_fire: OpeningFire | None = None
    first_strike: bool = False
    """When it attacks it fires first, and a unit that it destroys does not fire back."""
    dice: Dice | None = None
    becomes: UnitName | None = None
    """The weaker unit that takes its place when it is lost in battle."""
    suicide: bool = False
    """When it attacks, it is lost after the first round."""
    when_taken: Word[Literal["captured", "destroyed"]] | None = None
    """It does not fight, and shares the fate of its territory."""

    lifts: Units = ()
    """An aircraft or land unit may carry one of these land units along."""
    slips_through: Many[CanalName] = ()
    """A ship passes these canals and straits whoever holds them."""
    gives_move: ByUnit[Positive] = Field(default_factory=dict)
    """Further moves for units that start their turn with it."""
    repairs: Units = ()
    """These units of several `hits` are mended only beside a unit that repairs them."""
    stack_limit: Positive | None = None
    """The most that a power may move or place into one space."""
    fuel: Amounts = Field(default_factory=dict)
    """What each move that it spends uses up."""

    most: Positive | None = None
    """A power that has this many cannot buy another."""
    built_in: Many[PlaceName] = ()
    """The only places for a new one. For a ship, these are sea zones."""
    needs_factory: bool = True
    """Otherwise, any territory of its power takes one a turn."""
    needs: Units = ()
    """It is built only where its power has one of these."""
    uses_up: Keyed[UnitName, Positive] = Field(default_factory=dict)
    """Units that are taken away where a new one is placed."""
    also_costs: Keyed[ResourceName, Positive] = Field(default_factory=dict)
    upkeep: Amounts = Field(default_factory=dict)
    """What it costs each turn."""
    yields: Amounts = Field(default_factory=dict)
    """What it earns each turn."""

    factory: Factory | None = None
    """For imported games, whose factories are units. A game of your own has the rule family `factories`."""
    construction: Construction | None = None
    site: Site | None = None
    damage: Damage | None = None
    own_guns: bool = False
    """It fires at each aircraft that raids it."""
    captured_as: UnitName | None = None
    scrambles: Count = 0
    """How far it flies from an air base to defend."""
    runway: Count = 0
    """It is an air base, from which this many aircraft may scramble."""
    air_battle: AirBattle | None = None
    raid: Raid | None = None
    blockade: Count = 0
    """What it counts in the zones of the rule family `blockades`."""

    steps: Annotated[int, Field(ge=1, le=4)] | None = None
    """On a grid: the losses that it takes to destroy. By default 1, or 2 with `reduced`."""
    reduced: Reduced | None = None
    """On a grid: the figures on its reverse, once it has lost a step."""
    step_cost: Positive | None = None
    """On a grid: the price of a further step. A new one then has a single step."""
    command: Annotated[int, Field(ge=0, le=99)] = 0
    """On a grid: it is a headquarters, which commands this many hexes away."""
    air_strike: bool = False
    """With `command` and `step_dice`: before one battle in its range, each of its steps fires with its `attack`."""
    zone: bool = True
    """On a grid: it has a zone of control, in a game that has those."""
    symbol: Word[Symbol] | None = None
    """The military symbol on its counter. By default, one that suits its name; failing that, its picture."""
    echelon: Word[Echelon] | None = None
    """The size that is marked over its symbol."""
    triplea: TripleAOptions = Field(default_factory=dict)
    """Options of its attachment, for TripleA only."""
    vassal: VassalPart | None = None

    def abilities(self) -> dict[str, Ability]:
        """By the key that gives each."""
        stated: dict[str, Ability | None] = {
            "hits": can.TakesHits(self.hits) if self.hits > 1 else None,
            "blitzes": can.Blitzes(),
            "never_attacks": can.NeverAttacks(),
            "supports": can.Supports(tuple(dict.fromkeys(self.supports))),
            "anti_air": can.AntiAir(self.anti_air, self.shots, tuple(dict.fromkeys(self.targets))),
            "raids": can.Raids(),
            "expended": can.Expended(),
            "lands_on_carriers": can.LandsOnCarriers(),
            "capacity": can.Transports(self.capacity),
            "deck": can.Deck(self.deck),
            "submerges": can.Submerges(),
            "detects_submarines": can.DetectsSubmarines(),
            "bombards": can.Bombards(),
        }
        given = {
            key: each
            for key, each in (stated | self._further() | self._of_installations()).items()
            if each and getattr(self, key)
        }
        given |= {} if self.needs_factory else {"needs_factory": can.NeedsNoFactory()}
        return {key: replace(each, at=self.span_of(key)) for key, each in given.items()}

    def all_abilities(self) -> tuple[Ability, ...]:
        return (*self.abilities().values(), *dict.fromkeys(each.meaning() for each in self.support))

    def _further(self) -> dict[str, Ability | None]:
        usual, dice = can.Figures(self.attack, self.defence, self.move), self.dice or Dice()
        national = {
            power: own for power, each in self.national.items() if (own := each.figures(usual)) != usual
        }
        net = {
            name: self.yields.get(name, 0) - self.upkeep.get(name, 0) for name in self.yields | self.upkeep
        }
        earnings = {name: amount for name, amount in net.items() if amount}
        return {
            "national": can.National(national) if national else None,
            "marine": can.Marine(self.marine),
            "opening_fire": self.opening_fire.meaning() if self.opening_fire else None,
            "first_strike": can.StrikesFirst(),
            "dice": can.RollsDice(dice.attack, dice.defence) if dice.attack * dice.defence > 1 else None,
            "becomes": can.Becomes(self.becomes) if self.becomes else None,
            "suicide": can.Suicide(),
            "when_taken": can.Taken(self.when_taken) if self.when_taken else None,
            "lifts": can.Lifts(tuple(dict.fromkeys(self.lifts))),
            "slips_through": can.SlipsThrough(self.slips_through),
            "gives_move": can.GivesMove(dict(self.gives_move)),
            "repairs": can.Repairs(tuple(dict.fromkeys(self.repairs))),
            "stack_limit": can.StackLimit(self.stack_limit or 0),
            "fuel": can.Fuel(dict(self.fuel)),
            "most": can.Scarce(self.most or 0),
            "built_in": can.BuiltIn(self.built_in),
            "needs": can.Needs(tuple(dict.fromkeys(self.needs))),
            "uses_up": can.UsesUp(dict(self.uses_up)),
            "also_costs": can.AlsoCosts(dict(self.also_costs)),
            "yields" if self.yields else "upkeep": can.Yields(earnings) if earnings else None,
        }

    def _of_installations(self) -> dict[str, Ability | None]:
        return {
            "factory": can.Produces(self.factory.makes) if self.factory else None,
            "construction": can.Construction(**dict(self.construction)) if self.construction else None,
            "site": self.site.meaning() if self.site else None,
            "damage": can.Damageable(**dict(self.damage)) if self.damage else None,
            "own_guns": can.GuardsItself(),
            "captured_as": can.CapturedAs(self.captured_as) if self.captured_as else None,
            "scrambles": can.Scrambles(self.scrambles),
            "runway": can.Runway(self.runway),
            "air_battle": can.Dogfights(**dict(self.air_battle)) if self.air_battle else None,
            "raid": can.RaidTerms(**dict(self.raid)) if self.raid else None,
            "blockade": can.Blockades(self.blockade),
        }

    def in_the_plural(self, name: str) -> str:
        return self.plural or (name if name.lower().endswith(("ry", "ia", "s", "men")) else f"{name}s")

    @property
    def never_fights(self) -> bool:
        """A gun, a weapon that only raids, or a unit that is taken with its land rolls no die in a battle."""
        return bool(self.anti_air or self.expended or self.when_taken or self.factory)
