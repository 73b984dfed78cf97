"""A VASSAL module, read as far as the checks need: its files, components and pieces."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from scengen.diagnostics import Fault, Severity, SourceFile, Span
from scengen.vassal.checks import engine
from scengen.vassal.checks.build_file import BuildFile, Component, too_large
from scengen.vassal.checks.parts import Part, extensions_of, module_of, open_part
from scengen.vassal.checks.paths import follow, path_steps
from scengen.vassal.checks.uses import Meaning, Role, component_meanings, is_computed, trait_meanings
from scengen.vassal.encoding import PieceFormatError, Trait, decode_piece

MOST_TRAITS_IN_A_DEFINITION = 2_000
MOST_EXPANDED_TRAITS = 5_000_000
DEEPEST_MARKER = 16

BROKEN_PIECE = Fault(
    "broken-piece",
    Severity.ERROR,
    """The text of a piece or prototype cannot be decoded, so the module or the piece fails to load.

    A piece is `+/ID/TYPE/STATE`, with one state for each trait and a basic piece last. The usual causes are
    an edit by hand, tabs turned into spaces, and a field that ends in a backslash. Restore or remake it.""",
)

SLOTS = ("PieceSlot", "CardSlot")
MAPS = ("Map", "PrivateMap", "PlayerHand", "WidgetMap")


@dataclass(frozen=True, eq=False)
class Piece:
    """A slot's or a prototype's traits, outermost first, or those of a marker that it defines."""

    home: Component
    traits: tuple[Trait, ...]
    is_prototype: bool = False


@dataclass(frozen=True, slots=True)
class Use:
    """One text with a meaning, and the component that holds it."""

    role: Role
    text: str
    home: Component
    trait: Trait | None = None


class Module:
    def __init__(self, part: Part, extensions: Sequence[Part] = ()) -> None:
        """The components of each extension are put where it says, as the engine does."""
        self.parts = [part, *extensions]
        self.components = [each for part in self.parts for each in part.build_file.components]
        self.root = self.components[0]
        self.findings = [finding for each in self.parts for finding in each.findings]
        self._homes = {each: part.build_file for part in extensions for each in part.build_file.components}
        self.misplaced = [each for part in extensions for each in _graft(self.root, part.build_file)]
        """The elements of extensions whose target is not there."""
        self._meanings: dict[Trait, list[Meaning]] = {}
        self.pieces = [
            piece
            for home in self.all(*SLOTS, "PrototypeDefinition")
            if home.text
            for piece in self._read_pieces(home, home.text, 0)
        ]
        self.prototypes = {piece.home["name"]: piece for piece in self.pieces if piece.is_prototype}
        """The last of a name wins."""

    def span(self, component: Component, text: str = "") -> Span:
        return self._homes.get(component, self.parts[0].build_file).span(component, text)

    def all(self, *kinds: str) -> list[Component]:
        return [component for component in self.components if component.kind in kinds]

    @cached_property
    def files(self) -> dict[str, Part]:
        """The part that has each file, by the name that the engine asks for."""
        return {name: part for part in reversed(self.parts) for name in part.names}

    def read(self, name: str) -> bytes:
        return self.files[name].tree.read(self.files[name].folder + name)

    def label(self, name: str) -> SourceFile:
        return self.files[name].tree.label(self.files[name].folder + name)

    @cached_property
    def custom_classes(self) -> dict[str, Component]:
        """The module's own Java classes that it uses, compiled or, in a source folder, not yet."""
        java = [f"/{name}" for name in self.files if name.endswith(".java")]
        used = {component.tag: component for component in reversed(self.components)}
        return {
            tag: component
            for tag, component in sorted(used.items())
            if f"{(path := tag.replace('.', '/'))}.class" in self.files
            or (tag not in engine.ATTRIBUTES and any(name.endswith(f"/{path}.java") for name in java))
            or (tag not in engine.ATTRIBUTES and self._has_source_beside(path))
        }

    def _has_source_beside(self, path: str) -> bool:
        """As in a repository with `src/` and `dist/`. An archive must bring its classes along."""
        part = self.parts[0]
        above = (part.tree.path / part.folder).resolve().parent
        patterns = (f"{'*/' * depth}{path}.java" for depth in range(4))
        is_class = re.fullmatch(r"\w+(/\w+)+", path) and part.tree.path.is_dir()
        return bool(is_class) and any(next(above.glob(pattern), None) for pattern in patterns)

    def meanings(self, trait: Trait) -> list[Meaning]:
        if trait not in self._meanings:
            self._meanings[trait] = trait_meanings(trait)
        return self._meanings[trait]

    def uses(self, *roles: Role) -> list[Use]:
        """Every text in one of these roles, in the file's order."""
        return sorted((use for role in roles for use in self._uses[role]), key=lambda use: use.home.start)

    @cached_property
    def _uses(self) -> dict[Role, list[Use]]:
        found: dict[Role, list[Use]] = defaultdict(list)
        for component in self.components:
            for role, text in component_meanings(component) if component.tag in engine.ATTRIBUTES else []:
                found[role].append(Use(role, text, component))
        for piece in self.pieces:
            for trait in piece.traits:
                for role, text in self.meanings(trait):
                    found[role].append(Use(role, text, piece.home, trait))
        return found

    @cached_property
    def expanded(self) -> dict[Piece, tuple[tuple[Trait, Component], ...]]:
        """Each piece's traits with those of its prototypes in their place, and where each is written.

        Pieces that differ only in their basic piece share one tuple.
        """
        by_traits: dict[tuple[Trait, ...], tuple[tuple[Trait, Component], ...]] = {}
        found, total = {}, 0
        for piece in self.pieces:
            if not piece.is_prototype:
                outer = piece.traits[:-1]
                if outer not in by_traits:
                    by_traits[outer] = tuple(self._expand(piece))
                    total += len(by_traits[outer])
                if total > MOST_EXPANDED_TRAITS:
                    raise too_large(self.span(piece.home), "expands to more than 5,000,000 traits")
                found[piece] = by_traits[outer]
        return found

    @cached_property
    def distinct_pieces(self) -> list[tuple[tuple[Trait, Component], ...]]:
        return list({id(traits): traits for traits in self.expanded.values()}.values())

    @cached_property
    def unused_prototypes(self) -> set[Component]:
        traits = {trait for piece in self.distinct_pieces for trait, _ in piece}
        used = {trait.fields[0] for trait in traits if trait.kind == "prototype"}
        if any(map(is_computed, used)):
            return set()
        return {
            definition for definition in self.all("PrototypeDefinition") if definition["name"] not in used
        }

    def _expand(self, piece: Piece) -> Iterator[tuple[Trait, Component]]:
        pending = [(trait, piece.home) for trait in reversed(piece.traits[:-1])]
        seen = set()  # a second copy of a prototype adds nothing that is checked
        while pending:
            trait, home = pending.pop()
            yield trait, home
            if (
                trait.kind == "prototype"
                and (name := trait.fields[0]) in self.prototypes
                and name not in seen
            ):
                seen.add(name)
                prototype = self.prototypes[name]
                pending += [(inner, prototype.home) for inner in reversed(prototype.traits[:-1])]

    def _read_pieces(self, home: Component, text: str, depth: int) -> Iterator[Piece]:
        if depth > DEEPEST_MARKER or text.count("\t") > 2 * MOST_TRAITS_IN_A_DEFINITION:
            raise too_large(self.span(home), f"has too many traits, or markers within markers, in {home}")
        is_prototype = depth == 0 and home.kind == "PrototypeDefinition"
        try:
            traits = decode_piece(text)
            if traits[-1].kind != "piece" and traits[-1].kind in engine.TRAITS:
                raise PieceFormatError("its last trait is not a basic piece")
        except PieceFormatError as error:
            message = f"{'a marker in ' if depth else ''}{home} cannot be decoded: {error}"
            remedy = "restore its text, with its tabs, or make it again in the editor"
            self.findings.append(
                BROKEN_PIECE.found(message, at=self.span(home), help=remedy, subjects=[home.name])
            )
            traits = []
        yield Piece(home, tuple(traits), is_prototype)
        for trait in traits:
            for role, marker in self.meanings(trait):
                if role is Role.MARKER and marker.startswith("+/"):
                    yield from self._read_pieces(home, marker, depth + 1)


def _graft(root: Component, extension: BuildFile) -> Iterator[Component]:
    for element in (each for each in extension.components if each.kind == "ExtensionElement"):
        if (target := follow(root, path_steps(element["target"]))) is None:
            yield element
        else:
            target.children += element.children[:1]


@contextmanager
def open_module(path: Path, *, with_extensions: bool = True) -> Iterator[Module]:
    """Open a module with the extensions beside it, or an extension with its module. Raises `InputError`."""
    with ExitStack() as opened:
        part = opened.enter_context(open_part(path))
        if not with_extensions:
            yield Module(part)
        elif not part.is_extension:
            yield Module(part, [opened.enter_context(open_part(each)) for each in extensions_of(path)])
        elif (base := module_of(path)) is not None:
            yield Module(opened.enter_context(open_part(base)), [part])
        else:
            yield Module(part)
