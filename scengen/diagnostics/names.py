"""Matching names as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

_SEPARATORS = re.compile(r"[\s_-]+")
_MOST_NAMES_LISTED = 12


def loose(name: str) -> str:
    """The form in which `north-coast`, `North Coast` and `NORTH_COAST` are one name."""
    return _SEPARATORS.sub(" ", unicodedata.normalize("NFKC", name).casefold()).strip()


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that was most likely meant, if any is close."""
    by_form = {loose(candidate): candidate for candidate in sorted(known, reverse=True)}
    matches = difflib.get_close_matches(loose(name), by_form, n=1, cutoff=cutoff)
    return by_form[matches[0]] if matches else None


def in_other_case(name: str, known: Iterable[str]) -> str | None:
    """The known name that differs only in case, or in the spaces round it, if there is exactly one."""
    form = name.strip().lower()
    matches = {candidate for candidate in known if candidate.strip().lower() == form}
    return matches.pop() if len(matches) == 1 else None


def suggest(name: str, known: Iterable[str], otherwise: str = "check the spelling") -> str:
    """Help for an unknown name: the nearest one, or a short list of all, or `otherwise`."""
    names = list(known)
    if (guess := nearest(name, names)) is not None:
        return f'did you mean "{guess}"?'
    if 0 < len(names) <= _MOST_NAMES_LISTED:
        return "use one of: " + ", ".join(names)
    return otherwise
