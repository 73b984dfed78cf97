"""A map as the graph and shape checks see it, whether it came from our sources or from TripleA's."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scengen.diagnostics import Span

Pair = tuple[str, str]


def pair(first: str, second: str) -> Pair:
    """Two spaces in the one order in which links are compared."""
    return (first, second) if first <= second else (second, first)


class Space(NamedTuple):
    at: Span
    sea: bool
    passable: bool = True
    in_play: bool = True
    """False if it may well be a legend box or an ornament."""


class Link(NamedTuple):
    first: str
    second: str
    at: Span


class Remedies(NamedTuple):
    """What to type, which depends on the source language."""

    add_link: str
    remove_link: str


@dataclass(frozen=True, eq=False)
class CheckedMap:
    spaces: Mapping[str, Space]
    links: Sequence[Link]
    """As written, with repeats. Both ends are in `spaces`."""
    remedies: Remedies
    links_without_border: Collection[Pair] = ()
    """Canals, railways and the like."""
    borders_without_link: Collection[Pair] = ()

    @cached_property
    def linked(self) -> dict[Pair, Link]:
        """Each link between two different spaces, where it is first written."""
        found: dict[Pair, Link] = {}
        for link in self.links:
            if link.first != link.second:
                found.setdefault(pair(link.first, link.second), link)
        return found

    @cached_property
    def neighbours(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {name: [] for name in self.spaces}
        for first, second in self.linked:
            found[first].append(second)
            found[second].append(first)
        return found

    def parts(self, spaces: Iterable[str]) -> list[list[str]]:
        """The groups into which these spaces fall when no other may be crossed, largest first."""
        # Importing networkx for this alone would add a quarter to the time of checking a TripleA map.
        left = dict.fromkeys(spaces, True)
        parts = []
        for start in list(left):
            part = [start] if left.pop(start, False) else []
            for space in part:
                part += [other for other in self.neighbours[space] if left.pop(other, False)]
            parts += [part] if part else []
        return sorted(parts, key=len, reverse=True)
