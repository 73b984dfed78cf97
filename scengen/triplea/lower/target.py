"""A TripleA game while rules are being put into it."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from scengen.board import Layout
from scengen.diagnostics import Finding
from scengen.ruleset import Ruleset
from scengen.ruleset.clauses import Statements
from scengen.ruleset.wording import MONEY
from scengen.triplea.attachment import Attachment, Element, Value, joined
from scengen.triplea.document import TERRITORY, Document
from scengen.triplea.kept.original import Said
from scengen.triplea.lower.buttons import Buttons
from scengen.triplea.lower.logic import Logic, Options, Routine
from scengen.triplea.lower.pieces import Owner, Piece, Pieces
from scengen.triplea.lower.shops import Shops
from scengen.triplea.lower.steps import Steps, after
from scengen.triplea.lower.texts import Texts
from scengen.triplea.names import Names

_TODAYS_ENGINE = "2.5"


class Tally(NamedTuple):
    """Conditions cannot read a resource, so hidden markers keep the number. The resource shows it to players."""

    marker: str
    space: str
    resource: str


class Target(Statements):
    """Methods take the game's names for things, and give the engine's."""

    def __init__(self, game: Ruleset, layout: Layout, document: Document, names: Names) -> None:
        self.game = game
        self.layout = layout
        self.document = document
        self.names = names
        self.logic = Logic(document, names.powers[game.turn_order[0]])
        self.steps = Steps(document)
        self.buttons = Buttons(self.steps, self.logic)
        self.pieces = Pieces(document)
        self.shops = Shops(document)
        self.texts = Texts()
        self.technologies: dict[str, str] = {}
        self.shared_routines: dict[tuple[object, ...], Routine] = {}
        self.buildings: list[str] = []
        self.further_guns: dict[str, list[str]] = {}
        """By type of gun, its numbered twins."""
        self.terrains: list[str] = []
        self.idle_switches: dict[str, list[str]] = {}
        self.held_back: dict[str, list[str]] = {}
        """By unit type, the switches that keep it from attacking."""
        self.restocks: list[tuple[str, str]] = []
        """The clause and player of each price list that a script brings in."""
        self.event_switches: dict[str, str] = {}
        self.resources: dict[str, str] = {MONEY: "PUs"}
        self.canals: dict[str, str] = {}
        self.tallies: dict[str, Tally] = {}
        self.option_properties: dict[str, str] = {}
        self.said = Said()
        self.new_powers: list[str] = []
        """Those that an overlay adds to an imported game, which has no art for them."""
        self.findings: list[Finding] = []
        super().__init__()

    def needs_todays_engine(self) -> None:
        """1.9 then says that it is too old, where it would stumble over an option."""
        self.document.section("triplea").set("minimumVersion", _TODAYS_ENGINE)

    def new_resource(self, label: str, stocks: Mapping[str, int]) -> str:
        name = self.document.new_file_id(label)
        self.document.add("resourceList", "resource", name=name)
        for power, amount in stocks.items():
            given = {"player": self.player(power), "resource": name, "quantity": str(amount)}
            self.document.add("initialize/resourceInitialize", "resourceGiven", **given)
        return name

    def amounts(self, by_resource: Mapping[str, int]) -> list[str]:
        return [f"{amount}:{self.resources[name]}" for name, amount in by_resource.items()]

    def player(self, power: str) -> str:
        return self.names.powers[power]

    def players(self, powers: Iterable[str] | None = None) -> list[str]:
        return [self.names.powers[power] for power in (self.game.powers if powers is None else powers)]

    def space(self, name: str) -> str:
        return self.names.spaces[name]

    def spaces(self, names: Iterable[str]) -> list[str]:
        return [self.names.spaces[name] for name in names]

    def territory(self, space: str) -> Attachment:
        attachment = self.document.attachment(TERRITORY, self.space(space))
        if len(attachment.element) == 0:
            attachment.set(production=0)
        return attachment

    @property
    def everyone(self) -> tuple[Owner, ...]:
        return (*self.game.powers, None)

    def phase(self, phase: str, power: str | None = None) -> list[Element]:
        """The steps of a phase: one power's, or every power's."""
        players = self.players([power] if power else self.game.turn_order)
        return [step for player in players for step in self.steps.of(player, phase)]

    def holds(
        self, powers: Iterable[str], spaces: Iterable[str], count: int = 1, *, fresh: bool = False
    ) -> str:
        return self.logic.owns(self.players(powers), self.spaces(spaces), count, fresh=fresh)

    def has(
        self,
        powers: Iterable[str] | None,
        spaces: Iterable[str],
        types: Iterable[str],
        *,
        fresh: bool = False,
    ) -> str:
        return self.logic.present(self.players(powers), self.spaces(spaces), types, fresh=fresh)

    def chosen(self, option: str) -> str:
        name = self.option_properties.get(option)
        return self.logic.condition(option, {"gameProperty": name}) if name else self.logic.never

    def knows(self, power: str, advance: str, *, fresh: bool = False) -> str:
        options = {"techs": f"1:{self.technologies[advance]}"}
        return self.logic.condition(f"knows {advance}", options, holder=self.player(power), fresh=fresh)

    def put(self, space: str, name: str, owner: Owner, count: int = 1) -> None:
        """At the start of the game."""
        placed = self.document.add(
            "initialize/unitInitialize",
            "unitPlacement",
            unitType=name,
            territory=self.space(space),
            quantity=count,
        )
        if owner is not None:
            placed.set("owner", self.player(owner))

    def building(self, piece: Piece, kind: str, **options: Value) -> str:
        """One of each `kind` stands in a territory."""
        self.document.switch_on(
            "Unit Placement Restrictions", "Damage From Bombing Done To Units Instead Of Territories"
        )
        name = self.pieces.create(
            piece,
            isInfrastructure=True,
            isConstruction=True,
            constructionType=f"{kind}_structure",
            constructionsPerTerrPerTypePerTurn=1,
            maxConstructionsPerTypePerTerr=1,
            canBeDamaged=True,
            **options,
        )
        self.buildings.append(name)
        return name

    def bar(self, types: Iterable[str], spaces: Iterable[str]) -> None:
        """New units of these types cannot be placed there."""
        added = self.spaces(spaces)
        for options in map(self.pieces.options, types if added else ()):
            self.document.switch_on("Unit Placement Restrictions")
            barred = dict.fromkeys((*self.barred(options.target), *added))
            options.remove("unitPlacementRestrictions")
            options.add("unitPlacementRestrictions", joined(barred))

    def barred(self, name: str) -> list[str]:
        listed = self.pieces.options(name).get("unitPlacementRestrictions")
        return listed.split(":") if listed else []

    def movement_stopper(self, label: str, types: Iterable[str], *, at_sea: bool) -> str:
        """A marker that takes all movement from the units beside it. It exists only during a bonus-movement step."""
        name = self.pieces.create(Piece(label, (), picture="clock"), isInfrastructure=True, isSea=at_sea)
        self.pieces.options(name).add("givesMovement", *(f"-99:{each}" for each in types))
        return name

    def drop(self, marker: str, space: str) -> Options:
        return {"placement": f"1:{self.space(space)}:{marker}"}

    def sweep_up(self, marker: str, steps: Iterable[Element]) -> None:
        self.logic.trigger(f"clear {marker}", after(steps), None, {"removeUnits": f"99:all:{marker}"})

    @cached_property
    def opening(self) -> Element:
        """A step that runs once, before anything else of ours."""
        step = self.steps.silent("opening", self.logic.hidden_player)
        self.steps.all()[0].addprevious(step)
        step.set("maxRunCount", "1")
        return step
