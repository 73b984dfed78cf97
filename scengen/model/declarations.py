"""The names that a tree declares, gathered before any reference to them is read."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity, loose, span_of
from scengen.loader.inheriting import bases_of
from scengen.loader.nodes import Table, Text, located, texts
from scengen.loader.standard import may_have_standard_units
from scengen.model.calendar import Calendar
from scengen.model.reading import read_model
from scengen.model.references import Kind, Scope

NAME_CLASH = Fault(
    "name-clash",
    Severity.ERROR,
    """One name is given to two things that are named in the same places.

    Territories, sea zones and regions share one set of names, as do powers and minor nations. Rename one.""",
)

USUAL_CURRENCY = "IPC"
SECTIONS = {
    Kind.TERRITORY: ("map", "territories"),
    Kind.SEA_ZONE: ("map", "sea_zones"),
    Kind.REGION: ("map", "regions"),
    Kind.CANAL: ("map", "canals"),
    Kind.UNIT: ("units",),
    Kind.POWER: ("powers",),
    Kind.MINOR: ("rules", "minors", "nations"),
    Kind.ADVANCE: ("rules", "research", "advances"),
    Kind.EVENT: ("events",),
    Kind.FACTORY_SIZE: ("rules", "factories", "sizes"),
    Kind.AIR_BASE_SIZE: ("rules", "air_bases", "sizes"),
    Kind.RESOURCE: ("resources",),
    Kind.COUNTER: ("counters",),
    Kind.OPTION: ("options",),
    Kind.BORDER: ("borders",),
    Kind.RELATION: ("rules", "relations", "kinds"),
}


def scenario_scope(tree: Table) -> Scope:
    calendar = None
    if isinstance(written := located(tree.table("calendar")), Table) and written:
        calendar = read_model(Calendar, written, [])
    powers = tree.table("powers")
    sides: dict[str, str] = {}
    for side in (side for power in powers for side in texts(powers.table(power).like("side"))):
        sides.setdefault(loose(side), side)
    scope = Scope(
        {kind: list(tree.table(*path)) for kind, path in SECTIONS.items()}
        | {
            Kind.SIDE: sides.values(),
            Kind.SEASON: filter(None, calendar.meaning().seasons)
            if calendar
            else texts(tree.table("calendar").like("seasons")),
        },
        calendar,
    )
    scope.currency = next(iter(texts(tree.like("currency"))), Text(USUAL_CURRENCY))
    cities = tree.table("map", "hexes", "cities").items()
    scope.numbers = {number: name for name, number in cities if isinstance(number, Text)}
    scope.conditions = tree.table("conditions")
    scope.bases = bases_of(tree.table("units"))
    scope.may_have_standard_units = may_have_standard_units(tree)
    return scope


def map_scope(tree: Table) -> Scope:
    return scenario_scope(Table([("map", tree)]))


def name_clashes(scope: Scope) -> Iterator[Finding]:
    for kinds in ((Kind.TERRITORY, Kind.SEA_ZONE, Kind.REGION), (Kind.POWER, Kind.MINOR)):
        first: dict[str, tuple[Kind, str]] = {}
        for kind in kinds:
            for name in scope.names[kind]:
                other_kind, other = first.setdefault(loose(name), (kind, name))
                if other_kind is not kind:
                    yield NAME_CLASH.found(
                        f'"{name}" is both a {other_kind} and a {kind}',
                        at=span_of(name),
                        related=[(span_of(other), f"the {other_kind}")],
                        help="rename one of them",
                        subjects=[name],
                    )
