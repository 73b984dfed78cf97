"""A module's archive or folder, or an extension's, and how each finds the other."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from scengen.diagnostics import Fault, Finding, Severity, SourceFile, Span
from scengen.storage.tree import FileTree, open_tree
from scengen.vassal.checks import engine
from scengen.vassal.checks.build_file import BuildFile, malformed

WRONG_LAYOUT = Fault(
    "wrong-build-file-name",
    Severity.ERROR,
    """A module's `moduledata` gives a version of VASSAL that does not go with its build file's name.

    From version 3.5 VASSAL looks for `buildFile.xml`, and for an earlier one `buildFile`. Rename the file, or
    mend `VassalVersion`.""",
)

_BUILD_FILES = ("buildFile.xml", "buildFile")
_EXTENSIONS = "_ext"


@dataclass(frozen=True, eq=False)
class Part:
    tree: FileTree
    folder: str
    build_file: BuildFile
    findings: list[Finding] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [name.removeprefix(self.folder) for name in self.tree.names if name.startswith(self.folder)]

    @property
    def is_extension(self) -> bool:
        return self.build_file.components[0].kind == "ModuleExtension"


def extensions_of(module: Path) -> list[Path]:
    """The engine loads those of `Game.vmod` from the folder `Game_ext`."""
    return sorted((module.absolute().parent / f"{module.stem}{_EXTENSIONS}").glob("*.vmdx"))


def module_of(extension: Path) -> Path | None:
    folder = extension.absolute().parent
    stem = folder.parent / folder.name.removesuffix(_EXTENSIONS)
    places = (Path(f"{stem}.vmod"), stem) if stem != folder else tuple(folder.glob("*.vmod"))
    found = [place for place in places if place.exists()]
    return found[0] if len(found) == 1 or (found and stem != folder) else None


@contextmanager
def open_part(path: Path) -> Iterator[Part]:
    """Open an archive, an unpacked folder, or the folder round a build file. Raises `InputError`."""
    is_build_file = path.is_file() and path.name.lower() in map(str.lower, _BUILD_FILES)
    with open_tree(path.parent if is_build_file else path) as tree:
        wanted = [path.name] if is_build_file else _BUILD_FILES
        nested = [name for name in tree.names if name.partition("/")[2] in wanted] if path.is_dir() else []
        names = [name for name in wanted if name in tree] or nested
        if len({name.rpartition("/")[0] for name in names}) != 1:
            problem = "it holds several modules" if names else "there is no buildFile.xml at its top"
            remedy = "name one module; its buildFile.xml, spelt just so, lies at the top and not in a folder"
            raise malformed(Span(SourceFile.at(path)), problem, remedy)
        folder = names[0].removesuffix(names[0].rpartition("/")[2])
        version = _saved_version(tree, f"{folder}moduledata")
        expected = "buildFile" if [] < engine.release(version) < [3, 5] else "buildFile.xml"
        build_file = BuildFile(tree, folder + expected if folder + expected in names else names[0])
        part, root = Part(tree, folder, build_file), build_file.components[0]
        at = build_file.span(root)
        if root.kind not in ("GameModule", "BasicModule", "ModuleExtension"):
            raise malformed(
                at, f"it begins with <{root.tag}>", "a module begins with <VASSAL.build.GameModule>"
            )
        if engine.release(version) and folder + expected not in tree:
            message = f"moduledata says VASSAL {version}, so the build file must be called {expected}"
            remedy = "rename the build file, or mend the version in moduledata"
            part.findings.append(WRONG_LAYOUT.found(message, at=at, help=remedy, subjects=[expected]))
        yield part


def _saved_version(tree: FileTree, moduledata: str) -> str:
    names = [name for name in (moduledata.replace("moduledata", "extensiondata"), moduledata) if name in tree]
    text = tree.source(names[0]).text if names else ""
    return text.partition("<VassalVersion>")[2].partition("<")[0].strip()
