"""One finding for one mistake, however many pieces repeat it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from scengen.diagnostics import Fault, Finding, Severity, loose, suggest
from scengen.vassal.checks.build_file import Component
from scengen.vassal.checks.module import Module

NOT_CHECKED = Fault(
    "not-checked-in-module",
    Severity.NOTE,
    """Something in a VASSAL module cannot be decided without playing it.

    A name made with `$..$` or `{..}` is known only in play, a custom Java class can define any property, key
    or trait, and an extension needs its module. This is not a fault: try those parts in VASSAL.""",
)

_OTHER_PLACES_SHOWN = 2
_NAMES_LISTED = 8
# Looking for the nearest name is slow, and past this many unknown names the cause is not spelling.
_MOST_SUGGESTIONS = 200

Key = TypeVar("Key")


def by_name(mentions: Iterable[tuple[Key, Component]]) -> dict[Key, list[Component]]:
    """The different components that mention each name."""
    homes: dict[Key, dict[Component, None]] = defaultdict(dict)
    for name, home in mentions:
        homes[name][home] = None
    return {name: list(found) for name, found in homes.items()}


def repeated(
    module: Module,
    fault: Fault,
    name: str,
    homes: list[Component],
    message: str,
    remedy: str,
    severity: Severity | None = None,
) -> Finding:
    """A finding at the first of `homes`, whose subject is `name`. It is milder if no player can meet it."""
    homes = sorted(homes, key=lambda home: home in module.unused_prototypes)
    severity = severity or fault.severity
    others = len(homes) - 1
    more = f" and {others} more {'place' if others == 1 else 'places'}" if others else ""
    if homes[0] in module.unused_prototypes:
        more += ", which no piece uses"
        severity = Severity.WARNING if severity is Severity.ERROR else Severity.NOTE
    return fault.found(
        f"{message} (in {homes[0]}{more})",
        at=module.span(homes[0], name),
        help=remedy,
        subjects=[name],
        related=[(module.span(home, name), "also here") for home in homes[1 : 1 + _OTHER_PLACES_SHOWN]],
        severity=severity,
    )


def suggester(known: Iterable[str], otherwise: str) -> Callable[[str], str]:
    """Help for unknown names, which points out one that differs only in case or spacing."""
    names = sorted(set(known) - {""})
    by_form = {loose(name): name for name in names}
    allowance = iter(range(_MOST_SUGGESTIONS))

    def remedy(name: str) -> str:
        if (twin := by_form.get(loose(name))) is not None:
            return f'write "{twin}": capitals and spaces count'
        return otherwise if next(allowance, None) is None else suggest(name[:200], names, otherwise)

    return remedy


def listed(names: Iterable[str]) -> str:
    distinct = dict.fromkeys(names)
    more = f" and {len(distinct) - _NAMES_LISTED} more" if len(distinct) > _NAMES_LISTED else ""
    return ", ".join(f'"{shortened(name)}"' for name in islice(distinct, _NAMES_LISTED)) + more


def shortened(text: str, width: int = 60) -> str:
    return text if len(text) <= width else f"{text[: width - 3]}..."


def not_checked(module: Module, topic: str, mentions: Iterable[tuple[str, Component]]) -> Iterator[Finding]:
    """One note for everything on a topic that cannot be decided."""
    if homes := by_name(mentions):
        first = next(iter(homes))
        at = module.span(homes[first][0], first)
        message = f"not checked: {topic}: {listed(homes)}"
        yield NOT_CHECKED.found(message, at=at, help="try these in VASSAL", subjects=[topic])
