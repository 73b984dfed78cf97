"""Where scenarios, maps and variants are looked for. A user's own folders come before the bundled ones."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from scengen.diagnostics import NotFoundError, loose, suggest
from scengen.storage.triplea_folder import maps_folder

YAML_SUFFIXES = (".yaml", ".yml")


def bundled_root() -> Path:
    """The folder that holds the bundled `sources/` and `maps/`, in a wheel or in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "_bundled" if (package / "_bundled").is_dir() else package.parent


def is_bundled(path: Path) -> bool:
    return any(path.resolve().is_relative_to(bundled_root() / folder) for folder in ("sources", "maps"))


def yaml_files(folder: Path) -> list[Path]:
    return [path for path in _children(folder) if path.suffix.lower() in YAML_SUFFIXES and path.is_file()]


def yaml_named(folder: Path, stem: str) -> Path | None:
    """`stem.yaml` or `stem.yml` in a folder, in any letter case."""
    return next((path for path in yaml_files(folder) if path.stem.lower() == stem), None)


def scenarios(near: Path | None = None) -> dict[str, Path]:
    """Scenario folders by name."""
    return _by_name(_folders_holding("scenario", "sources", near))


def maps(near: Path | None = None) -> dict[str, Path]:
    """Map folders by name."""
    return _by_name(_folders_holding("map", "maps", near))


def variants(homes: Iterable[Path]) -> dict[str, Path]:
    """Variant files by name: those in the `variants/` of each of `homes`, then those that fit any game."""
    folders = [*homes, Path.cwd(), Path.cwd() / "sources", bundled_root() / "sources"]
    return _by_name(path for folder in folders for path in yaml_files(folder / "variants"))


def installed_maps() -> dict[str, Path]:
    """The maps that TripleA has downloaded, by name."""
    return {path.name.removesuffix(".zip").removesuffix("-master"): path for path in _children(maps_folder())}


def is_triplea_map(path: Path) -> bool:
    """A TripleA map's folder or zip, or one game's XML."""
    if not _exists(path):
        return False
    if path.is_file():
        return path.suffix.lower() in (".zip", ".xml")
    if not path.is_dir() or yaml_named(path, "scenario"):
        return False
    return any(any(path.glob(f"{above}games/**/*.[xX][mM][lL]")) for above in ("", "*/", "*/map/"))


def find(
    kind: str, name_or_path: str | Path, known: dict[str, Path], relative_to: Path | None = None
) -> Path:
    """An existing path as it is, or else the known source of that name."""
    text = str(name_or_path)
    path = (relative_to or Path()) / text
    by_name = known.get(text) or next((p for name, p in known.items() if loose(name) == loose(text)), None)
    # A folder that merely shares a source's name, such as its built output, must not hide it.
    if text and _exists(path) and (by_name is None or path.is_file() or yaml_named(path, kind)):
        return path
    if by_name is not None:
        return by_name
    remedy = suggest(text, known, "give a path, or a name that `scengen list` shows")
    raise NotFoundError(f'there is no {kind} "{text}": {remedy}')


def problem_and_remedy(error: NotFoundError, name: str) -> tuple[str, str]:
    """The two halves of an error about a name, which may hold a colon itself."""
    start, quoted, rest = str(error).partition(f'"{name}"')
    problem, _, remedy = (rest if quoted else start).partition(": ")
    return (start + quoted + problem if quoted else problem), remedy


def _folders_holding(stem: str, collection: str, near: Path | None) -> Iterator[Path]:
    nearby = [] if near is None else [near, *list(near.resolve().parents)[:2]]
    for root in [*nearby, Path.cwd(), bundled_root()]:
        yield from (folder for folder in _children(root / collection) if yaml_named(folder, stem))


def _by_name(paths: Iterable[Path]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in paths:
        found.setdefault(path.stem if path.is_file() else path.name, path)
    return found


def _children(folder: Path) -> list[Path]:
    try:
        return sorted(
            (path for path in folder.iterdir() if not path.name.startswith(".")), key=lambda p: p.name
        )
    except OSError:
        return []


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # a name too long to be a path
        return False
