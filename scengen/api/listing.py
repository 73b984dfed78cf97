"""The scenarios, maps and variants that can be named."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from scengen.diagnostics import InputError
from scengen.loader import locating
from scengen.loader.nodes import texts
from scengen.loader.yaml_reader import read_yaml


@dataclass(frozen=True)
class Source:
    kind: str
    """`scenario`, `map` or `variant`."""
    name: str
    title: str
    path: Path
    fits: tuple[str, ...] = ()
    """The scenarios that a variant was written for."""


def list_sources() -> list[Source]:
    """Those in the current folder's `sources/`, `maps/` and `variants/`, and the bundled ones."""
    return list(_sources())


def _sources() -> Iterator[Source]:
    scenarios = locating.scenarios()
    for kind, folders in (("scenario", scenarios), ("map", locating.maps())):
        for name, folder in folders.items():
            yield _source(kind, name, locating.yaml_named(folder, kind) or folder)
    for scenario, folder in scenarios.items():
        for path in locating.yaml_files(folder / "variants"):
            yield _source("variant", path.stem, path, scenario)
    for name, path in locating.variants([]).items():
        yield _source("variant", name, path)


def _source(kind: str, name: str, file: Path, *beside: str) -> Source:
    path = file if kind == "variant" else file.parent
    try:
        tree = read_yaml(file, [])
    except InputError:
        return Source(kind, name, "(unreadable: run `scengen validate` on it)", path, beside)
    fits = tuple(dict.fromkeys([*beside, *texts(tree.like("fits"))]))
    return Source(kind, name, "".join(texts(tree.like("title"))), path, fits)
