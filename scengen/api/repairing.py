"""Making, or showing, the repairs that findings carry."""

import difflib
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from pathlib import Path

from scengen.diagnostics import Finding, NotFoundError, Renaming, Repair, Replacement, SourceFile
from scengen.diagnostics.text import printable
from scengen.storage.together import rewrite

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_BYTE_ORDER_MARK = "\ufeff"


def make_repairs(findings: Sequence[Finding]) -> list[Finding]:
    """The findings that were mended. No byte is changed but those that a repair names."""
    replacements, renamings = _sorted_out(findings)
    for name in [*(source.name for source in replacements), *(each.old for each in renamings)]:
        if not Path(name).exists():
            raise NotFoundError(f"--fix cannot change {name} inside a zip: unpack it, and name the folder")
    made: set[Repair] = set()
    for source, repairs in replacements.items():
        path = Path(source.name).resolve()
        text, applied = _mended(path.read_bytes().decode("utf-8", "surrogateescape"), repairs)
        if applied:
            rewrite(path, text.encode("utf-8", "surrogateescape"))
            made.update(applied)
    for renaming in renamings:
        old, new = Path(renaming.old), Path(renaming.new)
        # Windows and macOS find the old file under its new name too, so only the listing can tell.
        if old.exists() and new.name not in {each.name for each in new.parent.iterdir()}:
            old.rename(new)
            made.add(renaming)
    return [finding for finding in findings if made.intersection(finding.repairs)]


def repairs_as_diff(findings: Sequence[Finding]) -> str:
    replacements, renamings = _sorted_out(findings)
    lines: list[str] = []
    for source, repairs in replacements.items():
        before, after = (
            [line.rstrip("\r\n") for line in _LINE.findall(text)]
            for text in (source.text, _mended(source.text, repairs)[0])
        )
        lines += difflib.unified_diff(before, after, source.name, source.name, lineterm="", n=1)
    for renaming in renamings:
        lines += [f"rename from {renaming.old}", f"rename to {renaming.new}"]
    return "\n".join("\t".join(map(printable, line.split("\t"))) for line in lines)


def _sorted_out(findings: Iterable[Finding]) -> tuple[dict[SourceFile, list[Replacement]], list[Renaming]]:
    """By file; and the renamings, deepest first. A file that is wanted under two names keeps its own."""
    repairs = dict.fromkeys(repair for finding in findings for repair in finding.repairs)
    replacements: dict[SourceFile, list[Replacement]] = {}
    for repair in repairs:
        if isinstance(repair, Replacement):
            replacements.setdefault(repair.at.source, []).append(repair)
    renamings = [repair for repair in repairs if isinstance(repair, Renaming)]
    wishes = Counter(each.old for each in renamings)
    return replacements, sorted((r for r in renamings if wishes[r.old] == 1), key=lambda r: -r.old.count("/"))


def _mended(text: str, repairs: Iterable[Replacement]) -> tuple[str, list[Replacement]]:
    """A repair is left out if it overlaps an earlier one, or if the text no longer reads as it expects."""
    starts = [0, *accumulate(map(len, _LINE.findall(text)))]
    starts[0] = int(text.startswith(_BYTE_ORDER_MARK))
    parts, applied, done = [], [], 0
    for repair in sorted(repairs, key=lambda each: (each.at.line, each.at.column, -len(each.old))):
        start = starts[min(repair.at.line or 1, len(starts)) - 1] + (repair.at.column or 1) - 1
        old = re.compile("(?:\r\n|\r|\n)".join(map(re.escape, repair.old.split("\n")))).match(text, start)
        if old and start >= done:
            parts += [text[done:start], repair.new]
            applied.append(repair)
            done = old.end()
    return "".join([*parts, text[done:]]), applied
