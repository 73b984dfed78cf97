"""Reading a release that somebody else made."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from scengen.diagnostics import Finding, InputError, Span, raise_on_errors
from scengen.loader.packages import INVALID_PACKAGE, files_under
from scengen.release.documents import CHECKSUMS
from scengen.release.map_zip import SUFFIX
from scengen.storage.tree import open_tree


@dataclass(frozen=True)
class ReleaseFolder:
    """An overlay's release has only its sources."""

    sources: Path
    map_zip: Path | None
    module: Path | None


def open_release(path: Path) -> ReleaseFolder | None:
    """`None` if the path is no release. Raises `InputError` unless each file is as it was published."""
    if not (path / CHECKSUMS).is_file():
        return None
    names, findings = [], []
    with open_tree(path) as tree:
        listing = tree.source(CHECKSUMS)
        for number, line in enumerate(listing.text.splitlines(), 1):
            digest, _, name = line.partition("  ")
            if name in tree and hashlib.sha256(tree.read(name)).hexdigest() == digest:
                names.append(name)
            elif line.strip():
                problem = "has changed since it was published" if name in tree else "is not in this release"
                findings.append(_invalid(f'"{name or line}" {problem}', Span(listing, number)))
    raise_on_errors(findings)

    def ending(end: str) -> Path | None:
        return next((path / name for name in names if name.endswith(end)), None)

    if (sources := ending("-source.zip")) is None:
        raise InputError([_invalid("this release lists no source package", Span(listing))])
    return ReleaseFolder(sources, ending(f"{SUFFIX}.zip"), ending(".vmod"))


def zipped_map(path: Path) -> tuple[str, dict[str, bytes]] | None:
    """The folder name and the files of a zip that holds one TripleA map's folder; `None` for any other path."""
    if not path.is_file() or path.suffix.lower() != ".zip":
        return None
    with open_tree(path) as tree:
        folders = [name.removesuffix("map.yml") for name in tree.names if name.partition("/")[2] == "map.yml"]
        if len(folders) != 1:
            return None
        return folders[0].removesuffix("/").removesuffix(SUFFIX), files_under(tree, folders[0])


def _invalid(problem: str, at: Span) -> Finding:
    return INVALID_PACKAGE.found(problem, at=at, help="download the release again")
