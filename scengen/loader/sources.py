"""A scenario's files, its map and its variants, joined into one tree."""

import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from scengen.diagnostics import Fault, Finding, InputError, NotFoundError, Severity, Span, span_of
from scengen.loader import locating
from scengen.loader.nodes import Items, Table, Text, texts
from scengen.loader.overlay import Overlay
from scengen.loader.packages import open_package
from scengen.loader.standard import add_standard_parts, share_events
from scengen.loader.tables import read_tables
from scengen.loader.variants import Variant, VariantSet, is_variant, read_variant
from scengen.loader.versions import check_format
from scengen.loader.yaml_reader import duplicate_key, read_yaml
from scengen.storage.neighbours import find_beside

MISSING_SOURCE = Fault(
    "missing-source",
    Severity.ERROR,
    """A scenario names a map, or a variant names a base game, that cannot be found.

    Give a name that `scengen list` shows, or a path from the folder of the file that names it.""",
)

_MAP_FILES = ("map", "drawing")
_LONGEST_CHAIN_OF_BASES = 32


@dataclass
class Sources:
    """All that was read for one game."""

    name: str
    """The base scenario's name."""
    tree: Table
    """The scenario, with the map's own tree under `map`."""
    folder: Path
    map_folder: Path
    """Where the map's shapes lie, if it has any."""
    files: list[Path] = field(default_factory=list)
    """The base scenario's YAML files, without the map's."""
    variants: list[Variant] = field(default_factory=list)
    """In the order in which they were applied."""
    map_file: Path | None = None
    """The map's YAML file, unless the scenario holds the map itself."""
    foreign: Path | None = None
    """The TripleA map that is the base, where it is read in place: a folder, a zip or a game's XML."""
    foreign_game: str = ""
    """That game's file, as the map's tree names it."""
    tables: list[Path] = field(default_factory=list)
    """The spreadsheets of the scenario and its map."""


Adapter = Callable[[Table, Table], None]
"""Is given a scenario, and a bundled tree that is about to join it."""
ForeignReader = Callable[[Path, str | None], Sources | None]
"""Reads the game of a given name from somebody else's map, or returns `None` for a path that is not one."""


def read_sources(
    scenario: str | Path,
    variants: Iterable[str | Path],
    findings: list[Finding],
    read_foreign: ForeignReader | None = None,
    adapt: Adapter = lambda _scenario, _bundled: None,
) -> Sources:
    """Read a scenario, a package, or a variant that names its `base`, and apply `variants` to it."""
    path = locating.find("scenario", scenario, locating.scenarios())
    chain: list[Variant] = []
    named_by: Variant | None = None
    for depth in itertools.count(1):
        if package := open_package(path):
            named_by = package.head
            chain[:0] = [_read_packed(each, findings) for each in package.variants]
        elif sources := _read_base(path, named_by, read_foreign):
            break
        else:
            name, folder, files = _files_of(path)
            files, tree = _joined(files, findings)
            if not is_variant(tree):
                sources = _with_map(Sources(name, tree, folder, folder, files), findings, adapt)
                break
            named_by = read_variant(name, files[0], tree, findings)
            chain.insert(0, named_by)
        path = _base_of(named_by, depth)
    assert sources is not None

    chosen = VariantSet([*(variant.path.parent for variant in reversed(chain)), sources.folder], findings)
    chosen.include_chain(chain)
    for variant in variants:
        chosen.include(variant)
    overlay = Overlay(sources.tree, findings)
    for each, builds_on in chosen.in_order():
        if locating.is_bundled(each.path):
            adapt(sources.tree, each.tree)
        overlay.apply(each.name, each.tree, builds_on)
        sources.variants.append(each)
    return sources


def read_map_tree(path: Path, findings: list[Finding]) -> tuple[Table, Path]:
    """The tree of a map's folder or file, and its folder."""
    file = path if path.is_file() else locating.yaml_named(path, "map")
    if file is None:
        raise NotFoundError(f"{path} holds no map.yaml")
    tree = read_yaml(file, findings)
    check_format(tree, findings)
    read_tables(Table(), tree, file.parent, file.parent)
    return tree, file.parent


def _joined(files: list[Path], findings: list[Finding]) -> tuple[list[Path], Table]:
    """The files that belong to a source, and one tree of them all, so that any section may go in any file.

    A variant that lies beside a scenario is no part of it.
    """
    trees: dict[Path, Table] = {}
    unreadable: list[Finding] = []
    for file in files:
        try:
            trees[file] = read_yaml(file, findings)
        except InputError as error:
            unreadable += error.findings
    if unreadable:
        raise InputError(unreadable)
    if any(tree.like("map") is not None and not is_variant(tree) for tree in trees.values()):
        trees = {file: tree for file, tree in trees.items() if not is_variant(tree)}
    first, *others = trees.values()
    for tree in others:
        check_format(tree, findings, required=False)
        if first.key_like("format") and (repeated := tree.key_like("format")):
            del tree[repeated]
        _join(first, tree, findings, 0)
    return list(trees), first


def _join(target: Table, other: Table, findings: list[Finding], depth: int) -> None:
    for key, value in other.items():
        if (present := target.key_like(key)) is None:
            target[key] = value
        elif depth == 0 and isinstance(section := target[present], Table) and isinstance(value, Table):
            _join(section, value, findings, depth + 1)
        else:
            findings.append(duplicate_key(key, present))


def _files_of(path: Path) -> tuple[str, Path, list[Path]]:
    if path.is_file() and path.stem.lower() != "scenario":
        return path.stem, path.parent, [path]
    folder = path.parent if path.is_file() else path
    files = [file for file in locating.yaml_files(folder) if file.stem.lower() not in _MAP_FILES]
    if not files:
        raise NotFoundError(f"{folder} holds no scenario.yaml")
    return folder.resolve().name, folder, sorted(files, key=lambda file: file.stem.lower() != "scenario")


def _with_map(sources: Sources, findings: list[Finding], adapt: Adapter) -> Sources:
    check_format(sources.tree, findings)
    sources.tables = read_tables(sources.tree, sources.tree.table("map"), sources.folder, sources.folder)
    share_events(sources.tree, findings, partial(adapt, sources.tree))
    key = sources.tree.key_like("map")
    written = sources.tree.table("map")
    if key is not None and isinstance(name := written.like("base") or sources.tree[key], Text):
        try:
            path = locating.find("map", name, locating.maps(sources.folder), sources.folder)
            sources.tree[key], sources.map_folder = read_map_tree(path, findings)
            sources.map_file = path if path.is_file() else locating.yaml_named(path, "map")
        except NotFoundError as error:
            raise _missing(error, name.span, name) from None
        if locating.is_bundled(sources.map_folder):
            adapt(sources.tree, Table([("map", sources.tree[key])]))
        elif sources.map_file and (table := texts(read_yaml(sources.map_file, []).like("borders"))):
            sources.tables.append(find_beside(table[0], [sources.map_folder], table[0].span))
        if written:
            _change_map(sources, written, findings)
    add_standard_parts(sources.tree, findings, partial(adapt, sources.tree))
    return sources


def _change_map(sources: Sources, changes: Table, findings: list[Finding]) -> None:
    """Apply the `add`, `change` and `remove` with which a scenario adapts a map that it shares."""
    variant = read_variant(sources.name, sources.folder, changes, findings)
    verbs = Table((verb, Table([(Text("map"), variant.tree.table(verb))])) for verb in ("add", "change"))
    verbs["remove"] = Items(Text(f"map.{path}", path.span) for path in texts(variant.tree.like("remove")))
    Overlay(sources.tree, findings).apply(sources.name, verbs, set())


def _read_packed(path: Path, findings: list[Finding]) -> Variant:
    name, _, files = _files_of(path)
    return read_variant(name, files[0], _joined(files, findings)[1], findings)


def _read_base(path: Path, named_by: Variant | None, read_foreign: ForeignReader | None) -> Sources | None:
    if read_foreign is None or not locating.is_triplea_map(path):
        return None
    try:
        return read_foreign(path, named_by.game if named_by else None)
    except NotFoundError as error:
        if named_by is None:
            raise
        named = named_by.game or named_by.base or ""
        raise _missing(NotFoundError(f"{error} (under `game:`)"), span_of(named), named) from None


def _base_of(variant: Variant, depth: int) -> Path:
    if variant.base is None:
        raise _missing(
            NotFoundError(
                f"{variant.name} is a variant that names no game: add `base:`, or use it with --variant"
            ),
            variant.tree.span,
            variant.name,
        )
    try:
        if depth > _LONGEST_CHAIN_OF_BASES:
            raise NotFoundError("these variants are each other's base: name a scenario instead")
        folder = variant.path.parent
        installed = {} if locating.is_triplea_map(folder / variant.base) else locating.installed_maps()
        return locating.find("scenario", variant.base, installed | locating.scenarios(folder), folder)
    except NotFoundError as error:
        raise _missing(error, span_of(variant.base), variant.base) from None


def _missing(error: NotFoundError, at: Span, name: str) -> InputError:
    message, remedy = locating.problem_and_remedy(error, name)
    return InputError(
        [MISSING_SOURCE.found(message, at=at, help=remedy or "check the path", subjects=[name])]
    )
