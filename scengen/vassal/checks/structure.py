"""Classes, attributes and traits that VASSAL does not know, and names or ids that are used twice."""

from collections.abc import Iterable, Iterator

from scengen.diagnostics import Fault, Finding, Severity, nearest
from scengen.vassal.checks import engine
from scengen.vassal.checks.build_file import Component
from scengen.vassal.checks.module import MAPS, SLOTS, Module
from scengen.vassal.checks.paths import path_steps
from scengen.vassal.checks.repeats import by_name, listed, not_checked, repeated, suggester
from scengen.vassal.checks.uses import Role, padded

UNKNOWN_CLASS = Fault(
    "unknown-component",
    Severity.ERROR,
    """An element names a Java class that is neither VASSAL's nor in the module.

    VASSAL shows its bug dialog and leaves the component out. Mend the name, or add the `.class` file.""",
)
UNKNOWN_ATTRIBUTE = Fault(
    "unknown-component-attribute",
    Severity.WARNING,
    """A component has an attribute that VASSAL does not read.

    It is ignored without a word, and the setting keeps its default. This is a warning where it looks like a
    misspelling of an attribute that is absent, and otherwise a note.""",
)
UNKNOWN_TRAIT = Fault(
    "unknown-trait",
    Severity.ERROR,
    """A piece has a kind of trait that VASSAL does not know.

    VASSAL reports bad data and drops the trait. Mend its name, or add the custom class that provides it.""",
)
DUPLICATE_ID = Fault(
    "duplicate-piece-id",
    Severity.WARNING,
    """Two piece definitions have the same `gpid`.

    Refreshing a saved game finds each piece's definition by this id, so it refuses to run or takes the wrong
    one. Opening the module in the editor and saving it renumbers them.""",
)
DUPLICATE_NAME = Fault(
    "duplicate-component-name",
    Severity.WARNING,
    """Two prototypes, decks or maps, or two zones of one board, have the same name.

    Only the last such prototype is used, and only the first such deck or map is found by name. Zones of one
    name keep separate properties, which overwrite each other when a game is loaded. Rename one. Where
    nothing depends on the name, this is a note.""",
)
WRONG_EXTENSION = Fault(
    "extension-does-not-fit",
    Severity.ERROR,
    """An extension is for another module, or adds to a component that the module does not have.

    VASSAL then leaves the whole extension out. The extensions of `Game.vmod` are the `.vmdx` files in `Game_ext`.""",
)

# These read their own children, which are not classes.
_HOLDERS_OF_DATA = ("PlayerRoster", "GlobalOptions", "BoardPicker", "Tutorial", "ExtensionElement")


def check_structure(module: Module) -> Iterator[Finding]:
    yield from not_checked(module, "custom Java classes", module.custom_classes.items())
    yield from _classes(module)
    yield from _attributes(module)
    yield from _traits(module)
    yield from _ids(module)
    yield from _names(module)
    yield from _extensions(module)


def _extensions(module: Module) -> Iterator[Finding]:
    for element in module.misplaced:
        route = " > ".join(name or tag.rpartition(".")[2] for tag, name in path_steps(element["target"]))
        message, remedy = f"the module has no {route} to add to", "name a component that the module has"
        yield WRONG_EXTENSION.found(message, at=module.span(element), help=remedy, subjects=[route])
    for root in (part.build_file.components[0] for part in module.parts[1:]):
        if root["module"] != module.root["name"] and not root.is_on("anyModule"):
            message = f'this extension is for "{root["module"]}", and the module is "{module.root["name"]}"'
            at, remedy = module.span(root, root["module"]), "correct the name, or move the extension"
            yield WRONG_EXTENSION.found(message, at=at, help=remedy, subjects=[root["module"]])


def _classes(module: Module) -> Iterator[Finding]:
    remedy = suggester(engine.ATTRIBUTES, "add its .class file to the module, or remove the element")
    unknown = (
        (component.tag, component)
        for component in module.components
        if component.tag not in engine.ATTRIBUTES and component.tag not in module.custom_classes
        if "." in component.tag or _builds_its_children(component.parent)
    )
    for tag, homes in by_name(unknown).items():
        advice = remedy(tag) if tag.lower().startswith("vassal.") else "add its .class file, or remove it"
        yield repeated(module, UNKNOWN_CLASS, tag, homes, f"there is no class {tag}", advice)


def _builds_its_children(parent: Component | None) -> bool:
    return parent is not None and parent.tag in engine.ATTRIBUTES and parent.kind not in _HOLDERS_OF_DATA


def _attributes(module: Module) -> Iterator[Finding]:
    unknown = (
        ((component.tag, attribute), component)
        for component in module.components
        if component.tag in engine.ATTRIBUTES and component.tag not in module.custom_classes
        for attribute in component.attributes
        if attribute not in engine.ATTRIBUTES[component.tag]
    )
    for (tag, attribute), homes in by_name(unknown).items():
        meant = nearest(attribute[:200], engine.ATTRIBUTES[tag] - homes[0].attributes.keys(), 0.75)
        message = f'VASSAL ignores the attribute "{attribute}" of a {homes[0].kind}'
        remedy, severity = (f'did you mean "{meant}"?', None) if meant else ("remove it", Severity.NOTE)
        yield repeated(module, UNKNOWN_ATTRIBUTE, attribute, homes, message, remedy, severity)


def _traits(module: Module) -> Iterator[Finding]:
    unknown = [
        (trait.kind, piece.home)
        for piece in module.pieces
        for trait in piece.traits
        if trait.kind not in engine.TRAITS
    ]
    if module.custom_classes:
        yield from not_checked(module, "traits that a custom class may provide", unknown)
        return
    remedy = suggester(engine.TRAITS, "remove it, or add the custom class that provides it")
    for kind, homes in by_name(unknown).items():
        yield repeated(module, UNKNOWN_TRAIT, kind, homes, f'there is no trait "{kind}"', remedy(kind))


def _ids(module: Module) -> Iterator[Finding]:
    slots = [(slot["gpid"], slot) for slot in module.all(*SLOTS)]
    # A marker that is copied from the palette takes that slot's id, and not its trait's.
    markers = [
        (padded(use.trait.fields)[9], use.home)
        for use in module.uses(Role.MARKER)
        if use.trait and use.text.startswith("+/")
    ]
    for gpid, homes in by_name(slots + markers).items():
        if gpid and len(homes) > 1:
            message = f"{len(homes)} pieces have the gpid {gpid}"
            remedy = "give each its own, or open the module in the editor and save it"
            yield repeated(module, DUPLICATE_ID, gpid, homes, message, remedy)


def _names(module: Module) -> Iterator[Finding]:
    for name, homes in _twins(module.all("PrototypeDefinition")):
        yield _duplicate(module, "prototypes", name, homes, len({home.text for home in homes}) > 1)
    for plural, kinds, role in (("decks", ("DrawPile",), Role.DECK), ("maps", MAPS, Role.MAP)):
        sought = {use.text for use in module.uses(role)}
        for name, homes in _twins(module.all(*kinds)):
            yield _duplicate(module, plural, name, homes, name in sought)
    for board in module.all("Board"):
        harmless = {}
        for name, homes in _twins(board.below("Zone")):
            if any(next(home.below("ZoneProperty"), None) for home in homes):
                yield _duplicate(module, "zones", name, homes, True)
            else:
                harmless[name] = homes[1]
        for name, home in list(harmless.items())[:1]:
            yield DUPLICATE_NAME.found(
                f"{board} has several zones for each of these names: {listed(harmless)}",
                at=module.span(home, name),
                help="nothing is wrong if they are parts of one place; a piece sent there goes to the first",
                subjects=harmless,
                severity=Severity.NOTE,
            )


def _twins(components: Iterable[Component]) -> Iterator[tuple[str, list[Component]]]:
    named = by_name((component.name, component) for component in components if component.name)
    return ((name, homes) for name, homes in named.items() if len(homes) > 1)


def _duplicate(module: Module, plural: str, name: str, homes: list[Component], matters: bool) -> Finding:
    message = f'{len(homes)} {plural} are called "{name}"'
    severity = None if matters else Severity.NOTE
    return repeated(module, DUPLICATE_NAME, name, homes, message, "give each a name of its own", severity)
