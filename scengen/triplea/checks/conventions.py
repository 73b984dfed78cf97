"""A map's own conventions. What a map does once is probably a slip, and what it does throughout is its design."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from scengen.checks.checked_map import CheckedMap
from scengen.checks.wording import quoted
from scengen.diagnostics import Fault, Finding, Severity

CONVENTION = Fault(
    "map-convention",
    Severity.NOTE,
    """A map does the same unusual thing so often that it must be meant: connections that ignore the drawing, boxes
    that serve as tracks, or territories that are kept off the board. It is said once, and not for each place.
    The finding's `subjects`, in `--format json`, name them all.""",
)
_HABITS = {
    "border-without-connection": "shared borders {} are not connected",
    "connection-without-border": "connections {} ignore the drawing",
    "isolated-territory": "territories have no connections, like boxes or tracks",
    "unreachable-part": "parts of the map stand apart from the rest",
    "cut-off-sea": "seas are cut off from the largest",
    "overlapping-shapes": "shapes overlap",
    "sliver": "shapes have slivers",
    "point-outside-territory": "territories have their centres or units outside their shapes",
}
WEIGHED = ("border-without-connection", "connection-without-border", CONVENTION.code)
_KINDS = {0: "over land", 1: "between land and sea", 2: "at sea"}
# More cases than this are only notes; more than the second number are said once.
_FEW, _MANY = 4, 20


def holding_areas(checked: CheckedMap, names: list[str]) -> Finding:
    return CONVENTION.found(
        f"these territories are too small to click, or lie piled on one spot: {quoted(names)}",
        at=checked.spaces[names[0]].at,
        help="nothing needs doing if they only hold units or count things; their borders are not checked",
        subjects=names,
    )


def judged(checked: CheckedMap, findings: Iterable[Finding]) -> Iterator[Finding]:
    """The findings about a map's graph and drawing, weighed against each other."""
    groups: dict[tuple[str, str], list[Finding]] = {}
    for finding in _without_insets(checked, list(findings)):
        is_border = "{}" in _HABITS.get(finding.code, "")
        kind = _KINDS[sum(checked.spaces[name].sea for name in finding.subjects)] if is_border else ""
        groups.setdefault((finding.code, kind), []).append(finding)
    for (code, kind), group in groups.items():
        warnings = [each for each in group if each.severity is Severity.WARNING]
        kept = warnings if len(warnings) <= _MANY else []
        if code not in _HABITS or len(group) <= _MANY:
            kept = group
        elif rest := [each for each in group if not kept or each.severity is not Severity.WARNING]:
            yield CONVENTION.found(
                f"{len(rest)} {_HABITS[code].format(kind)}; for one, {rest[0].message}",
                at=rest[0].at,
                help="nothing needs doing if that is how the map works; `--picture` marks the borders",
            ).standing_for([replace(each, severity=Severity.NOTE) for each in rest])
        is_habit = code in _HABITS and len(warnings) > _FEW
        yield from (replace(each, severity=Severity.NOTE) if is_habit else each for each in kept)


def _without_insets(checked: CheckedMap, findings: list[Finding]) -> Iterator[Finding]:
    """Lowers to a note what boxes, insets, canals and ferries explain."""
    warnings = [each for each in findings if each.severity is Severity.WARNING]
    far = [each for each in warnings if each.code == "connection-without-border"]
    for finding in findings:
        names = [name for name in finding.subjects if name in checked.spaces]
        match finding.code:
            case "connection-without-border":
                is_canal = all(checked.spaces[name].sea for name in names)
                is_meant = is_canal or len(far) > 1
            case "point-outside-territory":
                is_meant = not checked.neighbours[names[0]]
            case "overlapping-shapes":
                is_meant = (
                    len(names) == 2
                    and all(checked.spaces[name].sea for name in names)
                    and names[1] in checked.neighbours[names[0]]
                )
            case _:
                is_meant = False
        yield replace(finding, severity=Severity.NOTE) if is_meant else finding
