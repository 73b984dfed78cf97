"""Kinds of relation, and who starts in which."""

from collections.abc import Iterable
from typing import Any

from scengen.diagnostics import loose
from scengen.triplea.document import RELATIONSHIP
from scengen.triplea.kept.fields import truth
from scengen.triplea.kept.powers import RELATIONSHIPS
from scengen.triplea.kept.relations import ARCHETYPES, RIGHTS
from scengen.triplea.lift.rules.draft import Draft, UnsayableError, elements_of
from scengen.triplea.lift.rules.entries import entry_at

_PATH = ("rules", "relations")
_BASES: dict[str, str] = {archetype: base for base, archetype in ARCHETYPES.items()}


def lift(draft: Draft) -> None:
    declared = draft.kept.document.names("relationshipTypes/relationshipType")
    stated = draft.kept.all(RELATIONSHIPS)
    options = {each.attach_to: each for each in draft.of_class(RELATIONSHIP.java_class)}
    bases = {
        name: _BASES.get(options[name].get("archeType", "war").lower())
        for name in declared
        if name in options
    }
    pairs = [(each.get("type", ""), each.get("player1", ""), each.get("player2", "")) for each in stated]
    is_known = all(bases.get(kind) and {one, other} <= set(draft.powers) for kind, one, other in pairs)
    if not (pairs and is_known and len(set(map(loose, declared))) == len(declared)):
        return
    for name in filter(bases.get, declared):
        own = options[name]
        rights = {
            key: truth(own.get(option))
            for key, option in RIGHTS.items()
            if own.get(option).lower() in ("true", "false")
        }
        entry = {"is": bases[name], **rights} if rights else bases[name]
        draft.put(
            (*_PATH, "kinds", name), entry, elements_of(own, "archeType", *RIGHTS.values()), whole=_PATH
        )
    last = {frozenset((one, other)): (kind, one, other) for kind, one, other in pairs if one != other}
    start = [
        {"between": first, "and": second, "as": kind} for kind, first, second in folded(draft, last.values())
    ]
    draft.put((*_PATH, "start"), start, stated, whole=_PATH)


def relation(draft: Draft, name: str) -> str:
    """The YAML's word for a kind of relation, or for any of an archetype."""
    if name in (entry_at(draft.scenario, (*_PATH, "kinds")) or ()):
        return name
    if name.startswith("any") and (base := _BASES.get(name.removeprefix("any").lower())):
        return base
    raise UnsayableError


def folded(draft: Draft, pairs: Iterable[tuple[Any, str, str]]) -> list[tuple[Any, Any, Any]]:
    """Pairs of powers, each with a label, as few statements about two groups."""
    left: dict[Any, set[frozenset[str]]] = {}
    for label, one, other in pairs:
        left.setdefault(label, set()).update([frozenset((one, other))] * (one != other))
    statements = []
    for label, links in left.items():
        while links:
            partners = {
                power: [o for o in draft.powers if frozenset((power, o)) in links] for power in draft.powers
            }
            most = partners[max(partners, key=lambda power: len(partners[power]))]
            alike = [power for power in draft.powers if set(most) <= set(partners[power])]
            statements.append((label, draft.who(alike), draft.who(most)))
            links -= {frozenset((one, other)) for one in alike for other in most}
    return statements
