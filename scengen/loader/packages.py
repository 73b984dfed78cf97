"""Source packages, as `scengen publish` writes them: a folder or zip whose manifest says what to build."""

import hashlib
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath, PureWindowsPath

from scengen.diagnostics import (
    Fault,
    Finding,
    InputError,
    NotFoundError,
    Severity,
    SourceFile,
    Span,
    raise_on_errors,
    span_of,
)
from scengen.loader import locating
from scengen.loader.nodes import Table, Text, texts
from scengen.loader.variants import Variant, read_variant
from scengen.loader.yaml_reader import read_yaml
from scengen.storage.cache import cache_folder
from scengen.storage.manifest import holds_just
from scengen.storage.tree import PATH_LEADS_OUTSIDE, FileTree, open_tree
from scengen.storage.triplea_folder import maps_folder, namesakes

MANIFEST = "scengen-package.yaml"

OUTSIDE_PACKAGE = Fault(
    "outside-package",
    Severity.ERROR,
    """A package, or a game that is to become one, reads a file from somewhere outside itself.

    It would not build on another machine, and could copy private files into a release. Only its `base` may
    lie elsewhere. Move the file in, and name it by a path that stays inside.""",
)
INVALID_PACKAGE = Fault(
    "invalid-package",
    Severity.ERROR,
    """A package or release is incomplete, or is not as it was published.

    Download it again, or ask its author to run `scengen publish` again.""",
)
MISSING_BASE = Fault(
    "missing-base",
    Severity.ERROR,
    """A package holds only changes to somebody else's map, and that map cannot be found.

    It is looked for in and beside the package, in the current folder, and among TripleA's downloaded maps.""",
)


@dataclass(frozen=True)
class Package:
    root: Path
    head: Variant
    """The manifest, for its `base` and `game`. It changes nothing itself."""
    variants: list[Path]
    """To apply in this order, whatever bases they name."""


def open_package(path: Path) -> Package | None:
    """The package that a folder, zip or manifest is, or `None`. Raises `InputError` if it leads outside."""
    root = _root_of(path)
    if root is None:
        return None
    with open_tree(root):  # refuses links that lead out
        findings: list[Finding] = []
        tree = read_yaml(root / MANIFEST, findings)
    key = tree.key_like("variants")
    listed = texts(tree.pop(key)) if key else []
    head = read_variant(root.name, root / MANIFEST, tree, findings)
    findings += [_outside(name, root) for name in listed if not _is_inside(root / name, root)]
    missing = [name for name in listed if _is_inside(root / name, root) and not (root / name).exists()]
    for name in missing:
        problem = f"the package lacks {name}"
        findings.append(INVALID_PACKAGE.found(problem, at=name.span, help="unpack it again, whole"))
    raise_on_errors(findings)
    variants = [root / name for name in listed]
    own = [*variants, *([root / head.base] if head.base and _is_inside(root / head.base, root) else [])]
    files = [file for each in own for file in ([each] if each.is_file() else locating.yaml_files(each))]
    raise_on_errors(references_outside(files, root, packed=True))
    return Package(root, _with_base_found(head, beside=path.absolute().parent), variants)


def _with_base_found(head: Variant, beside: Path) -> Variant:
    """A base that is not where its author kept it may lie in or beside the package, or among TripleA's maps."""
    root = head.path.parent
    if head.base is None or (root / head.base).exists():
        return head
    name = PureWindowsPath(head.base).name
    folders = (root, beside, Path.cwd(), maps_folder())
    if found := next((path for folder in folders for path in namesakes(name, folder)), None):
        return replace(head, base=Text(str(found.absolute()), head.base.span))
    if name in locating.scenarios(root):
        return head
    problem = f'this package is a variant of "{name}", which is not on this computer'
    remedy = "download that map in TripleA, or put its folder or zip beside the package"
    raise InputError([MISSING_BASE.found(problem, at=head.base.span, help=remedy, subjects=[name])])


def references_outside(files: Sequence[Path], root: Path, *, packed: bool) -> list[Finding]:
    """Each `map` and `requires` that leads out of `root`, unless to a bundled source.

    Sources that can be found by name are copied into a new package, so they count only once it is `packed`.
    """
    found = []
    for file in files:
        tree, folder = read_yaml(file, []), file.parent
        variants = locating.variants([folder, root / "sources", *locating.scenarios(folder).values()])
        variants |= {path.stem: path for path in (*files, *locating.yaml_files(folder))}
        for kind, names, known in (
            ("map", _map_name(tree), locating.maps(folder)),
            ("variant", texts(tree.like("requires")), variants),
        ):
            homes = [root, *_bundled_folders(), *(() if packed else known.values())]
            for name in names:
                try:
                    path = locating.find(kind, name, known, folder)
                except NotFoundError:
                    path = folder / name
                if not any(_is_inside(path, home) for home in homes):
                    found.append(_outside(name, root))
    return found


def _map_name(tree: Table) -> list[Text]:
    name = tree.table("map").like("base") or tree.like("map")
    return [name] if isinstance(name, Text) else []


def _bundled_folders() -> list[Path]:
    return [locating.bundled_root() / "maps", locating.bundled_root() / "sources"]


def _is_inside(path: Path, root: Path) -> bool:
    return path.resolve().is_relative_to(root.resolve())


def _outside(name: str, root: Path) -> Finding:
    return OUTSIDE_PACKAGE.found(
        f'"{name}" lies outside {root.resolve().name}, and a package may use only its own files and its base',
        at=span_of(name),
        help="move it in, and name it by a path that stays inside",
        subjects=[name],
    )


def _root_of(path: Path) -> Path | None:
    if path.name == MANIFEST:
        return path.parent
    if path.is_dir():
        # Unpacking a zip often leaves its one folder inside another.
        inside = [child for child in path.iterdir() if not child.name.startswith((".", "__MACOSX"))]
        return next((f for f in (path, *inside[: len(inside) == 1]) if (f / MANIFEST).is_file()), None)
    if path.suffix.lower() != ".zip":
        return None
    with open_tree(path) as tree:
        manifests = [n for n in tree.names if n.count("/") <= 1 and n.rpartition("/")[2] == MANIFEST]
        return _unpacked(tree, manifests[0].removesuffix(MANIFEST)) if manifests else None


def files_under(tree: FileTree, prefix: str) -> dict[str, bytes]:
    """The files of one folder of an archive, fit to be written on any platform."""
    files = {name.removeprefix(prefix): tree.read(name) for name in tree.names if name.startswith(prefix)}
    folders = {str(parent) for name in files for parent in PurePosixPath(name).parents}
    for name in files:
        # On Windows, a colon names another drive or a hidden stream.
        if ":" in name or name in folders:
            problem = f'"{name}" cannot be unpacked safely as a file'
            at = Span(SourceFile.at(tree.path))
            raise InputError([PATH_LEADS_OUTSIDE.found(problem, at=at, help="rename it", subjects=[name])])
    return files


def _unpacked(tree: FileTree, prefix: str) -> Path:
    digest = hashlib.sha256(tree.path.read_bytes()).hexdigest()[:24]
    folder = cache_folder() / "packages" / digest / tree.path.stem
    files = files_under(tree, prefix)
    if not holds_just(folder, files):
        _unpack(folder, files)
    return folder


def _unpack(folder: Path, files: dict[str, bytes]) -> None:
    from filelock import FileLock  # slow to import, and only a new package needs it

    from scengen.storage.updates import write_folder

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not holds_just(folder, files):  # another run may have unpacked it meanwhile
            shutil.rmtree(folder, ignore_errors=True)
            write_folder(folder, files)
