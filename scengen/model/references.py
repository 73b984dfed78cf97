"""Fields that name something declared elsewhere. They hold its declared spelling once they are read."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Any

from pydantic import ValidationInfo, ValidatorFunctionWrapHandler, WrapValidator

from scengen.diagnostics import Fault, Severity, loose, span_of, suggest
from scengen.loader.nodes import Text
from scengen.model.base import Reading, invalid
from scengen.model.calendar import Calendar

UNKNOWN_NAME = Fault(
    "unknown-name",
    Severity.ERROR,
    """A source names a territory, unit, power or the like that the game does not have, or one of the wrong kind.

    Letter case, spaces, hyphens and underscores are no matter. A territory's `borders` are territories and its
    `coasts` are sea zones; a sea zone's `borders` are sea zones.""",
)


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


class Scope:
    """The names that a game declares."""

    def __init__(self, declared: dict[Kind, Iterable[str]], calendar: Calendar | None = None) -> None:
        self.calendar = calendar
        self.names = {kind: dict.fromkeys(declared.get(kind, ())) for kind in Kind}
        self._by_form = {kind: {loose(name): name for name in reversed(self.names[kind])} for kind in Kind}

    def find(self, name: str, kinds: Iterable[Kind]) -> str | None:
        """The declared spelling of a name."""
        if any(name in self.names[kind] for kind in kinds):
            return name
        form = loose(name)
        return next((self._by_form[kind][form] for kind in kinds if form in self._by_form[kind]), None)

    def resolve(self, name: str, kinds: tuple[Kind, ...]) -> str:
        if (declared := self.find(name, kinds)) is not None:
            return declared
        wanted = " or ".join(kinds)
        known = [each for kind in kinds for each in self.names[kind]]
        if actual := next((kind for kind in Kind if self.find(name, [kind])), None):
            message = f'"{name}" is {_a(actual)}, but {_a(wanted)} belongs here'
            raise invalid(message, f"name {_a(wanted)}, or move this to where it belongs", UNKNOWN_NAME.code)
        remedy = suggest(name, known, f"check the spelling, or declare this {kinds[0]} first")
        if "," in name and all(self.find(part, kinds) for part in name.split(",")):
            remedy = f"put square brackets round a list: [{name}]"
        raise invalid(f'there is no {wanted} "{name}"', remedy, UNKNOWN_NAME.code)


def scope_of(info: ValidationInfo) -> Scope | None:
    """`None` where entries are made in Python rather than read from a source."""
    scope = info.context.scope if isinstance(info.context, Reading) else None
    return scope if isinstance(scope, Scope) else None


def _a(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeio" else f"a {noun}"


def _refers(*kinds: Kind) -> WrapValidator:
    def resolve(value: Any, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> str:
        name = handler(value)
        scope = scope_of(info)
        return Text(name if scope is None else scope.resolve(name, kinds), span_of(value))

    return WrapValidator(resolve)


TerritoryName = Annotated[str, _refers(Kind.TERRITORY)]
SeaZoneName = Annotated[str, _refers(Kind.SEA_ZONE)]
SpaceName = Annotated[str, _refers(Kind.TERRITORY, Kind.SEA_ZONE)]
PlaceName = Annotated[str, _refers(Kind.TERRITORY, Kind.SEA_ZONE, Kind.REGION)]
LandName = Annotated[str, _refers(Kind.TERRITORY, Kind.REGION)]
UnitName = Annotated[str, _refers(Kind.UNIT)]
PowerName = Annotated[str, _refers(Kind.POWER)]
SideName = Annotated[str, _refers(Kind.SIDE)]
PowerOrSideName = Annotated[str, _refers(Kind.POWER, Kind.SIDE)]
PowerOrMinorName = Annotated[str, _refers(Kind.POWER, Kind.MINOR)]
AdvanceName = Annotated[str, _refers(Kind.ADVANCE)]
SeasonName = Annotated[str, _refers(Kind.SEASON)]
EventName = Annotated[str, _refers(Kind.EVENT)]
FactorySizeName = Annotated[str, _refers(Kind.FACTORY_SIZE)]
AirBaseSizeName = Annotated[str, _refers(Kind.AIR_BASE_SIZE)]
