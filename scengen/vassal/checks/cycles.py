"""Finding circles among prototypes or keys."""

from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

_MOST_CYCLES = 50


def cycles(successors: Mapping[str, Iterable[str]]) -> Iterator[list[str]]:
    """Circles that share no name, each starting from its least."""
    left = {name: sorted(following) for name, following in sorted(successors.items())}
    for _ in range(_MOST_CYCLES):
        try:
            TopologicalSorter(left).prepare()
            return
        except CycleError as error:
            cycle: list[str] = error.args[1][:0:-1]
        first = cycle.index(min(cycle))
        yield cycle[first:] + cycle[:first]
        for name in cycle:
            del left[name]
