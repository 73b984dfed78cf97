"""Reading and writing `shapes.json`.

Each space has a line to itself, so that a diff shows which spaces a change moved, and so that a fault can be
traced to a line.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar

from scengen.board import records
from scengen.board.adjusting import with_names
from scengen.board.records import DamageError
from scengen.board.shapes import UNIT_SIZE, Scenery, Shapes
from scengen.diagnostics import Fault, Finding, InputError, Severity, SourceFile, Span

FILE_NAME = "shapes.json"
FORMAT = 1
DRAWN_FROM, RENAMED = "drawn_from", "renamed"
_KEYS = {"format", DRAWN_FROM, RENAMED, "size", "wraps", "unit_size", "spaces", "scenery"}

DAMAGED_SHAPES = Fault(
    "damaged-shapes",
    Severity.ERROR,
    """A map's `shapes.json` cannot be understood.

    The file is written by `scengen draw`, and is easily broken by an edit or a merge. Draw the map again, or
    restore the file. Without it the map gets a schematic board.""",
)

T = TypeVar("T")


def parse_shapes(source: SourceFile) -> Shapes:
    document = _document(source)
    findings: list[Finding] = []

    def attempt(key: str, read: Callable[[], T], otherwise: T) -> T:
        try:
            return read()
        except DamageError as damage:
            findings.append(_damaged(f'"{key}": {damage}', span_of(source, key), key))
            return otherwise

    def entry(key: str, read: Callable[[object], T], otherwise: T, default: object = None) -> T:
        return attempt(key, partial(read, document.get(key, default)), otherwise)

    width, height = entry("size", records.read_size, (1, 1))
    wraps = entry("wraps", records.read_flag, False, default=False)
    unit_size = entry("unit_size", partial(records.read_whole, least=8, most=512), 1, default=UNIT_SIZE)
    written: dict[str, object] = entry("spaces", records.read_mapping, {})
    spaces = {
        name: space
        for name, record in written.items()
        if (space := attempt(name, partial(records.read_space, record), None))
    }
    scenery = entry("scenery", records.read_scenery, Scenery(), default={})
    renamed: dict[str, object] = entry(RENAMED, records.read_mapping, {}, default={})
    for key in document.keys() - _KEYS:
        findings.append(_damaged(f'"{key}" has no meaning here', span_of(source, key), key))
    if findings:
        raise InputError(sorted(findings, key=lambda finding: (finding.at.line or 0, finding.message)))
    names = {old: new for old, new in renamed.items() if isinstance(new, str) and new.strip()}
    return with_names(Shapes(width, height, wraps, spaces, scenery, unit_size), names)


def shapes_json(shapes: Shapes, drawing_digest: str | None = None) -> str:
    """The text of the file, which `parse_shapes` reads back."""
    spaces = (_entry(name, records.space_record(space)) for name, space in shapes.spaces.items())
    scenery = (_entry(key, value) for key, value in records.scenery_record(shapes.scenery).items())
    entries = [
        _entry("format", FORMAT),
        *([_entry(DRAWN_FROM, drawing_digest)] if drawing_digest else []),
        _entry("size", [shapes.width, shapes.height]),
        _entry("wraps", shapes.wraps),
        _entry("unit_size", shapes.unit_size),
        f'"spaces": {_block(spaces)}',
        f'"scenery": {_block(scenery)}',
    ]
    return _block(entries) + "\n"


def span_of(source: SourceFile, key: str) -> Span:
    """Where a space, or another key, stands in the file."""
    quoted = re.escape(json.dumps(key, ensure_ascii=False))
    for pattern in (rf"^[ \t]*({quoted})\s*:\s*{{", rf"({quoted})\s*:"):
        if match := re.search(pattern, source.text, re.MULTILINE):
            start = match.start(1)
            line, column = source.text.count("\n", 0, start) + 1, start - source.text.rfind("\n", 0, start)
            return Span(source, line, column, len(match[1]))
    return Span(source, 1)


def _entry(key: str, value: object) -> str:
    dump = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
    return f"{dump(key)}: {dump(value)}"


def _block(entries: Iterable[str]) -> str:
    return "{\n" + ",\n".join(entries) + "\n}"


def _document(source: SourceFile) -> dict[str, object]:
    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        mapping: dict[str, object] = {}
        for key, value in pairs:
            if key in mapping:
                raise InputError([_damaged(f'"{key}" is given twice', span_of(source, key), key)])
            mapping[key] = value
        return mapping

    try:
        document = json.loads(source.text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        at = Span(source, error.lineno, error.colno)
        raise InputError([_damaged(f"this is not JSON: {error.msg.removesuffix(' at')}", at)]) from None
    except (RecursionError, ValueError):
        raise InputError([_damaged("the nesting or a number is far too large", Span(source, 1))]) from None
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is not int or version != FORMAT:
        newer = type(version) is int and version > FORMAT
        message = f"format {version} needs a newer scengen" if newer else f'"format": {FORMAT} is missing'
        raise InputError([_damaged(message, span_of(source, "format"))])
    return dict(document)


def _damaged(message: str, at: Span, *subjects: str) -> Finding:
    remedy = "restore the file, or write it afresh with `scengen draw`"
    return DAMAGED_SHAPES.found(message, at=at, help=remedy, subjects=subjects)


def with_renamed(text: str, names: Mapping[str, str]) -> str:
    """The file with a line that says what its spaces are called now. Their entries stay as they were drawn."""
    text = (
        re.sub(rf'(?<=\{{)"{RENAMED}": .*,\r?\n', "", text, count=1)
        if f'{{"{RENAMED}"' in text[:20]
        else text
    )
    return text.replace("{", "{" + _entry(RENAMED, dict(names)) + ",\n", 1) if names else text
