"""Saying once what many findings have in common."""

from collections.abc import Iterable, Iterator, Sized
from dataclasses import replace

from scengen.diagnostics import Finding, Severity, folded
from scengen.triplea.checks import conventions

_MOST_PLACES, _MOST_ALIKE = 3, 6


def and_more(found: Sized) -> str:
    return f"; {len(found) - 1} more are like it" if len(found) > 1 else ""


def grouped(findings: Iterable[Finding]) -> list[Finding]:
    """One mistake gives one message, however often a `foreach`, a copy or another game repeats it."""
    groups: dict[object, list[Finding]] = {}
    keys: dict[object, object] = {}
    for finding in dict.fromkeys(findings):
        key: object = (finding.code, finding.severity, finding.subjects or finding.message)
        if "@" in (finding.at.quoted_line or "") and key not in groups:
            key = keys.setdefault((finding.code, finding.severity, finding.at), key)
        groups.setdefault(key, []).append(finding)
    joined = []
    for first, *repeats in groups.values():
        places = list(dict.fromkeys(each.at for each in repeats if each.at != first.at))
        more = tuple((at, "and here") for at in places[:_MOST_PLACES])
        count = f" (in {len(repeats) + 1} places)" if repeats else ""
        repairs = tuple(dict.fromkeys(repair for each in (first, *repeats) for repair in each.repairs))
        joined.append(
            replace(first, message=first.message + count, related=first.related + more, repairs=repairs)
        )
    return list(_with_habits_folded(joined))


def _with_habits_folded(findings: list[Finding]) -> Iterator[Finding]:
    """Errors stay apart, since each must be mended; so do borders, which `conventions` has weighed."""
    groups: dict[object, list[Finding]] = {}
    for finding in findings:
        groups.setdefault((finding.code, finding.severity), []).append(finding)
    for group in groups.values():
        is_exempt = group[0].severity is Severity.ERROR or group[0].code in conventions.WEIGHED
        yield from group if is_exempt or len(group) <= _MOST_ALIKE else [folded(group)]
