"""Gathering all that a game was read from into one folder that builds anywhere."""

import json
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from scengen.art.choosing import image_file
from scengen.board.staleness import drawn_files
from scengen.diagnostics import InputError, NotFoundError, SourceFile, Span, raise_on_errors, span_of
from scengen.game import Game
from scengen.loader import locating
from scengen.loader.packages import MANIFEST, OUTSIDE_PACKAGE, references_outside
from scengen.loader.variants import Variant
from scengen.loader.versions import FORMAT
from scengen.loader.yaml_reader import read_yaml
from scengen.model.imported import KEPT_ART, KEPT_GAME, KEPT_NOTES
from scengen.release.references import with_references
from scengen.ruleset.declarations import ImageFile
from scengen.storage.tree import open_tree

_MAP_PARTS = ("drawing.yaml", "drawing.yml", "shapes.json", KEPT_ART)
_KEPT_PARTS = (KEPT_GAME, KEPT_NOTES)
_NOTICES = ("license", "licence", "copying", "credits", "notice", "readme")


def source_files(game: Game, *, with_base: bool, triplea_map: Mapping[str, bytes]) -> dict[str, bytes]:
    """The package's files by path. Raises `InputError` for a link or path that leads out of the project.

    Without its base, a package holds only the variants. `triplea_map` is a base that is read in place.
    """
    packer = _Packer(game)
    if not with_base:
        base = _name_of_base(game)
    elif game.sources.foreign is not None:
        packer.files |= {f"base/{name}": content for name, content in triplea_map.items()}
        base = f"base/{next(iter(triplea_map)).partition('/')[0]}"
    else:
        base = packer.add_scenario()
    variants = [packer.add_variant(variant, base) for variant in game.variants]
    entries = {
        "base": base,
        "game": game.sources.name if game.sources.foreign else None,
        "variants": variants,
    }
    manifest = f"# What `scengen build` builds from this folder.\nformat: {FORMAT}\n" + "".join(
        f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in entries.items() if value
    )
    return packer.files | {MANIFEST: manifest.encode("utf-8")}


def _name_of_base(game: Game) -> str:
    foreign, imported = game.sources.foreign, game.scenario.imported
    if foreign is None or imported is None:
        return game.sources.name
    # A full path that the author wrote is tried first; elsewhere, its last part is looked for.
    written = next((variant.base for variant in game.variants if variant.base), "")
    if PurePath(written).is_absolute() and Path(written) == foreign and foreign.suffix.lower() != ".xml":
        return written
    if foreign.suffix.lower() == ".xml":
        return imported.map_name
    return foreign.resolve().name.removesuffix(".zip").removesuffix("-master")


@dataclass
class _Packer:
    game: Game
    files: dict[str, bytes] = field(default_factory=dict)
    _places: dict[Path, str] = field(default_factory=dict)
    """Where each scenario and variant went."""

    def add_scenario(self) -> str:
        sources = self.game.sources
        home, folder = f"sources/{sources.name}", sources.folder
        is_one_file = sources.files == [folder / f"{sources.name}{sources.files[0].suffix}"]
        is_one_file = is_one_file and folder.resolve().name != sources.name
        if not self.game.is_imported:  # the games of an imported map share a folder beside theirs
            raise_on_errors(references_outside(sources.files, _project(folder), packed=False))
        map_reference = self._add_map(home)
        for file in sources.files:
            name = "scenario.yaml" if is_one_file else file.name
            self._add_yaml(file, f"{home}/{name}", {"map": [map_reference]} if map_reference else {})
        if not is_one_file:
            self._add_parts(folder, home, _KEPT_PARTS, notices=True)
            for file in locating.yaml_files(folder / "variants"):
                self._add(file, f"{home}/variants/{file.name}", folder)
        self._add_images(sources.files, home)
        for table in (each for each in sources.tables if each.parent == folder):
            self._add(table, f"{home}/{table.name}", folder)
        self._places[(sources.files[0] if is_one_file else folder).resolve()] = home
        return home

    def add_variant(self, variant: Variant, base: str) -> str:
        folder = variant.path.parent
        if variant.path.stem.lower() == "scenario":
            original, place = folder, f"sources/{variant.name}"
            files = {file: f"{place}/{file.name}" for file in locating.yaml_files(folder)}
            self._add_parts(folder, place, (), notices=True)
        else:
            own = f"{base}/variants/{variant.path.name}"
            is_bases = folder.resolve() == (self.game.sources.folder / "variants").resolve()
            place = own if is_bases and own in self.files else f"sources/variants/{variant.path.name}"
            original, files = variant.path, {variant.path: place}
        raise_on_errors(references_outside(list(files), _project(folder), packed=False))
        references = {"requires": [_variant_name(name) for name in variant.requires]}
        if variant.base and (moved := self._new_base(variant, variant.base, base)):
            references["base"] = [posixpath.relpath(moved, posixpath.dirname(files[variant.path]))]
        for file, name in files.items():
            self._add_yaml(file, name, references)
        self._add_images(list(files), posixpath.dirname(files[variant.path]))
        self._places[original.resolve()] = place
        return place

    def _new_base(self, variant: Variant, written: str, base: str) -> str | None:
        """Where a variant's own base went, if it is in the package."""
        folder = variant.path.parent
        try:
            path = locating.find("scenario", written, locating.scenarios(folder), folder).resolve()
        except NotFoundError:
            path = folder / written
        place = self._places.get(path.parent if path.stem.lower() == "scenario" else path)
        return place or (base if any(name.startswith(base) for name in self.files) else None)

    def _add_map(self, home: str) -> str | None:
        """Add the map, and give what the scenario must now call it."""
        sources = self.game.sources
        parts = (*_MAP_PARTS, *_drawn_from(sources.map_folder))
        parts += tuple(each.name.lower() for each in sources.tables if each.parent == sources.map_folder)
        parts += (hexes.image.lower(),) if (hexes := self.game.map.hexes) and hexes.image else ()
        if sources.map_file is None:
            self._add_parts(sources.map_folder, home, parts)
            return None
        own_name = sources.map_file.stem
        name = sources.map_folder.resolve().name if own_name.lower() == "map" else own_name
        self._add_parts(sources.map_folder, f"maps/{name}", parts, notices=True)
        self._add(sources.map_file, f"maps/{name}/map.yaml", sources.map_folder)
        return name

    def _add_images(self, yaml_files: list[Path], place: str) -> None:
        written_in = {SourceFile.at(file).name for file in yaml_files}
        looks = [unit.look for unit in self.game.ruleset.units.values()]
        for picture in (each for look in looks for each in (look.picture, *look.national.values())):
            if isinstance(picture, ImageFile) and span_of(picture.name).file in written_in:
                path = image_file(picture)
                self._add(path, f"{place}/{path.name}", path.parent)

    def _add_parts(self, folder: Path, place: str, parts: tuple[str, ...], *, notices: bool = False) -> None:
        for path in sorted(folder.iterdir()):
            is_notice = notices and path.is_file() and path.stem.lower() in _NOTICES
            if path.name.lower() in parts and path.is_dir():
                _refuse_link(path, folder)
                with open_tree(path) as tree:
                    self.files |= {f"{place}/{path.name}/{name}": tree.read(name) for name in tree.names}
            elif path.name.lower() in parts or is_notice:
                self._add(path, f"{place}/{path.name}", folder)

    def _add(self, path: Path, name: str, folder: Path) -> None:
        _refuse_link(path, folder)
        self.files[name] = path.read_bytes()

    def _add_yaml(self, path: Path, name: str, references: Mapping[str, list[str]]) -> None:
        self._add(path, name, path.parent)
        self.files[name] = with_references(self.files[name], references)


def _drawn_from(folder: Path) -> list[str]:
    """The picture or the shapes that a map's recipe names."""
    if (recipe := locating.yaml_named(folder, "drawing")) is None:
        return []
    return [path.name.lower() for path in drawn_files(read_yaml(recipe, []), folder)]


def _project(folder: Path) -> Path:
    """The folder that holds a source's `sources/`; failing that, the source's own."""
    folder = folder.resolve()
    folder = folder.parent if folder.name == "variants" else folder
    return next((each.parent for each in (folder, folder.parent) if each.name == "sources"), folder)


def _variant_name(name_or_path: str) -> str:
    path = PurePath(name_or_path)
    if path.suffix.lower() not in locating.YAML_SUFFIXES:
        return path.name
    return path.parent.name if path.stem.lower() == "scenario" else path.stem


def _refuse_link(path: Path, folder: Path) -> None:
    if not path.resolve().is_relative_to(project := _project(folder)):
        link = OUTSIDE_PACKAGE.found(
            f"{path.name} is a link to a file outside {project.name}",
            at=Span(SourceFile.at(path)),
            help="put the file itself in its place",
            subjects=[path.name],
        )
        raise InputError([link])
