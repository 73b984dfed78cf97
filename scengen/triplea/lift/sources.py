"""Lifted games as a folder of sources."""

from collections.abc import Mapping, Sequence
from typing import Any

from lxml import etree

from scengen.loader.yaml_writer import yaml_text
from scengen.model.imported import KEPT_ART, KEPT_GAME, KEPT_NOTES, KEPT_WORDING
from scengen.storage.naming import slug
from scengen.triplea.kept.original import art_files
from scengen.triplea.kept.wording import split_off
from scengen.triplea.lift import sharing
from scengen.triplea.lift.drawing import exceptions
from scengen.triplea.lift.lifting import Lifted, file_stem
from scengen.triplea.lift.notes import notes_of
from scengen.triplea.names import unused
from scengen.triplea.reading import GameFile, MapFolder

_SCENARIO_HEADING = f"""Imported from a TripleA game. What these files cannot say is kept in {KEPT_GAME}.
The powers are in turn order."""
_MAP_HEADING = f"""Each border is written once, from either side.
The shapes and pictures are in {KEPT_ART}/, as TripleA has them."""
_KEPT_HEADING = """ The part of this game that the YAML does not say. It goes back out as it stands here.
     Where both give a value, as for prices, the YAML's counts. """
_WORDING_HEADING = """ How the map's author wrote the rules that are now YAML. Do not edit this: change the YAML.
     While a rule is unchanged, it goes back out in these words. Without this file, scengen writes each anew. """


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
    scenario, files = dict(lifted.scenario), {}
    rules = dict(scenario.pop("rules", {}))
    events = scenario.pop("events", {})
    offers = {name: each for name, each in events.items() if "offered_to" in each}
    subjects = {
        "units": {"units": scenario.pop("units")},
        "setup": {"setup": scenario.pop("setup")},
        "regions": {"regions": scenario.pop("regions", {})},
        "conditions": {key: scenario.pop(key, {}) for key in ("counters", "conditions")},
        "objectives": {"rules": _taken(rules, "objectives")},
        "research": {"rules": _taken(rules, "research")},
        "politics": {"rules": _taken(rules, "relations", "recruiting"), "events": offers},
        "events": {"events": {name: each for name, each in events.items() if name not in offers}},
    }
    for subject, sections in subjects.items():
        if filled := {key: each for key, each in sections.items() if each or key in ("units", "setup")}:
            files[f"{subject}.yaml"] = _yaml(filled)
    last = {key: scenario.pop(key) for key in ("imported", "powers")} | ({"rules": rules} if rules else {})
    files["scenario.yaml"] = _yaml({**scenario, "map": map_reference, **last}, _SCENARIO_HEADING)
    kept = lifted.kept.copy()
    wording = split_off(kept.document.root)
    wording.insert(0, etree.Comment(_WORDING_HEADING))
    etree.indent(wording)
    kept.document.root.insert(0, etree.Comment(_KEPT_HEADING))
    return files | {
        KEPT_GAME: kept.to_bytes(doctype=None),
        KEPT_WORDING: etree.tostring(wording, encoding="UTF-8"),
    }


def _taken(rules: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: rules.pop(key) for key in keys if key in rules}


def _yaml(data: Mapping[str, Any], heading: str = "") -> bytes:
    return yaml_text(data, heading).encode("utf-8")
