"""Lists, counts and names as they are written in a sentence."""

from collections.abc import Iterable, Mapping


def listed(names: Iterable[str], conjunction: str = "and") -> str:
    *most, last = list(names) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def counted(counts: Mapping[str, int]) -> str:
    """As on a set-up chart, where a unit's name takes no plural."""
    return ", ".join(f"{count}\u00a0{name}" for name, count in counts.items())


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
