"""Fields that name something declared elsewhere. They hold its declared spelling once they are read."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Any, TypeVar, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from scengen.diagnostics import Fault, Severity, loose, span_of, suggest
from scengen.loader.nodes import Table, Text, located
from scengen.loader.standard import standard_unit_names
from scengen.model.base import Keyed, Many, Positive, Reading, invalid
from scengen.model.calendar import Calendar
from scengen.ruleset.conditions import Relation
from scengen.ruleset.wording import MONEY

UNKNOWN_NAME = Fault(
    "unknown-name",
    Severity.ERROR,
    """A source names a territory, unit, power or the like that the game does not have, or one of the wrong kind.

    Letter case, spaces, hyphens and underscores are no matter. A territory's `borders` are territories and its
    `coasts` are sea zones; a sea zone's `borders` are sea zones.""",
)


T = TypeVar("T")


class Kind(StrEnum):
    TERRITORY = "territory"
    SEA_ZONE = "sea zone"
    REGION = "region"
    UNIT = "unit"
    POWER = "power"
    SIDE = "side"
    MINOR = "minor nation"
    ADVANCE = "advance"
    SEASON = "season"
    EVENT = "event"
    FACTORY_SIZE = "factory size"
    AIR_BASE_SIZE = "air base size"
    CANAL = "canal or strait"
    RESOURCE = "resource"
    COUNTER = "counter"
    OPTION = "option"
    BORDER = "kind of border"
    RELATION = "kind of relation"


class Scope:
    """The names that a game declares."""

    def __init__(self, declared: dict[Kind, Iterable[str]], calendar: Calendar | None = None) -> None:
        self.calendar = calendar
        self.currency = MONEY
        self.may_have_standard_units = False
        self.conditions = Table()
        """As they are written, by name."""
        self.bases: dict[str, str] = {}
        """The unit that each unit is based on."""
        self.numbers: dict[str, str] = {}
        """On a grid: the city in each hex that has one."""
        self.names = {kind: dict.fromkeys(declared.get(kind, ())) for kind in Kind}
        self._by_form = {kind: {loose(name): name for name in reversed(self.names[kind])} for kind in Kind}

    def find(self, name: str, kinds: Iterable[Kind]) -> str | None:
        """The declared spelling of a name."""
        if any(name in self.names[kind] for kind in kinds):
            return name
        form = loose(self.numbers.get(name.upper(), name))
        return next((self._by_form[kind][form] for kind in kinds if form in self._by_form[kind]), None)

    def kin(self, unit: str) -> list[str]:
        """A unit, and all that are based on it."""
        family = [unit]
        for each in family:
            family += [name for name, base in self.bases.items() if base == each and name not in family]
        return family

    def resolve(self, name: str, kinds: tuple[Kind, ...]) -> str:
        is_basic = kinds == (Kind.RELATION,) and name in get_args(Relation)  # beside a kind called "War"
        if (declared := name if is_basic else self.find(name, kinds)) is not None:
            return declared
        if kinds == (Kind.RESOURCE,) and loose(name) in (MONEY, loose(self.currency)):
            return MONEY
        if kinds == (Kind.RELATION,) and loose(name) in get_args(Relation):
            return loose(name)
        wanted = " or ".join(kinds)
        known = [each for kind in kinds for each in self.names[kind]]
        known += get_args(Relation) if kinds == (Kind.RELATION,) else ()
        if actual := next((kind for kind in Kind if self.find(name, [kind])), None):
            message = f'"{name}" is {_a(actual)}, but {_a(wanted)} belongs here'
            raise invalid(message, f"name {_a(wanted)}, or move this to where it belongs", UNKNOWN_NAME.code)
        remedy = suggest(name, known, f"check the spelling, or declare this {kinds[0]} first")
        if Kind.UNIT in kinds and self.may_have_standard_units and loose(name) in standard_unit_names():
            remedy = "to keep the standard units beside your own, add the line `standard_units: true`"
        if "," in name and all(self.find(part, kinds) for part in name.split(",")):
            remedy = f"put square brackets round a list: [{name}]"
        raise invalid(f'there is no {wanted} "{name}"', remedy, UNKNOWN_NAME.code)


def scope_of(info: ValidationInfo) -> Scope | None:
    """`None` where entries are made in Python rather than read from a source."""
    scope = info.context.scope if isinstance(info.context, Reading) else None
    return scope if isinstance(scope, Scope) else None


def _a(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeio" else f"a {noun}"


KINDS_NAMED: dict[object, tuple[Kind, ...]] = {}
"""By the function that reads each sort of reference."""


def _refers(*kinds: Kind) -> WrapValidator:
    def resolve(value: Any, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> str:
        name = handler(value)
        scope = scope_of(info)
        return Text(name if scope is None else scope.resolve(name, kinds), span_of(value))

    KINDS_NAMED[resolve] = kinds
    return WrapValidator(resolve)


def _with_kin(names: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
    if (scope := scope_of(info)) is None:
        return names
    further = {each: span_of(name) for name in names for each in scope.kin(name) if each not in names}
    return (*names, *(Text(name, span) for name, span in further.items()))


def _with_kin_as_keys(entries: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
    """The nearest base that is listed counts."""
    if (scope := scope_of(info)) is None:
        return entries
    widest_first = sorted(entries, key=lambda name: -len(scope.kin(name)))
    return entries | {
        Text(each, span_of(name)): entries[name] for name in widest_first for each in scope.kin(name)
    }


def _bare_money(value: Any) -> Any:
    is_bare = isinstance(value, str | int) and value != ""
    return Table([(Text(MONEY, span_of(value)), located(value))], span_of(value)) if is_bare else value


TerritoryName = Annotated[str, _refers(Kind.TERRITORY)]
SeaZoneName = Annotated[str, _refers(Kind.SEA_ZONE)]
SpaceName = Annotated[str, _refers(Kind.TERRITORY, Kind.SEA_ZONE)]
PlaceName = Annotated[str, _refers(Kind.TERRITORY, Kind.SEA_ZONE, Kind.REGION)]
LandName = Annotated[str, _refers(Kind.TERRITORY, Kind.REGION)]
UnitName = Annotated[str, _refers(Kind.UNIT)]
PowerName = Annotated[str, _refers(Kind.POWER)]
PowerOrSideName = Annotated[str, _refers(Kind.POWER, Kind.SIDE)]
PowerOrMinorName = Annotated[str, _refers(Kind.POWER, Kind.MINOR)]
AdvanceName = Annotated[str, _refers(Kind.ADVANCE)]
SeasonName = Annotated[str, _refers(Kind.SEASON)]
EventName = Annotated[str, _refers(Kind.EVENT)]
FactorySizeName = Annotated[str, _refers(Kind.FACTORY_SIZE)]
AirBaseSizeName = Annotated[str, _refers(Kind.AIR_BASE_SIZE)]
SideOrPowerName = Annotated[str, _refers(Kind.SIDE, Kind.POWER)]
CanalName = Annotated[str, _refers(Kind.CANAL)]
ResourceName = Annotated[str, _refers(Kind.RESOURCE)]
CounterName = Annotated[str, _refers(Kind.COUNTER)]
OptionName = Annotated[str, _refers(Kind.OPTION)]
BorderName = Annotated[str, _refers(Kind.BORDER)]
RelationName = Annotated[str, _refers(Kind.RELATION)]
"""`war`, `peace`, `alliance`, or a kind of one that the game declares."""

Units = Annotated[Many[UnitName], AfterValidator(_with_kin)]
"""Kinds of unit, each with those that are based on it."""
ByUnit = Annotated[Keyed[UnitName, T], AfterValidator(_with_kin_as_keys)]
Amounts = Annotated[
    Keyed[ResourceName, Positive], BeforeValidator(_bare_money, json_schema_input_type=int | dict[str, int])
]
"""By resource. A bare number is money."""
