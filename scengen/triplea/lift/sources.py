"""Lifted games as a folder of sources."""

from collections.abc import Mapping, Sequence
from typing import Any

from lxml import etree

from scengen.loader.yaml_writer import yaml_text
from scengen.model.imported import KEPT_ART, KEPT_GAME, KEPT_NOTES
from scengen.storage.naming import slug
from scengen.triplea.kept.original import art_files
from scengen.triplea.lift import sharing
from scengen.triplea.lift.drawing import exceptions
from scengen.triplea.lift.lifting import Lifted, file_stem
from scengen.triplea.lift.original import notes_of
from scengen.triplea.names import unused
from scengen.triplea.reading import GameFile, MapFolder

_SCENARIO_HEADING = f"""Imported from a TripleA game. What these files cannot say is kept in {KEPT_GAME}.
The powers are in turn order."""
_MAP_HEADING = f"""Each border is written once, from either side.
The shapes and pictures are in {KEPT_ART}/, as TripleA has them."""
_KEPT_HEADING = """ The part of this game that the YAML does not say. It goes back out as it stands here.
     An option without a value marks the place of one that comes from the YAML.
     Where both give a value, as for prices, the YAML's counts. """
_OWN_FILES = ("units", "setup")


def scenario_folders(games: Sequence[GameFile]) -> dict[GameFile, str]:
    """Where each game goes. A single one is the import's folder itself."""
    names: dict[GameFile, str] = {}
    for game in games:
        names[game] = unused(slug(file_stem(game)), names.values(), "-")
    return {game: f"sources/{name}/" if len(games) > 1 else "" for game, name in names.items()}


def source_tree(folder: MapFolder, games: Mapping[GameFile, Lifted]) -> dict[str, bytes]:
    """Every file of an import, by its path inside the import's folder."""
    maps = {game: _with_exceptions(lifted.board_map, folder) for game, lifted in games.items()}
    shared = sharing.commonest(list(maps.values()))
    map_name = slug(shared["title"])
    files = {f"maps/{map_name}/{KEPT_ART}/{name}": content for name, content in art_files(folder).items()}
    files[f"maps/{map_name}/map.yaml"] = _yaml(shared, _MAP_HEADING)
    for game, home in scenario_folders(list(games)).items():
        reference: str | dict[str, Any] = map_name
        if (changes := sharing.changes(shared, maps[game])) is None:
            own_file = f"maps/{map_name}/map-of-{home.split('/')[1]}.yaml"
            files[own_file], reference = _yaml(maps[game], _MAP_HEADING), f"../../{own_file}"
        elif changes:
            reference = {"base": map_name, **changes}
        files |= {home + name: content for name, content in _scenario_files(games[game], reference).items()}
        if (notes := notes_of(folder, game.path)) is not None:
            files[home + KEPT_NOTES] = notes
    return files


def _with_exceptions(board_map: Mapping[str, Any], folder: MapFolder) -> dict[str, Any]:
    whole = {**board_map, "exceptions": exceptions(board_map, folder)}
    return {key: value for key, value in whole.items() if value}


def _scenario_files(lifted: Lifted, map_reference: str | dict[str, Any]) -> dict[str, bytes]:
    scenario = {key: value for key, value in lifted.scenario.items() if key not in _OWN_FILES}
    sections = {key: scenario.pop(key) for key in ("imported", "powers")}
    lifted.kept.document.root.insert(0, etree.Comment(_KEPT_HEADING))
    return {
        "scenario.yaml": _yaml({**scenario, "map": map_reference, **sections}, _SCENARIO_HEADING),
        **{f"{key}.yaml": _yaml({key: lifted.scenario[key]}) for key in _OWN_FILES},
        KEPT_GAME: lifted.kept.to_bytes(doctype=None),
    }


def _yaml(data: Mapping[str, Any], heading: str = "") -> bytes:
    return yaml_text(data, heading).encode("utf-8")
