"""The engine's names for a game's things. It is far fussier about them than the YAML is."""

import hashlib
import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from anyascii import anyascii

# Options list territories between colons, and read these words (and a number) in such a list as something else.
KEYWORDS = (
    "all",
    "any",
    "each",
    "map",
    "enemy",
    "original",
    "originalNoWater",
    "controlled",
    "controlledNoWater",
)
LONGEST = 80
LONGEST_MAP_NAME = 70


@dataclass(frozen=True)
class Names:
    """From the model's names to those in one document."""

    spaces: Mapping[str, str]
    powers: Mapping[str, str]
    units: Mapping[str, str]


def plain_letters(text: str) -> str:
    """ASCII, since 1.9 reads point files in the platform's charset. Other scripts are spelt in Latin letters."""
    letters = unicodedata.normalize("NFC", text)
    return "".join(each if each.isascii() else anyascii(each) if each.isalnum() else " " for each in letters)


@lru_cache(maxsize=4096)
def identifier(text: str) -> str:
    """An XML ID that is also a safe file name and properties key."""
    name = re.sub(r"[^A-Za-z0-9-]+", "_", plain_letters(text).replace("'", "")).strip("_-")[:LONGEST]
    return name if name[:1].isalpha() else f"_{name}"


def unused(name: str, taken: Container[str], separator: str = "_", *, first: int = 1) -> str:
    candidate, number = name if first == 1 else f"{name}{separator}{first}", first
    while candidate in taken:
        number += 1
        candidate = f"{name}{separator}{number}"
    return candidate


def territory_names(spaces: Iterable[str]) -> dict[str, str]:
    """Names that point files and lists of territories can hold, all different."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    for space in spaces:
        name = " ".join(re.sub(r"[^A-Za-z0-9 .'&/-]+", " ", plain_letters(space)).split()).lstrip("- ")
        if not re.search("[A-Za-z]", name) or name.lower() in {word.lower() for word in KEYWORDS}:
            name = f"Area {name}".strip()
        names[space] = unused(name, taken, " ")
        taken.add(names[space])
    return names


def version_number(version: str) -> str:
    """TripleA 1.9 refuses a game whose version is anything but up to three numbers."""
    found = re.search(r"[0-9]{1,9}(\.[0-9]{1,9}){0,2}", version)
    return found[0] if found else "1.0"


def objectives_prefix(game_name: str) -> str:
    """What the keys of `objectives.properties` begin with."""
    return re.sub(r"""[ /\\`?*<>|"':.,^\[\]=+;\x00-\x1f]""", "_", game_name)


def folder_form(name: str) -> str:
    """TripleA 1.9 looks for a map's folder in lower case, with underscores for spaces."""
    form = re.sub(r"[^a-z0-9_.+-]+", "_", plain_letters(name).lower()).strip("_.") or "map"
    digest = hashlib.sha256(form.encode()).hexdigest()[:8]
    return form if len(form) <= LONGEST_MAP_NAME else f"{form[: LONGEST_MAP_NAME - 9]}-{digest}"
