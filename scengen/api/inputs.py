"""Telling what a path holds, from the names of its files alone."""

from enum import Enum, auto
from pathlib import Path

from scengen.diagnostics import NotFoundError, loose
from scengen.loader import locating
from scengen.loader.packages import MANIFEST
from scengen.storage.tree import open_tree

_BUILD_FILES = ("buildfile.xml", "buildfile")
_FILES_OF_A_MAP = ("map.yaml", "map.yml", "drawing.yaml", "drawing.yml", "shapes.json")
_TRIPLEA_MARKERS = ("games", "polygons.txt", "centers.txt", "map.properties")


class Kind(Enum):
    SCENARIO = auto()
    MAP = auto()
    TRIPLEA_MAP = auto()
    VASSAL_MODULE = auto()


def identify(name_or_path: str | Path) -> tuple[Kind, Path]:
    """What a path, or the name of a scenario or map, stands for.

    Raises `NotFoundError`, or `InputError` for a damaged archive.
    """
    path = Path(name_or_path)
    if path.is_file() and path.name.lower() in _FILES_OF_A_MAP and _kind_of_folder(path.parent) is not None:
        is_ours = path.name.lower() != "map.yml" or _kind_of_tree(path.parent) is None
        return Kind.MAP if is_ours else Kind.TRIPLEA_MAP, path.parent
    if str(name_or_path) and (kind := kind_of(path)) is not None:
        return kind, path
    sources = {name: (Kind.MAP, folder) for name, folder in locating.maps().items()}
    sources |= {name: (Kind.SCENARIO, folder) for name, folder in locating.scenarios().items()}
    for name, source in sources.items():
        if loose(name) == loose(str(name_or_path)):
            return source
    locating.find("file, scenario or map", name_or_path, {name: at for name, (_, at) in sources.items()})
    raise NotFoundError(
        f"{path} is not a scenario, a map, a TripleA map or a VASSAL module: "
        "name a folder with scenario.yaml, map.yaml, games/ or buildFile.xml in it, a zip of one, or a .vmod"
    )


def kind_of(path: Path) -> Kind | None:
    if path.is_dir():
        return _kind_of_folder(path)
    if not path.is_file():
        return None
    name, suffix = path.name.lower(), path.suffix.lower()
    if name in _BUILD_FILES or suffix in (".vmod", ".vmdx"):
        return Kind.VASSAL_MODULE
    if suffix == ".xml":
        return Kind.TRIPLEA_MAP
    if suffix in locating.YAML_SUFFIXES:
        return Kind.SCENARIO
    with path.open("rb") as file:
        is_zip = file.read(2) == b"PK"
    return _kind_of_tree(path) if is_zip or suffix == ".zip" else None


def _kind_of_folder(folder: Path) -> Kind | None:
    names = {child.name.lower() for child in folder.iterdir()}
    if names.intersection(_BUILD_FILES):
        return Kind.VASSAL_MODULE
    if locating.yaml_named(folder, "scenario"):
        return Kind.SCENARIO
    # TripleA has a map.yml of its own.
    if "map.yaml" in names:
        return Kind.MAP
    if names.intersection(_TRIPLEA_MARKERS):
        return Kind.TRIPLEA_MAP
    return _kind_of_tree(folder) or (Kind.MAP if "map.yml" in names else None)


def _kind_of_tree(path: Path) -> Kind | None:
    with open_tree(path) as tree:
        names = [f"/{name.lower()}" for name in tree.names]
    if any(name.endswith(f"/{MANIFEST}") and name.count("/") <= 2 for name in names):
        return Kind.SCENARIO
    if any(name.rpartition("/")[2] in _BUILD_FILES and name.count("/") <= 2 for name in names):
        return Kind.VASSAL_MODULE
    if any("/games/" in name or name.rpartition("/")[2] in _TRIPLEA_MARKERS for name in names):
        return Kind.TRIPLEA_MAP
    return None
