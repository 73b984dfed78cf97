"""Rewrite the list of names that TripleA knows, from checkouts of its source and its assets.

python tools/triplea_names.py TRIPLEA_CHECKOUT ASSETS_CHECKOUT "the version, as the docs name it"
"""

import json
import re
import sys
from pathlib import Path

TARGET = Path(__file__).parent.parent / "scengen/triplea/checks/engine_names.json"
ACCUMULATES = re.compile(
    r"\.(add|addAll|put|putResource|computeIfAbsent)\(|parsePlayerList|parseUnitTypes|addTo\w+Map"
    r"|applyCheckedValue|setCombatEffect|setConditions|setDestroyedWhenCapturedBy"
)
STARTS_AFRESH = re.compile(r"^\s*(this\.)?\w+ = new Hash(Set|Map)<>\(\);|landTerritories = terrs")


def java(path: Path) -> str:
    return re.sub(r"/\*.*?\*/|^\s*//[^\n]*", "", path.read_text(encoding="utf-8"), flags=re.S | re.M)


def constants(source: str) -> dict[str, str]:
    return dict(re.findall(r'String\s+(\w+)\s*=\s*"([^"]*)";', source))


def value_kind(source: str, definition: str) -> str:
    """Say from an option's setter whether it takes a number, a truth value or text, or adds to a list."""
    if mapper := re.search(r"DefaultAttachment::get(Int|Bool)", definition):
        return mapper[1].lower()
    for setter in re.findall(r"::(set\w+)", definition):
        method = re.search(rf" {setter}\([^,)]*String \w+\)[^{{]*\{{\n(.*?)^  \}}", source, re.S | re.M)
        if method is None:
            continue
        body = method[1]
        if plain := re.match(r"\s*(?:[\w.]+ =\s+|set\w+\(|final int \w+ = )get(Int|Bool)\w*\(", body):
            return plain[1].lower()
        return "list" if ACCUMULATES.search(body) and not STARTS_AFRESH.search(body) else "text"
    return "text"


def options(folder: Path, class_name: str, shared: dict[str, str]) -> dict[str, str]:
    source = java(folder / f"{class_name}.java")
    named = shared | constants(source)
    parent = re.findall(r"class \w+ extends (\w+)", source)[0]
    found = {} if parent == "DefaultAttachment" else options(folder, parent, shared)
    if "enum PropertyName" in source:
        cases = re.findall(r'[A-Z_]+\(\s*("\w+"),(.*?\)\)),', source.split("enum PropertyName")[1], re.S)
    else:
        switch = source.split("getPropertyOrEmpty(", 1)[1]
        cases = re.findall(r"case (\S+) ->(.*?);", switch, re.S)
    for label, definition in cases:
        name = label.strip('"') if label.startswith('"') else named[label.split(".")[-1]]
        if "ofReadOnly" not in definition:
            found[name] = value_kind(source, definition)
    return dict(sorted(found.items()))


def property_kind(default: str) -> str:
    return "bool" if default in ("true", "false") else "int" if default.lstrip("-").isdigit() else "text"


def main(checkout: Path, assets: Path, version: str) -> None:
    core = checkout / "game-app/game-core/src/main/java/games/strategy"
    shared = constants(java(core / "triplea/Constants.java"))
    mapper = java(core / "engine/data/gameparser/XmlGameElementMapper.java")
    getter = r"properties\.get\(\s*(?:Constants\.)?(\w+),\s*([^)]*)"
    read = re.findall(getter, java(core / "triplea/Properties.java"))
    technologies = constants(java(core / "triplea/delegate/TechAdvance.java"))
    step_keys = java(core / "engine/data/GameStep.java").split("interface PropertyKeys")[1].split("}")[0]
    images = assets / "game_headed_assets"
    names = {
        "version": version,
        "options": {
            name: options(core / "triplea/attachments", name, shared)
            for name in re.findall(r'put\("(\w+Attachment)"', mapper)
        },
        "delegates": re.findall(r'put\(\s*"([\w.]+Delegate)"', mapper),
        "properties": dict(sorted((shared[name], property_kind(default)) for name, default in read)),
        "step_properties": sorted(constants(step_keys).values()),
        "technologies": {
            key: technologies[name.replace("PROPERTY", "NAME")]
            for name, key in sorted(technologies.items())
            if name.startswith("TECH_PROPERTY")
        },
        "images": {
            folder.relative_to(images).as_posix(): " ".join(files)
            for folder in sorted([images / "flags", images / "units", *(images / "units").glob("*/")])
            if (files := sorted(file.name for file in folder.iterdir() if file.is_file()))
        },
    }
    TARGET.write_text(json.dumps(names, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
