"""`polygons.txt`, `centers.txt`, `place.txt` and their kin: a name and some points on each line."""

import codecs
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeAlias

from scengen.diagnostics import Fault, Finding, Severity, SourceFile, Span
from scengen.storage.tree import FileTree
from scengen.triplea.reading.encoding import byte_order_mark, is_wide, unless_utf8, wide_text

if TYPE_CHECKING:
    import numpy

Points: TypeAlias = "numpy.typing.NDArray[numpy.int64]"

POINT_FILES = (
    "polygons.txt",
    "centers.txt",
    "place.txt",
    "capitols.txt",
    "vc.txt",
    "name_place.txt",
    "pu_place.txt",
    "convoy.txt",
    "kamikaze_place.txt",
    "blockade.txt",
    "comments.txt",
    "territory_effects.txt",
    "decorations.txt",
)

BAD_POINT_LINE = Fault(
    "bad-point-file-line",
    Severity.ERROR,
    """A line of a point file is not a name followed by points.

    TripleA gives up loading the map's shapes at such a line. A point is two whole numbers, as in `(12,34)`;
    in `polygons.txt` each ring stands between `<` and `>`. Point files cannot hold comments. Where other
    points on the line are good, TripleA skips the bad one, and this is a warning.""",
)
REPEATED_POINT_NAME = Fault(
    "repeated-point-file-name",
    Severity.ERROR,
    """A name has two lines in one point file.

    TripleA gives up loading the map's shapes there. Put all of a territory's rings or points on one line.""",
)

_SMALLEST_SIDE, _SPOT, _LARGEST_PILE = 3, 8, 8
_POINT = r"\(\s*+-?\d{1,9}+\s*+,\s*+-?\d{1,9}+\s*+\)"
_ONE_POINT = re.compile(_POINT, re.ASCII)
_ONLY_POINTS = re.compile(rf"(?:\s*+{_POINT})*+\s*+", re.ASCII)
_PUNCTUATION = str.maketrans("(),", "   ")
_ASCII_SPACE = "".join(map(chr, range(33)))


@dataclass(frozen=True, eq=False)
class PointEntry:
    name: str
    rings: Sequence[Points]
    """Arrays of (x, y) rows. Only `polygons.txt` has more than one."""
    at: Span
    overflow_to_left: bool = False

    @property
    def points(self) -> list[tuple[int, int]]:
        return [(x, y) for ring in self.rings for x, y in ring.tolist()]


@dataclass(frozen=True, eq=False)
class PointFile:
    source: SourceFile
    entries: Mapping[str, PointEntry]
    """By name, in the order of the file. A line whose points cannot be read has an entry with no rings."""
    findings: Sequence[Finding]


def read_point_file(tree: FileTree, name: str) -> PointFile:
    """Read every line that can be read, and report the rest. Raises `InputError` if the file is not text."""
    data, source = tree.read(name), tree.source(name)
    findings = [wide_text(source, "UTF-8")] if is_wide(data) else unless_utf8(data, source)
    if data.startswith(codecs.BOM_UTF8):
        findings.append(byte_order_mark(source))
    entries: dict[str, PointEntry] = {}
    for number, line in enumerate(source.text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if not line.strip():
            continue
        entry, finding = _read_line(line, Span(source, number), name.endswith("polygons.txt"))
        if finding and entry.name and "(" in line and name.endswith(POINT_FILES[-2:]):
            finding = replace(finding, severity=Severity.NOTE)  # these two may have a name without points
        elif finding and entry.rings and name.endswith(POINT_FILES[3:-2]):
            finding = replace(finding, severity=Severity.WARNING)  # and these a point without a name
        findings += [finding] if finding else []
        first = entries.get(entry.name)
        if first is None or not first.rings:
            entries[entry.name] = entry
        elif entry.rings:
            findings.append(_repeated(first, entry))
    return PointFile(source, entries, findings)


def set_aside(entries: Mapping[str, PointEntry]) -> list[str]:
    """Territories too small to click, or piled on one spot. Measuring them would take long and tell nothing."""
    import numpy as np

    points = {name: np.concatenate(entry.rings) for name, entry in entries.items() if entry.rings}
    boxes = {name: (*each.min(axis=0).tolist(), *each.max(axis=0).tolist()) for name, each in points.items()}
    spots = {name: tuple(side // _SPOT for side in box) for name, box in boxes.items()}
    piles = Counter(spots.values())
    return [
        name
        for name, (left, top, right, bottom) in boxes.items()
        if piles[spots[name]] > _LARGEST_PILE or max(right - left, bottom - top) < _SMALLEST_SIDE
    ]


def _read_line(line: str, at: Span, has_rings: bool) -> tuple[PointEntry, Finding | None]:
    name, opening, rest = line.partition("<" if has_rings else "(")
    name = name.partition("(")[0].strip(_ASCII_SPACE)
    body, _, flag = (opening + rest).partition(" | ")
    texts = [ring.partition("<")[2] for ring in body.split(">")[:-1]] if has_rings else [body]
    rings = [ring for text in texts if len(ring := _points(text))]
    at = Span(at.source, at.line, line.find(name) + 1, len(name))
    entry = PointEntry(name, rings, at, flag.strip().lower() == "overflowtoleft=true")
    severity = Severity.ERROR
    if not rings:
        problem = f'"{name[:80]}" has no {"ring of points" if has_rings else "point"}'
    elif not name:
        problem = "this line has points but no name"
    elif sum(map(len, rings)) < body.count("("):
        problem, severity = f'TripleA skips some of the points of "{name}"', Severity.WARNING
    else:
        return entry, None
    form = "Name < (1,2) (3,4) (5,6) >" if has_rings else "Name (1,2)"
    remedy = f"write the line as {form}, in whole numbers, or remove it"
    return entry, BAD_POINT_LINE.found(problem, at=at, help=remedy, subjects=[name], severity=severity)


def _points(text: str) -> Points:
    import numpy as np  # slow to import, and most builds read no point file

    # Python 3.11.2 lets a possessive repeat swallow half a point at the end.
    if not (_ONLY_POINTS.fullmatch(text) and text.rstrip().endswith(")")):
        text = " ".join(_ONE_POINT.findall(text))
    if "(" not in text:
        return np.empty((0, 2), dtype=np.int64)
    return np.fromstring(text.translate(_PUNCTUATION), dtype=np.int64, sep=" ").reshape(-1, 2)


def _repeated(first: PointEntry, second: PointEntry) -> Finding:
    return REPEATED_POINT_NAME.found(
        f'"{second.name}" has two lines in this file',
        at=second.at,
        related=[(first.at, "the first")],
        help="join the two lines, or remove one",
        subjects=[second.name],
    )
