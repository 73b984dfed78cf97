"""Maps, boards, zones, regions, decks and palette pieces that a command names, but that do not exist."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity
from scengen.vassal.checks.build_file import Component
from scengen.vassal.checks.module import MAPS, SLOTS, Module, Use
from scengen.vassal.checks.paths import follow, path_steps
from scengen.vassal.checks.repeats import by_name, not_checked, repeated, suggester
from scengen.vassal.checks.uses import Role, is_computed, padded

UNKNOWN_DESTINATION = Fault(
    "unknown-destination",
    Severity.ERROR,
    """A command names a map, board, zone, region or deck that does not exist.

    With an unknown zone, region or deck the piece stays where it is. An unknown map or board is a warning:
    without a word, VASSAL sends the piece to that point of its current map, which may be the one meant.""",
)
WRONG_MARKER_PATH = Fault(
    "wrong-marker-path",
    Severity.ERROR,
    """A Place Marker or Replace trait points to a piece that has been renamed, moved or removed.

    VASSAL then silently places the first piece of that panel, or else reports bad data. Select the piece
    again in the trait. Where the panel holds only one piece, this is a warning.""",
)

_KINDS = {
    Role.MAP: MAPS,
    Role.BOARD: ("Board",),
    Role.ZONE: ("Zone",),
    Role.REGION: ("Region",),
    Role.DECK: ("DrawPile",),
}


def check_destinations(module: Module) -> Iterator[Finding]:
    computed = ((use.text, use.home) for use in module.uses(*_KINDS) if is_computed(use.text))
    yield from not_checked(module, "destinations whose names are made in play", computed)
    for role in _KINDS:
        yield from _unknown_places(module, role)
    markers = ((use.text, use.home) for use in module.uses(Role.MARKER))
    for path, homes in by_name(markers).items():
        if path != "null" and not path.startswith("+/"):
            yield from _marker_path(module, path, homes)


def _unknown_places(module: Module, role: Role) -> Iterator[Finding]:
    kinds, noun = _KINDS[role], role.name.lower()
    places = module.all(*kinds)
    names = {place.name for place in places}
    # Old modules refer to maps and decks by number, and a custom class may be one of them.
    known = names | {each.name for each in module.components if each.tag in module.custom_classes}
    if role in (Role.MAP, Role.DECK):
        known |= {f"{noun.title()}{number}" for number in range(len(places))}
    maps = [each for each in reversed(module.all(*MAPS)) if each.name]
    on_map = {each.name: {place.name for place in each.below(*kinds)} for each in maps}
    unknown = []
    for use in module.uses(role):
        map_name = _map_of(use)
        is_map_to_blame = role is Role.BOARD and map_name == use.text and map_name not in on_map
        if not is_computed(use.text) and not is_map_to_blame:
            if use.text not in known:
                unknown.append(((use.text, ""), use.home))
            elif use.text in names and use.text not in on_map.get(map_name, names):
                unknown.append(((use.text, map_name), use.home))
    remedy = suggester(names, f"name a {noun} that exists, or add this one")
    severity = Severity.WARNING if role in (Role.MAP, Role.BOARD) else None
    for (name, map_name), homes in by_name(unknown).items():
        message = f'there is no {noun} "{name}"' + (f' on the map "{map_name}"' if map_name else "")
        advice = f"name the map that has this {noun}" if map_name else remedy(name)
        yield repeated(module, UNKNOWN_DESTINATION, name, homes, message, advice, severity)


def _map_of(use: Use) -> str:
    """The map on which a Send to Location trait looks, if it names one."""
    if use.trait is None or use.trait.kind != "sendto" or use.role is Role.MAP:
        return ""
    return padded(use.trait.fields)[2]


def _marker_path(module: Module, path: str, homes: list[Component]) -> Iterator[Finding]:
    steps = path_steps(path)
    name = steps[-1][1]
    found = follow(module.root, steps)
    if found is None or found.kind not in SLOTS:
        route = " > ".join(step_name or tag.rpartition(".")[2] for tag, step_name in steps)
        message = f"the marker's path leads to no piece: {route}"
        yield repeated(module, WRONG_MARKER_PATH, name, homes, message, "select the piece again in the trait")
    elif found.parent is not None and found.name != name and "entryName" in found.attributes:
        siblings = [slot.name for slot in found.parent.children if slot.tag == found.tag]
        message = f'there is no piece "{name}" in {found.parent}, so "{found.name}" is placed instead'
        remedy = suggester(siblings, "select the piece again in the trait")(name)
        severity = Severity.WARNING if len(siblings) == 1 else None
        yield repeated(module, WRONG_MARKER_PATH, name, homes, message, remedy, severity)
