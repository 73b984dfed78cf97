"""What factories and air bases share: a list of sizes, from the smallest to the largest."""

from collections.abc import Iterable, Iterator, Mapping

from scengen.analysis.faults import UNUSABLE_SIZE
from scengen.diagnostics import Finding
from scengen.model.base import Model


def size_picture(kind: str, size: str, sizes: Iterable[str]) -> str:
    """Only the largest size has the large picture."""
    return f"{'large' if size == list(sizes)[-1] else 'small'} {kind}"


def check_sizes(sizes: Mapping[str, Model]) -> Iterator[Finding]:
    first, smallest = next(iter(sizes.items()))
    if dict(smallest)["upgrade_cost"]:
        at, remedy = smallest.span_of("upgrade_cost"), "list the sizes from the smallest to the largest"
        yield UNUSABLE_SIZE.found(f"nothing is smaller than {first}", at=at, help=remedy, subjects=[first])
