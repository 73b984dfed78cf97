"""What differs between two VASSAL modules, whatever the order, layout and key numbers of their build files."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from scengen.compare.changes import Change, Difference, Value, changes
from scengen.vassal.checks.build_file import Component
from scengen.vassal.checks.module import Module, open_module
from scengen.vassal.checks.repeats import shortened
from scengen.vassal.encoding import PieceFormatError, decode_piece

_TRAITS, _FILES = "traits", "files"
# The editor changes these at every save.
_BOOKKEEPING = ("nextPieceSlotId", "VassalVersion", "vassalVersion")
_DESCRIPTIONS = ("buildFile", "buildFile.xml", "moduledata", "extensiondata")
_KEY_NUMBER = re.compile(r"\b5[7-9]\d{3}\\*,0\\*,")


def module_differences(old: Path, new: Path) -> list[Difference]:
    """Raises `InputError` if either cannot be read."""
    found = changes(_meaning(old), _meaning(new))
    return [
        Difference(each.path, each.old, each.new, _sentence(each))
        for change in found
        for each in _split(change)
    ]


def _meaning(path: Path) -> dict[str, Value]:
    with open_module(path, with_extensions=False) as module:
        return {**_component(module.root), _FILES: _checksums(module)}


def _checksums(module: Module) -> dict[str, Value]:
    return {
        name: f"{zlib.crc32(module.read(name)):08x}" for name in module.files if name not in _DESCRIPTIONS
    }


def _component(component: Component) -> dict[str, Value]:
    skipped = (*_BOOKKEEPING, "width", "height") if component.kind.endswith("Slot") else _BOOKKEEPING
    meaning: dict[str, Value] = {
        name: _KEY_NUMBER.sub("", value)
        for name, value in component.attributes.items()
        if value and name not in skipped
    }
    try:
        traits = decode_piece(component.text)
        meaning[_TRAITS] = [
            _KEY_NUMBER.sub("", each.type)
            + (f" = {each.state}" if each.state and each.kind != "piece" else "")
            for each in traits
        ]
    except PieceFormatError:
        meaning |= {"text": component.text} if component.text else {}
    seen: Counter[str] = Counter()
    for child in component.children:
        label = str(child).removeprefix("a ")
        seen[label] += 1
        meaning[label if seen[label] == 1 else f"{label} ({seen[label]})"] = _component(child)
    return meaning


def _split(change: Change) -> Iterator[Change]:
    """A change to a piece's traits, as one for each trait."""
    old, new = change.old, change.new
    if not (isinstance(old, list) and isinstance(new, list)):
        yield change
        return
    before, after = Counter(map(str, old)), Counter(map(str, new))
    added = list((after - before).elements())
    for trait in (before - after).elements():
        twin = next((each for each in added if each.partition(";")[0] == trait.partition(";")[0]), None)
        if twin is not None:
            added.remove(twin)
        yield Change(change.path, trait, twin)
    yield from (Change(change.path, None, trait) for trait in added)
    if before == after:
        yield change


def _sentence(change: Change) -> str:
    *owners, name = change.path
    named = [owner for owner in owners if '"' in owner] or owners
    where = " > ".join(named[-2:]) or "the module"
    if owners == [_FILES]:
        return f"the file {name} is {change.kind}"
    if isinstance(change.old, dict) or isinstance(change.new, dict):
        return f"{where}: {name} is {change.kind}"
    if isinstance(change.old, list):
        return f"{where}: its traits stand in another order"
    old, new = (shortened(str(value), 200) for value in (change.old, change.new))
    what = "a trait" if name == _TRAITS else name
    return (
        f"{where}: "
        + {
            "added": f"{what} is added: {new}",
            "removed": f"{what} is removed: {old}",
            "changed": f"{what} is {new}, was {old}",
        }[change.kind]
    )
