"""The scenarios, maps and variants that can be named."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from scengen.diagnostics import InputError
from scengen.loader import finding
from scengen.loader.nodes import texts
from scengen.loader.yaml_reader import read_yaml


@dataclass(frozen=True)
class Source:
    kind: str
    """`scenario`, `map` or `variant`."""
    name: str
    title: str
    path: Path
    scenario: str | None = None
    """The scenario that a variant lies beside; `None` for one that fits several."""


def list_sources() -> list[Source]:
    """Those in the current folder's `sources/`, `maps/` and `variants/`, and the bundled ones."""
    return list(_sources())


def _sources() -> Iterator[Source]:
    scenarios = finding.scenarios()
    for kind, folders in (("scenario", scenarios), ("map", finding.maps())):
        for name, folder in folders.items():
            yield Source(kind, name, _title(finding.yaml_named(folder, kind)), folder)
    for scenario, folder in scenarios.items():
        for path in finding.yaml_files(folder / "variants"):
            yield Source("variant", path.stem, _title(path), path, scenario)
    for name, path in finding.variants([]).items():
        yield Source("variant", name, _title(path), path)


def _title(path: Path | None) -> str:
    try:
        return "".join(texts(read_yaml(path, []).like("title"))) if path else ""
    except InputError:
        return "(unreadable: run `scengen validate` on it)"
